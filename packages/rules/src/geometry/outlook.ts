import Flatbush from 'flatbush';
import { memoize, must } from '../core/index.ts';
import { freeShare, type Corner, type Field, type Ground } from './field.ts';
import { CM, TOLERANCE, type Point } from './points.ts';

type Box = [left: number, top: number, right: number, bottom: number];

/** A probe goes a stride at a time, so that it never looks far beyond the wall that stops it. */
const STRIDE = 8 * CM;

function headingOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function along({ x, y }: Point, radians: number, length: number): Point {
  return { x: x + Math.cos(radians) * length, y: y + Math.sin(radians) * length };
}

function probe(bare: Field, at: Point, radians: number, radius: number): number {
  for (let gone = 0; ; gone += STRIDE) {
    const share = freeShare(bare, along(at, radians, gone), along(at, radians, gone + STRIDE), radius);
    if (share < 1) return gone + share * STRIDE;
  }
}

/**
 * A box that holds the far end of every clear leg that grazes the corner. Where a thin probe is stopped,
 * so is any base that would pass close by, so a few probes answer for all the headings between them.
 */
function outlookOf(ground: Ground, { at, before, after }: Corner): Box {
  const bare = { ground, bases: [], difficult: [] };
  const thin = ground.radius / 4;
  const closeBy = ground.radius - thin - 2 * TOLERANCE;
  const first = headingOf(before, at);
  const span = before === at ? Math.PI : (headingOf(at, after) - first + 2 * Math.PI) % (2 * Math.PI);
  let [left, top, right, bottom] = [at.x, at.y, at.x, at.y];
  for (const start of [first, first + Math.PI]) {
    for (let covered = 0, skip = 0; covered <= span;) {
      const heading = start + covered + skip;
      const length = probe(bare, at, heading, thin);
      const { x, y } = along(at, heading, length);
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x),
        Math.max(bottom, y),
      ];
      const eitherSide = closeBy / Math.max(closeBy, length);
      if (eitherSide >= skip) covered += skip + eitherSide;
      // After a miss the next probe skips less, until one closes the gap.
      skip = eitherSide * 0.7;
    }
  }
  return [left - ground.radius, top - ground.radius, right + ground.radius, bottom + ground.radius];
}

const outlooksOver = memoize((ground: Ground) => memoize((corner: Corner) => outlookOf(ground, corner)));

/** Whether all that the corner looks out on lies in a convex area. */
export function looksOnlyInto(ground: Ground, corner: Corner, isInArea: (at: Point) => boolean): boolean {
  const [left, top, right, bottom] = outlooksOver(ground)(corner);
  return [left, right].every((x) => [top, bottom].every((y) => isInArea({ x, y })));
}

/** Finds those of the stops that walls may leave in view of a corner, so a long search is not quadratic. */
export function indexByOutlook<Stop extends Point>(
  ground: Ground,
  stops: readonly Stop[],
): (corner: Corner) => Stop[] {
  const index = new Flatbush(stops.length);
  for (const { x, y } of stops) index.add(x, y, x, y);
  index.finish();
  const outlook = outlooksOver(ground);
  return (corner) => index.search(...outlook(corner)).map((found) => must(stops[found]));
}
