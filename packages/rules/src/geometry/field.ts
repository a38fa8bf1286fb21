import {
  chord,
  distance,
  ring,
  rounded,
  TOLERANCE,
  turn,
  type Disc,
  type Point,
  type Region,
} from './points.ts';
import { contains, type Polygon } from './polygons.ts';
import { distanceTo, type Segment } from './segments.ts';
import { sweepOver, type Sweep } from './sweep.ts';

/** A polygon that is in the way is always convex. Any other shape is made of several, which may overlap. */
export type Obstacle = Polygon | Disc;

export interface Side extends Segment {
  readonly of: Polygon;
}

export function sweepOverSides(polygons: readonly Polygon[], width: number, height: number): Sweep<Side> {
  const sides: Side[] = [];
  for (const of of polygons)
    for (let index = 0; index < of.length; index += 1)
      sides.push({ a: of[index] as Point, b: of[(index + 1) % of.length] as Point, of });
  return sweepOver(sides, width, height);
}

/** The fixed obstacles, for bases of one radius. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly solids: readonly Polygon[];
  /** How many solids and slabs there are. */
  readonly obstacles: number;
  readonly someEdge: Sweep<Side>;
}

/** The ground as one mover finds it. */
export interface Field {
  readonly ground: Ground;
  readonly bases: readonly Disc[];
  /** Costs double while the mover's centre is inside. These never overlap each other. */
  readonly difficult: readonly Region[];
}

/** A slab is a solid too thin to hold a base, so nobody need ask whether a point is inside it. */
export function prepareGround(
  width: number,
  height: number,
  solids: readonly Polygon[],
  radius: number,
  slabs: readonly Polygon[] = [],
): Ground {
  const all = [...solids, ...slabs];
  return {
    width,
    height,
    radius,
    solids,
    obstacles: all.length,
    someEdge: sweepOverSides(all, width, height),
  };
}

/** How far the base is from the nearest board edge. */
export function gapToEdge({ width, height, radius }: Ground, { x, y }: Point): number {
  return Math.min(x, y, width - x, height - y) - radius;
}

/** Something whose rim is less than `room` from the point. */
export function obstacleAt({ ground, bases }: Field, at: Point, room: number): Obstacle | undefined {
  const side = ground.someEdge(at, at, room, (edge) => distanceTo(edge, at) < room);
  if (side) return side.of;
  for (const base of bases) {
    const least = base.radius + room;
    if (Math.abs(base.at.x - at.x) < least && distance(base.at, at) < least) return base;
  }
  return undefined;
}

export function canStand(field: Field, at: Point): boolean {
  const { ground } = field;
  return (
    gapToEdge(ground, at) >= -TOLERANCE &&
    !obstacleAt(field, at, ground.radius - TOLERANCE) &&
    !ground.solids.some((solid) => contains(solid, at))
  );
}

/** The nearest place with room for the base, searched in widening rings. */
export function nearestRoom(
  field: Field,
  wanted: Point,
  accept: (at: Point) => boolean = () => true,
): Point | undefined {
  const { width, height, radius } = field.ground;
  // A path forgives only half the tolerance, so a tighter fit could be stood in but never walked to.
  const snug = { ...field, ground: { ...field.ground, radius: radius + TOLERANCE - 1 } };
  const fits = (at: Point): boolean => canStand(snug, at) && accept(at);
  if (fits(rounded(wanted))) return rounded(wanted);
  for (let out = radius / 5; out < width + height; out += Math.max(radius / 5, out / 10)) {
    const found = ring({ at: wanted, radius: out }, 32).find(fits);
    if (found) return found;
  }
  return undefined;
}

/** The share of the way from `from` to `to` that the base covers before it touches something. */
export function freeShare({ ground, bases }: Field, from: Point, to: Point): number {
  const [{ radius }, length] = [ground, distance(from, to)];
  let share = shareOnBoard(ground, from, to, radius);
  for (const base of bases) share = Math.min(share, shareToBase(from, to, length, base, radius));
  ground.someEdge(from, to, radius, (edge) => {
    share = Math.min(share, shareToEdge(from, to, length, edge, radius));
    return false;
  });
  return share;
}

/** A path forgives half the tolerance, so that rounding a point on a clear line leaves it a place to stand. */
export function pathRadius({ radius }: Ground): number {
  return radius - TOLERANCE / 2;
}

/** What a base runs into. */
export type Bump = Side | Disc;

export function bumpsInto(ground: Ground, from: Point, to: Point, bump: Bump): boolean {
  const length = distance(from, to);
  return 'of' in bump
    ? shareToEdge(from, to, length, bump, pathRadius(ground)) < 1
    : shareToBase(from, to, length, bump, pathRadius(ground)) < 1;
}

/** Something that stops a base on the line, the board's edge aside. Walls are tried first, from the near end. */
export function bumpOn({ ground, bases }: Field, from: Point, to: Point): Bump | undefined {
  const radius = pathRadius(ground);
  const length = distance(from, to);
  const side = ground.someEdge(from, to, radius, (edge) => shareToEdge(from, to, length, edge, radius) < 1);
  if (side) return side;
  for (const base of bases) if (shareToBase(from, to, length, base, radius) < 1) return base;
  return undefined;
}

export function staysOnBoard(ground: Ground, from: Point, to: Point): boolean {
  return shareOnBoard(ground, from, to, pathRadius(ground)) === 1;
}

export function isClear(field: Field, from: Point, to: Point): boolean {
  return staysOnBoard(field.ground, from, to) && !bumpOn(field, from, to);
}

function shareOnBoard({ width, height }: Ground, from: Point, to: Point, radius: number): number {
  return Math.min(
    shareInside(from.x, to.x, radius, width - radius),
    shareInside(from.y, to.y, radius, height - radius),
  );
}

function shareToBase(from: Point, to: Point, length: number, base: Disc, radius: number): number {
  const isNear = Math.abs(turn(from, to, base.at)) <= (base.radius + radius + 1) * length;
  return isNear ? shareToDisc(from, to, base.at, base.radius + radius) : 1;
}

function shareToEdge(from: Point, to: Point, length: number, edge: Segment, radius: number): number {
  // Most edges in the cells along a line lie well to one side of it.
  const reach = radius * length;
  const sideOfA = turn(from, to, edge.a);
  const sideOfB = turn(from, to, edge.b);
  if ((sideOfA > reach && sideOfB > reach) || (sideOfA < -reach && sideOfB < -reach)) return 1;
  return Math.min(shareToDisc(from, to, edge.a, radius), shareToSide(from, to, edge, radius));
}

function shareInside(from: number, to: number, min: number, max: number): number {
  if (to < min && to < from) return Math.max(0, (from - min) / (from - to));
  if (to > max && to > from) return Math.max(0, (max - from) / (to - from));
  return 1;
}

/** Only an approach counts, so a base that starts in contact can always leave. */
function shareToDisc(from: Point, to: Point, at: Point, radius: number): number {
  const approaching = (at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y) > 0;
  return approaching ? (chord(from, to, { at, radius })?.[0] ?? 1) : 1;
}

function shareToSide(from: Point, to: Point, { a, b }: Segment, radius: number): number {
  const length = distance(a, b);
  const side = Math.sign(turn(a, b, from)) / length;
  const start = turn(a, b, from) * side;
  const end = turn(a, b, to) * side;
  if (end >= radius || end >= start) return 1;
  const share = Math.max(0, (start - radius) / (start - end));
  const along =
    (from.x + (to.x - from.x) * share - a.x) * (b.x - a.x) +
    (from.y + (to.y - from.y) * share - a.y) * (b.y - a.y);
  return along >= 0 && along <= length * length ? share : 1;
}
