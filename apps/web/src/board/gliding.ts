import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomBehavior, type ZoomTransform } from 'd3-zoom';
import { useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

/** Stretched further than this, the picture is too blurred to wait for the gesture's end. */
const MOST_STRETCH = 2;

/** A wheel that pauses is often not done, and on a slow machine each redraw would cause the next pause. */
const WHEEL_REST_MS = 200;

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
    let resting: ReturnType<typeof setTimeout> | undefined;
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
    function settle(event: ZoomEvent): void {
      if (event.sourceEvent instanceof WheelEvent) resting = setTimeout(redraw, WHEEL_REST_MS, event);
      else redraw(event);
    }
    return zoom<HTMLDivElement, unknown>()
      .scaleExtent([1, 5])
      .clickDistance(5)
      .filter(
        ({ type, button, target }: PointerEvent) =>
          type === 'wheel' || (!button && !(target instanceof Element && target.closest('[data-draggable]'))),
      )
      .on('start', () => clearTimeout(resting))
      .on('zoom', glide)
      .on('end', settle);
  });
  return { behaviour, view };
}
