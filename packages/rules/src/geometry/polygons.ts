// The package's index would bring all of Clipper into the browser.
import { ClipType, FillRule, InternalClipper, PointInPolygonResult } from 'clipper2-ts/dist/Core.js';
import { Clipper64 } from 'clipper2-ts/dist/Engine.js';
import { ClipperOffset, EndType, JoinType } from 'clipper2-ts/dist/Offset.js';
import { memoize, must, sum } from '../core/index.ts';
import { ahead, isInside, rounded, type Point, type Rect } from './points.ts';
import type { Segment } from './segments.ts';

/** Wound clockwise on screen; a hole is wound the other way. This is the only file that knows Clipper. */
export type Polygon = readonly Point[];

export function corners({ x, y, width, height }: Rect): Polygon {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function turnedBox(centre: Point, length: number, width: number, degrees: number): Polygon {
  return corners({ x: -length / 2, y: -width / 2, width: length, height: width }).map(({ x, y }) =>
    rounded(ahead(ahead(centre, degrees, x), degrees + 90, y)),
  );
}

export function edges(polygon: Polygon): Segment[] {
  return polygon.map((a, index) => ({ a, b: must(polygon[(index + 1) % polygon.length]) }));
}

export const boxRound = memoize((polygon: Polygon): Rect => {
  const [xs, ys] = [polygon.map(({ x }) => x), polygon.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
});

export function contains(polygon: Polygon, point: Point): boolean {
  const at = rounded(point);
  if (!isInside(boxRound(polygon), at)) return false;
  return InternalClipper.pointInPolygon(at, [...polygon]) !== PointInPolygonResult.IsOutside;
}

export function merge(polygons: readonly Polygon[]): Polygon[] {
  return clip(ClipType.Union, polygons, []);
}

export function subtract(whole: Polygon, parts: readonly Polygon[]): Polygon[] {
  return clip(ClipType.Difference, [whole], parts);
}

/** Negative for a hole. */
export function signedArea(polygon: Polygon): number {
  return sum(edges(polygon).map(({ a, b }) => (a.y + b.y) * (a.x - b.x))) / 2;
}

/** Grows the polygons by `margin`. Corners are rounded with chords that cut in by at most `slack`. */
export function inflate(polygons: readonly Polygon[], margin: number, slack: number): Polygon[] {
  const offset = new ClipperOffset(2, slack);
  const grown: Point[][] = [];
  offset.addPaths(toClipper(polygons), JoinType.Round, EndType.Polygon);
  offset.execute(margin, grown);
  return fromClipper(grown);
}

function clip(operation: ClipType, subjects: readonly Polygon[], clips: readonly Polygon[]): Polygon[] {
  const clipper = new Clipper64();
  const solution: Point[][] = [];
  clipper.addSubject(toClipper(subjects));
  clipper.addClip(toClipper(clips));
  clipper.execute(operation, FillRule.NonZero, solution);
  return fromClipper(solution);
}

function toClipper(polygons: readonly Polygon[]): { x: number; y: number }[][] {
  return polygons.map((polygon) => polygon.map(rounded));
}

function fromClipper(polygons: readonly Polygon[]): Polygon[] {
  return polygons.map((polygon) => polygon.map(rounded));
}
