import { ahead, chord, distance, TOLERANCE, type Disc, type Point } from './points.ts';
import { crosses, type Segment } from './segments.ts';

const ACROSS = [0, -1, 1, -0.5, 0.5];

/** Five points across a base, square to the line that joins it to `other`. Both bases get the same spread. */
export function vantagePoints({ at, radius }: Disc, other: Point): Point[] {
  const scale = (radius - TOLERANCE - 1) / (distance(at, other) || 1);
  const [x, y] = [(at.y - other.y) * scale, (other.x - at.x) * scale];
  return ACROSS.map((share) => ({ x: at.x + x * share, y: at.y + y * share }));
}

/** Whether it cuts a line. This suits walls that are too many to list. */
export type Screen = (from: Point, to: Point) => boolean;

export interface Blockers {
  readonly segments?: readonly Segment[];
  readonly discs?: readonly Disc[];
  readonly screen?: Screen;
}

export function isOpen(from: Point, to: Point, { segments, discs, screen }: Blockers): boolean {
  return (
    !screen?.(from, to) &&
    !segments?.some((segment) => crosses(segment, from, to)) &&
    !discs?.some((disc) => chord(from, to, disc))
  );
}

/** Whether any part of one base has a clear line to any part of the other. */
export function hasClearLine(a: Disc, b: Disc, blockers: Blockers): boolean {
  const targets = vantagePoints(b, a.at);
  return vantagePoints(a, b.at).some((from) => targets.some((to) => isOpen(from, to, blockers)));
}

/** Whether any part of the base lies in the half-plane ahead of the viewer. */
export function isInFront(viewer: Point, facing: number, { at, radius }: Disc): boolean {
  const forward = ahead({ x: 0, y: 0 }, facing, 1);
  return (at.x - viewer.x) * forward.x + (at.y - viewer.y) * forward.y >= -radius;
}
