import { pathRadius, type Ground, type Obstacle } from './field.ts';
import { standOff } from './outlines.ts';
import { between, distance, rounded, type Point } from './points.ts';
import { edges, type Polygon } from './polygons.ts';
import { distanceTo, nearestOn, type Segment } from './segments.ts';

/** A disc is its centre, and a thickness. */
function coreOf(obstacle: Obstacle): { core: Polygon; thickness: number } {
  return 'radius' in obstacle
    ? { core: [obstacle.at], thickness: obstacle.radius }
    : { core: obstacle, thickness: 0 };
}

/** The shortest line from a side of one to a corner of the other, if it is shorter than `most`. */
function bridge(one: Polygon, other: Polygon, most: number): Segment | undefined {
  let best: Segment | undefined;
  let least = most;
  for (const side of edges(one))
    for (const b of other) {
      const length = distanceTo(side, b);
      if (length >= least) continue;
      best = { a: nearestOn(side, b), b };
      least = length;
    }
  return best;
}

/**
 * Points down the middle of a gap that a base only just fits. Outlines stand a little off their obstacles,
 * so there they overlap, and no line that grazes both leads through.
 */
export function squeezeBetween(ground: Ground, one: Obstacle, other: Obstacle): Point[] {
  const [first, second] = [coreOf(one), coreOf(other)];
  const thickness = first.thickness + second.thickness;
  const least = thickness + 2 * pathRadius(ground);
  // Most neighbours are walls that meet.
  if (first.core.some((a) => second.core.some((b) => distance(a, b) < least))) return [];
  const most = thickness + standOff(one, ground.radius) + standOff(other, ground.radius);
  const there = bridge(first.core, second.core, most);
  const back = bridge(second.core, first.core, there ? distance(there.a, there.b) : most);
  const line = back ? { a: back.b, b: back.a } : there;
  if (!line || distance(line.a, line.b) < least) return [];
  const { a, b } = line;
  const length = distance(a, b);
  const { x, y } = between(a, b, (first.thickness + (length - thickness) / 2) / length);
  return [-0.6, 0, 0.6].map((radii) => {
    const scale = (radii * ground.radius) / length;
    return rounded({ x: x + (a.y - b.y) * scale, y: y + (b.x - a.x) * scale });
  });
}
