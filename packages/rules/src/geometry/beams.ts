import type { Corner } from './outlines.ts';
import type { Point } from './points.ts';

/** A corner, laid flat for a search's innermost loop. */
export interface Stop extends Point {
  readonly at: Point;
  /** The headings on which its outline arrives and leaves. A taut path passes it between those, either way. */
  readonly inX: number;
  readonly inY: number;
  readonly outX: number;
  readonly outY: number;
  /** To the goal, as the crow flies. */
  readonly remaining: number;
  state: 'untried' | 'roomy' | 'done';
}

export function stopAt({ at, before, after }: Corner, remaining: number): Stop {
  const { x, y } = at;
  return {
    x,
    y,
    at,
    inX: x - before.x,
    inY: y - before.y,
    outX: after.x - x,
    outY: after.y - y,
    remaining,
    state: 'untried',
  };
}

/** A point with no outline, which a path may meet from any side. */
export function anySide(at: Point, remaining = 0): Stop {
  return stopAt({ at, before: at, after: at }, remaining);
}

export function hasOutline({ inX, inY }: Stop): boolean {
  return inX !== 0 || inY !== 0;
}

/** Both of its neighbours lie on one side of the heading. */
export function grazes(stop: Stop, x: number, y: number): boolean {
  return (x * stop.inY - y * stop.inX) * (x * stop.outY - y * stop.outX) <= 0;
}

/** With the outline, or against it. */
export type Way = 1 | -1;

export function wayPast(stop: Stop, from: Point): Way {
  return (stop.x - from.x) * (stop.inX + stop.outX) + (stop.y - from.y) * (stop.inY + stop.outY) < 0 ? -1 : 1;
}

/** The headings on which a taut path may leave a stop: clockwise of the first, and not of the last. */
export interface Beam<Source> extends Point {
  readonly source: Source;
  readonly firstX: number;
  readonly firstY: number;
  readonly firstLength: number;
  readonly lastX: number;
  readonly lastY: number;
  readonly lastLength: number;
}

export function beamFrom<Source>(
  source: Source,
  { x, y, inX, inY, outX, outY }: Stop,
  way: Way,
): Beam<Source> {
  return {
    x,
    y,
    source,
    firstX: way * inX,
    firstY: way * inY,
    firstLength: Math.sqrt(inX * inX + inY * inY),
    lastX: way * outX,
    lastY: way * outY,
    lastLength: Math.sqrt(outX * outX + outY * outY),
  };
}

/** Whether it may fall on a disc whose centre is that far from its source. */
export function isLit(beam: Beam<unknown>, x: number, y: number, radius: number): boolean {
  return (
    beam.firstX * y - beam.firstY * x >= -radius * beam.firstLength &&
    beam.lastX * y - beam.lastY * x <= radius * beam.lastLength
  );
}
