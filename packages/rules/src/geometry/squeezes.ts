import { pathRadius, type Ground, type Obstacle } from './field.ts';
import { standOff } from './outlines.ts';
import { between, distance, rounded, type Point } from './points.ts';
import { edges } from './polygons.ts';
import { nearestOn, type Segment } from './segments.ts';

/** A disc is its centre, and a thickness. */
function coreOf(obstacle: Obstacle): { sides: readonly Segment[]; thickness: number } {
  return 'radius' in obstacle
    ? { sides: [{ a: obstacle.at, b: obstacle.at }], thickness: obstacle.radius }
    : { sides: edges(obstacle), thickness: 0 };
}

/** From the nearest point of some sides to the nearest of the others' ends. */
function bridge(sides: readonly Segment[], others: readonly Segment[]): Segment & { length: number } {
  let best = { a: { x: 0, y: 0 }, b: { x: 0, y: 0 }, length: Infinity };
  for (const side of sides)
    for (const { a: b } of others) {
      const a = nearestOn(side, b);
      const length = distance(a, b);
      if (length < best.length) best = { a, b, length };
    }
  return best;
}

/**
 * Points down the middle of a gap that a base only just fits. Outlines stand a little off their obstacles,
 * so there they overlap, and no line that grazes both leads through.
 */
export function squeezeBetween(ground: Ground, one: Obstacle, other: Obstacle): Point[] {
  const [first, second] = [coreOf(one), coreOf(other)];
  const [there, back] = [bridge(first.sides, second.sides), bridge(second.sides, first.sides)];
  const { a, b, length } = there.length <= back.length ? there : { ...back, a: back.b, b: back.a };
  const gap = length - first.thickness - second.thickness;
  if (gap < 2 * pathRadius(ground) || gap > standOff(one, ground.radius) + standOff(other, ground.radius))
    return [];
  const { x, y } = between(a, b, (first.thickness + gap / 2) / length);
  return [-0.6, 0, 0.6].map((radii) => {
    const scale = (radii * ground.radius) / length;
    return rounded({ x: x + (a.y - b.y) * scale, y: y + (b.x - a.x) * scale });
  });
}
