import { ahead, chord, distance, TOLERANCE, type Disc, type Point } from './points.ts';
import { crosses, type Segment } from './segments.ts';

const ACROSS = [0, -1, 1, -0.5, 0.5];

function vantagePoint({ at, radius }: Disc, other: Point, share: number): Point {
  const scale = (radius - TOLERANCE - 1) / (distance(at, other) || 1);
  return { x: at.x + (at.y - other.y) * scale * share, y: at.y + (other.x - at.x) * scale * share };
}

/** Five points across a base, square to the line that joins it to `other`. Both bases get the same spread. */
export function vantagePoints(base: Disc, other: Point): Point[] {
  return ACROSS.map((share) => vantagePoint(base, other, share));
}

/** Whether `cuts` holds for one of its segments on a line. This suits walls that are too many to list. */
export type Screen = (from: Point, to: Point, cuts: (segment: Segment) => boolean) => boolean;

export interface Blockers {
  readonly segments?: readonly Segment[];
  readonly discs?: readonly Disc[];
  readonly screen?: Screen;
}

export function isOpen(from: Point, to: Point, { segments, discs, screen }: Blockers): boolean {
  const cuts = (segment: Segment): boolean => crosses(segment, from, to);
  return !screen?.(from, to, cuts) && !segments?.some(cuts) && !discs?.some((disc) => chord(from, to, disc));
}

/** Whether any part of one base has a clear line to any part of the other. */
export function hasClearLine(a: Disc, b: Disc, blockers: Blockers): boolean {
  // A wall that cuts both outermost lines cuts all the others, and most that are in the way do.
  const left = vantagePoint(a, b.at, -1);
  const farLeft = vantagePoint(b, a.at, 1);
  const right = vantagePoint(a, b.at, 1);
  const farRight = vantagePoint(b, a.at, -1);
  if (blockers.screen?.(a.at, b.at, (wall) => crosses(wall, left, farLeft) && crosses(wall, right, farRight)))
    return false;
  const targets = vantagePoints(b, a.at);
  return vantagePoints(a, b.at).some((from) => targets.some((to) => isOpen(from, to, blockers)));
}

/** Whether any part of the base lies in the half-plane ahead of the viewer. */
export function isInFront(viewer: Point, facing: number, { at, radius }: Disc): boolean {
  const forward = ahead({ x: 0, y: 0 }, facing, 1);
  return (at.x - viewer.x) * forward.x + (at.y - viewer.y) * forward.y >= -radius;
}
