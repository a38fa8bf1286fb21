import Flatbush from 'flatbush';
import { must } from '../core/index.ts';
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

/** Finds the segments near a line without looking at the rest. */
export type SegmentIndex = (from: Point, to: Point, margin: number) => Segment[];

export function indexSegments(segments: readonly Segment[]): SegmentIndex {
  if (segments.length === 0) return () => [];
  const index = new Flatbush(segments.length);
  for (const { a, b } of segments) index.add(...bounds(a, b, 0));
  index.finish();
  return (from, to, margin) =>
    index.search(...bounds(from, to, margin)).map((found) => must(segments[found]));
}

function bounds(a: Point, b: Point, margin: number): [number, number, number, number] {
  return [
    Math.min(a.x, b.x) - margin,
    Math.min(a.y, b.y) - margin,
    Math.max(a.x, b.x) + margin,
    Math.max(a.y, b.y) + margin,
  ];
}
