import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomBehavior, type ZoomTransform } from 'd3-zoom';
import { useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

/** Stretched further than this, the picture is too blurred to wait for the gesture's end. */
const MOST_STRETCH = 2;

type ZoomEvent = D3ZoomEvent<HTMLDivElement, unknown>;

/**
 * During a pan or a zoom the browser slides what is already drawn in `layer`, however much that is.
 * `view` changes, and the board is drawn afresh, when the gesture ends.
 */
export function useGliding(layer: RefObject<HTMLElement | null>): {
  behaviour: ZoomBehavior<HTMLDivElement, unknown>;
  view: ZoomTransform;
} {
  const [view, setView] = useState(zoomIdentity);
  const [behaviour] = useState(() => {
    let drawn = zoomIdentity;
    function redraw({ transform }: ZoomEvent): void {
      layer.current?.style.removeProperty('transform');
      drawn = transform;
      flushSync(() => setView(transform));
    }
    function glide(event: ZoomEvent): void {
      const { x, y, k } = event.transform;
      const stretch = k / drawn.k;
      if (stretch > MOST_STRETCH || stretch < 1 / MOST_STRETCH) return redraw(event);
      const shift = `${x - drawn.x * stretch}px, ${y - drawn.y * stretch}px`;
      return layer.current?.style.setProperty('transform', `translate(${shift}) scale(${stretch})`);
    }
    return zoom<HTMLDivElement, unknown>()
      .scaleExtent([1, 5])
      .clickDistance(5)
      .filter(
        ({ type, button, target }: PointerEvent) =>
          type === 'wheel' || (!button && !(target instanceof Element && target.closest('[data-draggable]'))),
      )
      .on('zoom', glide)
      .on('end', redraw);
  });
  return { behaviour, view };
}
