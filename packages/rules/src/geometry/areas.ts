import { minBy } from '../core/index.ts';
import type { Point } from './points.ts';
import { contains, edges, signedArea, type Polygon } from './polygons.ts';
import { distanceTo, indexSegments } from './segments.ts';

/** The largest connected part of a shape: its outline, then its holes. */
export function largestPart(shape: readonly Polygon[]): Polygon[] {
  const outlines = shape.filter((polygon) => signedArea(polygon) > 0);
  const parts = new Map(outlines.map((outline) => [outline, [outline]]));
  for (const hole of shape.filter((polygon) => signedArea(polygon) < 0)) {
    const around = outlines.filter((outline) => hole.slice(0, 3).every((at) => contains(outline, at)));
    const owner = minBy(around, signedArea);
    if (owner) parts.get(owner)?.push(hole);
  }
  return minBy([...parts.values()], (part) => -part.reduce((all, each) => all + signedArea(each), 0)) ?? [];
}

/** A quick test of whether a point is in the shape, or within `margin` of it. */
export function indexShape(shape: readonly Polygon[], margin: number): (at: Point) => boolean {
  const edgesNear = indexSegments(shape.flatMap(edges));
  return (at) => {
    const toTheWest = edgesNear({ x: -Infinity, y: at.y }, at, 0).filter(
      ({ a, b }) => a.y > at.y !== b.y > at.y && a.x + ((at.y - a.y) / (b.y - a.y)) * (b.x - a.x) < at.x,
    );
    return (
      toTheWest.length % 2 === 1 || edgesNear(at, at, margin).some((edge) => distanceTo(edge, at) <= margin)
    );
  };
}
