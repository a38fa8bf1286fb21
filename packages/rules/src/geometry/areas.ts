import { minBy } from '../core/index.ts';
import { contains, signedArea, type Polygon } from './polygons.ts';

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
