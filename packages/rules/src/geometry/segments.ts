import { between, distance, turn, type Point } from './points.ts';

export interface Segment {
  readonly a: Point;
  readonly b: Point;
}

export function nearestOn({ a, b }: Segment, point: Point): Point {
  const x = b.x - a.x;
  const y = b.y - a.y;
  const share = ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1);
  return between(a, b, Math.min(1, Math.max(0, share)));
}

export function distanceTo(segment: Segment, point: Point): number {
  return distance(point, nearestOn(segment, point));
}

export function crosses({ a, b }: Segment, from: Point, to: Point): boolean {
  return turn(a, b, from) * turn(a, b, to) < 0 && turn(from, to, a) * turn(from, to, b) <= 0;
}
