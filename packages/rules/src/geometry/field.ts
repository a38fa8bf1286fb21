import { memoize, must } from '../core/index.ts';
import {
  chord,
  CM,
  distance,
  ring,
  rounded,
  TOLERANCE,
  turn,
  type Disc,
  type Point,
  type Region,
} from './points.ts';
import { contains, edges, inflate, merge, type Polygon } from './polygons.ts';
import { distanceTo, type Segment } from './segments.ts';
import { sweepOver, type Sweep } from './sweep.ts';

/** A point at which a shortest path may bend, with its neighbours on the outline that it belongs to. */
export interface Corner {
  readonly at: Point;
  readonly before: Point;
  readonly after: Point;
}

/** The fixed obstacles, prepared once for bases of one radius. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly solids: readonly Polygon[];
  readonly someEdge: Sweep;
  readonly corners: readonly Corner[];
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
  const all = [...solids, ...merge(slabs)];
  const outlines = inflate(all, radius + TOLERANCE, TOLERANCE);
  const ground = {
    width,
    height,
    radius,
    solids,
    someEdge: sweepOver(all.flatMap(edges), width, height),
    corners: [],
  };
  return { ...ground, corners: outlines.flatMap(convexCorners).filter(({ at }) => isOnBoard(ground, at)) };
}

function convexCorners(outline: Polygon): Corner[] {
  return outline
    .map((at, index) => ({
      at,
      before: must(outline.at(index - 1)),
      after: must(outline[(index + 1) % outline.length]),
    }))
    .filter(({ before, at, after }) => turn(before, at, after) > 0);
}

const DISC_CORNERS = 12;

/** The corners of a polygon that just holds the disc. */
function cornersRound(at: Point, radius: number): Corner[] {
  return convexCorners(ring({ at, radius: radius / Math.cos(Math.PI / DISC_CORNERS) + 1 }, DISC_CORNERS));
}

/** A model that has not moved keeps its point, and so its corners. */
const ringsAt = memoize<Point, Map<number, Corner[]>>(() => new Map());

function keptCornersRound(at: Point, radius: number): Corner[] {
  const rings = ringsAt(at);
  const corners = rings.get(radius) ?? cornersRound(at, radius);
  rings.set(radius, corners);
  return corners;
}

export function mostCornersOf({ ground, bases, difficult }: Field): number {
  return ground.corners.length + DISC_CORNERS * (bases.length + difficult.length);
}

export interface Surrounds extends Field {
  readonly corners: readonly Corner[];
}

/** Only what a path of at most `limit` could meet: it stays in the ellipse round its two ends. */
export function fieldBetween(
  { ground, bases, difficult }: Field,
  start: Point,
  goal: Point,
  limit: number,
): Surrounds {
  const detour = (at: Point): number => distance(start, at) + distance(at, goal);
  // A ring's corners stand a little outside its disc.
  const isNear = ({ at, radius }: Disc): boolean => detour(at) <= limit + 2.2 * (radius + ground.radius);
  const near = bases.filter(isNear);
  const rough = difficult.filter((region) => !('radius' in region) || isNear(region));
  const room = ground.radius - TOLERANCE;
  const basesBy = inStrips(near, room);
  const corners: Corner[] = [];
  // No path gets to a corner that lies inside another base.
  const add = (found: readonly Corner[]): void => {
    for (const corner of found) {
      const { at } = corner;
      if (Math.abs(2 * at.x - start.x - goal.x) > limit || Math.abs(2 * at.y - start.y - goal.y) > limit)
        continue;
      if (detour(at) <= limit && isOnBoard(ground, at) && isOutside(basesBy(at), at, room))
        corners.push(corner);
    }
  };
  for (const { at, radius } of near) add(keptCornersRound(at, radius + ground.radius));
  for (const region of rough) if ('radius' in region) add(keptCornersRound(region.at, region.radius));
  add(ground.corners);
  return { ground, bases: near, difficult: rough, corners };
}

const STRIP = 4 * CM;

/** Finds the bases that may be within `room` of a point, by the strip of the board that it lies in. */
function inStrips(bases: readonly Disc[], room: number): (at: Point) => readonly Disc[] {
  const strips: Disc[][] = [];
  const stripAt = (x: number): number => Math.max(0, Math.floor(x / STRIP));
  for (const base of bases) {
    const { at, radius } = base;
    for (let strip = stripAt(at.x - radius - room); strip <= stripAt(at.x + radius + room); strip += 1)
      (strips[strip] ??= []).push(base);
  }
  return ({ x }) => strips[stripAt(x)] ?? [];
}

function isOutside(bases: readonly Disc[], at: Point, room: number): boolean {
  for (const base of bases) {
    const least = base.radius + room;
    if (Math.abs(base.at.x - at.x) < least && distance(base.at, at) < least) return false;
  }
  return true;
}

/** How far the base is from the nearest board edge. */
export function gapToEdge({ width, height, radius }: Ground, { x, y }: Point): number {
  return Math.min(x, y, width - x, height - y) - radius;
}

function isOnBoard(ground: Ground, at: Point): boolean {
  return gapToEdge(ground, at) >= -TOLERANCE;
}

export function canStand({ ground, bases }: Field, at: Point): boolean {
  const room = ground.radius - TOLERANCE;
  return (
    isOnBoard(ground, at) &&
    isOutside(bases, at, room) &&
    !ground.someEdge(at, at, room, (edge) => distanceTo(edge, at) < room) &&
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

/** The share of the way from `from` to `to` that the base covers before it touches something: the nearest thing, unless `anyWillDo`. */
export function freeShare(
  { ground, bases }: Field,
  from: Point,
  to: Point,
  radius = ground.radius,
  anyWillDo = false,
): number {
  let share = Math.min(
    shareInside(from.x, to.x, radius, ground.width - radius),
    shareInside(from.y, to.y, radius, ground.height - radius),
  );
  const length = distance(from, to);
  for (const base of bases) {
    if (anyWillDo && share < 1) return share;
    if (Math.abs(turn(from, to, base.at)) <= (base.radius + radius + 1) * length)
      share = Math.min(share, shareToDisc(from, to, base.at, base.radius + radius));
  }
  if (anyWillDo && share < 1) return share;
  const reach = radius * length;
  ground.someEdge(from, to, radius, (edge) => {
    // Most edges in the cells along a line lie well to one side of it.
    const sideOfA = turn(from, to, edge.a);
    const sideOfB = turn(from, to, edge.b);
    if ((sideOfA > reach && sideOfB > reach) || (sideOfA < -reach && sideOfB < -reach)) return false;
    share = Math.min(share, shareToDisc(from, to, edge.a, radius), shareToSide(from, to, edge, radius));
    return anyWillDo && share < 1;
  });
  return share;
}

/** Forgives half the tolerance, so that rounding a point on a clear line leaves it a place to stand. */
export function isClear(field: Field, from: Point, to: Point): boolean {
  return freeShare(field, from, to, field.ground.radius - TOLERANCE / 2, true) === 1;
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
