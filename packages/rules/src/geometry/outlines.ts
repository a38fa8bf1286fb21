import { memoize, must } from '../core/index.ts';
import type { Obstacle } from './field.ts';
import { centroid, distance, ring, rounded, TOLERANCE, turn, type Disc, type Point } from './points.ts';
import { edges, type Polygon } from './polygons.ts';

/** A point at which a shortest path may bend, with its neighbours on the outline that it belongs to. */
export interface Corner {
  readonly at: Point;
  readonly before: Point;
  readonly after: Point;
}

/** The line that a base's centre follows round one obstacle, clockwise. The disc holds it all. */
interface Outline extends Disc {
  readonly corners: readonly Corner[];
}

function outlineThrough(points: Polygon): Outline {
  const middle = centroid(points);
  const corners = points
    .map((at, index) => ({
      at,
      before: must(points.at(index - 1)),
      after: must(points[(index + 1) % points.length]),
    }))
    .filter(({ before, at, after }) => turn(before, at, after) > 0);
  return { at: middle, radius: Math.max(...points.map((at) => distance(at, middle))), corners };
}

const DISC_CORNERS = 12;

/** How far an outline's corners are from the obstacle, so that the chords between them keep `by` from it. */
export function standOff(obstacle: Obstacle, by: number): number {
  if (!('radius' in obstacle)) return by + TOLERANCE;
  return (obstacle.radius + by) / Math.cos(Math.PI / DISC_CORNERS) + 1 - obstacle.radius;
}

function roundDisc(disc: Disc, by: number): Polygon {
  return ring({ at: disc.at, radius: disc.radius + standOff(disc, by) }, DISC_CORNERS);
}

function roundPolygon(polygon: Polygon, by: number): Polygon {
  const out = standOff(polygon, by);
  const step = 2 * Math.acos(by / out);
  const sides = edges(polygon).filter(({ a, b }) => distance(a, b) > 0);
  const outward = sides.map(({ a, b }) => Math.atan2(a.x - b.x, b.y - a.y));
  const points: Point[] = [];
  for (const [index, { a }] of sides.entries()) {
    const first = must(outward.at(index - 1));
    const span = (must(outward[index]) - first + 2 * Math.PI) % (2 * Math.PI);
    for (let turned = 0; turned < span + step; turned += step) {
      const radians = first + Math.min(turned, span);
      const at = rounded({ x: a.x + Math.cos(radians) * out, y: a.y + Math.sin(radians) * out });
      const last = points.at(-1);
      if (!last || distance(last, at) > 0) points.push(at);
    }
  }
  return points;
}

const outlinesOf = memoize<Polygon | Point, Map<number, Outline>>(() => new Map());

/** For a base of radius `by`. A wall keeps its outline, and so does a model until it moves. */
export function outlineRound(obstacle: Obstacle, by: number): Outline {
  const isDisc = 'radius' in obstacle;
  const [known, size] = isDisc ? [outlinesOf(obstacle.at), obstacle.radius + by] : [outlinesOf(obstacle), by];
  const outline =
    known.get(size) ?? outlineThrough(isDisc ? roundDisc(obstacle, by) : roundPolygon(obstacle, by));
  known.set(size, outline);
  return outline;
}
