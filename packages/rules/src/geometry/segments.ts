import { between, distance, turn, type Point } from './points.ts';

export interface Segment {
  readonly a: Point;
  readonly b: Point;
}

export function nearestOn({ a, b }: Segment, point: Point): Point {
  const squared = (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
  const share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (squared || 1);
  return between(a, b, Math.min(1, Math.max(0, share)));
}

export function distanceTo(segment: Segment, point: Point): number {
  return distance(point, nearestOn(segment, point));
}

export function crosses({ a, b }: Segment, from: Point, to: Point): boolean {
  return turn(a, b, from) * turn(a, b, to) < 0 && turn(from, to, a) * turn(from, to, b) <= 0;
}
