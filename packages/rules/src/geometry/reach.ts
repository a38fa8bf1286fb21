import { freeShare, type Field } from './field.ts';
import { affordableShare } from './paths.ts';
import { between, ring, TOLERANCE, type Point } from './points.ts';
import { merge, type Polygon } from './polygons.ts';
import { explore } from './route.ts';

/** Everywhere the base's centre can end up, for drawing: a fan of straight moves from each corner in reach. */
export function reachableArea(field: Field, start: Point, budget: number): Polygon[] {
  const fans: Polygon[] = [];
  for (const { at, cost, from } of explore(field, start, budget)) {
    const left = budget - cost;
    if (left > TOLERANCE) fans.push(fan(field, at, left, from ? 48 : 144));
  }
  return merge(fans);
}

function fan(field: Field, at: Point, budget: number, rays: number): Polygon {
  return ring({ at, radius: budget }, rays).map((tip) =>
    between(at, tip, Math.min(freeShare(field, at, tip), affordableShare(field, at, tip, budget))),
  );
}
