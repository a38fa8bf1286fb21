import type { Point } from '@stakeout/rules/geometry';

/** Something that has just happened. Its ids are those of `data-figure` on the board. */
export type Cue =
  | { readonly kind: 'shot' | 'blow'; readonly from?: string; readonly to?: string }
  | { readonly kind: 'hit' | 'reveal'; readonly to: string }
  | { readonly kind: 'dice' };

interface Spot extends Point {
  readonly surface: Element;
  readonly size: number;
}

/** So that it shows on a board that is zoomed far out. */
const SMALLEST_PX = 18;

function spotOf(id: string | undefined): Spot | undefined {
  const shape =
    id && document.querySelector(`.surface [data-figure="${CSS.escape(id)}"] :is(.base, .badge-shape)`);
  const surface = shape && shape.closest('.surface');
  if (!shape || !surface) return undefined;
  const [{ x, y, width, height }, origin] = [shape.getBoundingClientRect(), surface.getBoundingClientRect()];
  return {
    surface,
    x: x + width / 2 - origin.x,
    y: y + height / 2 - origin.y,
    size: Math.max(SMALLEST_PX, width),
  };
}

/** Its look and its animation are in the style sheet. */
function flash(look: string, { surface, x, y, size }: Spot, towards?: Point): void {
  const element = Object.assign(document.createElement('div'), { className: `flash ${look}` });
  const [across, down] = towards ? [towards.x - x, towards.y - y] : [size, 0];
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${Math.hypot(across, down)}px`,
    rotate: `${Math.atan2(down, across)}rad`,
  });
  surface.append(element);
  void Promise.allSettled(element.getAnimations().map(({ finished }) => finished)).then(() =>
    element.remove(),
  );
}

/** Drawn over the board and outside React, so that a flash redraws nothing and holds nothing up. */
export function drawCue(cue: Cue): void {
  if (cue.kind === 'dice') return;
  const [from, to] = ['from' in cue ? spotOf(cue.from) : undefined, spotOf(cue.to)];
  if (cue.kind !== 'shot') return to && flash(`flash-${cue.kind}`, to);
  if (from) flash('flash-muzzle', from);
  if (from && to) flash('flash-tracer', from, to);
}
