import { sortBy } from '../core/index.ts';

/** Coordinates are whole hundredths of a centimetre, x to the east and y to the south. */
export const CM = 100;

/** The one contact tolerance: shapes this close touch, and may overlap by this much through rounding. */
export const TOLERANCE = 4;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Disc {
  readonly at: Point;
  readonly radius: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export function distance(a: Point, b: Point): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return Math.sqrt(x * x + y * y);
}

/** Those beyond `inner` and within `outer`, nearest first. Equals keep their order. */
export function inBand(points: readonly Point[], middle: Point, inner: number, outer: number): Point[] {
  const found: Point[] = [];
  for (const at of points) {
    const length = distance(middle, at);
    if (length > inner && length <= outer) found.push(at);
  }
  return sortBy(found, (at) => distance(middle, at));
}

/** Sorts a band at a time, since whoever asks seldom gets beyond the first. */
export function* nearestFirst(points: readonly Point[], to: Point): Generator<Point> {
  for (let inner = -1, outer = 8 * CM, left = points.length; left > 0; inner = outer, outer *= 2) {
    const found = inBand(points, to, inner, outer);
    left -= found.length;
    yield* found;
  }
}

export function rounded({ x, y }: Point): Point {
  // Adding zero turns -0, which JSON cannot keep, into 0.
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function centroid(points: readonly Point[]): Point {
  const total = points.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }), { x: 0, y: 0 });
  return { x: total.x / points.length, y: total.y / points.length };
}

/** Whole degrees clockwise from east, 0 to 359. */
export function bearing(from: Point, to: Point): number {
  return (Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI) + 360) % 360;
}

export function ahead(from: Point, degrees: number, length: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + Math.cos(radians) * length, y: from.y + Math.sin(radians) * length };
}

export function ring({ at, radius }: Disc, count: number, firstDegrees = 0): Point[] {
  const points: Point[] = [];
  for (let index = 0; index < count; index += 1)
    points.push(rounded(ahead(at, firstDegrees + (index * 360) / count, radius)));
  return points;
}

/** Positive when `c` lies clockwise of the line from `a` through `b`. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Edge to edge; negative when they overlap. */
export function gap(a: Disc, b: Disc): number {
  return distance(a.at, b.at) - a.radius - b.radius;
}

/** "Within" includes the boundary. */
export function within(length: number, cm: number): boolean {
  return length <= cm * CM + TOLERANCE;
}

/** The stretch of `from`→`to` that lies inside the disc, as shares of the whole, if any. */
export function chord(from: Point, to: Point, { at, radius }: Disc): readonly [number, number] | undefined {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const ox = from.x - at.x;
  const oy = from.y - at.y;
  const squared = dx * dx + dy * dy;
  const along = ox * dx + oy * dy;
  const spread = along * along - squared * (ox * ox + oy * oy - radius * radius);
  if (spread <= 0) return undefined;
  const enter = Math.max(0, (-along - Math.sqrt(spread)) / squared);
  const leave = Math.min(1, (-along + Math.sqrt(spread)) / squared);
  return enter < leave ? [enter, leave] : undefined;
}

/** The boundary counts as inside. */
export function isInside({ x, y, width, height }: Rect, at: Point): boolean {
  return at.x >= x && at.y >= y && at.x <= x + width && at.y <= y + height;
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export type Region = Disc | Rect;

/** From a point to the nearest part of a region; 0 inside it. */
export function distanceToRegion(region: Region, at: Point): number {
  if ('radius' in region) return Math.max(0, distance(region.at, at) - region.radius);
  const { x, y, width, height } = region;
  return Math.hypot(Math.max(0, x - at.x, at.x - x - width), Math.max(0, y - at.y, at.y - y - height));
}

/** As `chord`, for either shape. */
export function stretchIn(from: Point, to: Point, region: Region): readonly [number, number] | undefined {
  if ('radius' in region) return chord(from, to, region);
  const slab = (start: number, end: number, low: number, size: number): [number, number] => {
    if (start === end) return start >= low && start <= low + size ? [0, 1] : [1, 0];
    const [first, second] = [(low - start) / (end - start), (low + size - start) / (end - start)];
    return [Math.min(first, second), Math.max(first, second)];
  };
  const [across, down] = [
    slab(from.x, to.x, region.x, region.width),
    slab(from.y, to.y, region.y, region.height),
  ];
  const [enter, leave] = [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
  return enter < leave ? [enter, leave] : undefined;
}
