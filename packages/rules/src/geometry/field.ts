import { must } from '../core/index.ts';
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
import { contains, edges, inflate, merge, type Polygon } from './polygons.ts';
import { distanceTo, indexSegments, type Segment, type SegmentIndex } from './segments.ts';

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
  readonly edgesNear: SegmentIndex;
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
    edgesNear: indexSegments(all.flatMap(edges)),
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

/** Those that lie inside another base are left out, since no path gets to them. */
export function cornersOf({ ground, bases, difficult }: Field, isWanted: (at: Point) => boolean): Corner[] {
  const around = (at: Point, radius: number): Corner[] =>
    convexCorners(ring({ at, radius: radius / Math.cos(Math.PI / DISC_CORNERS) + 1 }, DISC_CORNERS));
  const room = ground.radius - TOLERANCE;
  return [
    ...bases.flatMap(({ at, radius }) => around(at, radius + ground.radius)),
    ...difficult.flatMap((region) => ('radius' in region ? around(region.at, region.radius) : [])),
    ...ground.corners,
  ].filter(
    ({ at }) =>
      isWanted(at) &&
      isOnBoard(ground, at) &&
      bases.every((base) => distance(base.at, at) >= base.radius + room),
  );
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
    bases.every((base) => distance(base.at, at) >= base.radius + room) &&
    ground.edgesNear(at, at, room).every((edge) => distanceTo(edge, at) >= room) &&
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
  for (const base of bases) {
    share = Math.min(share, shareToDisc(from, to, base.at, base.radius + radius));
    if (anyWillDo && share < 1) return share;
  }
  const reach = radius * distance(from, to);
  for (const edge of ground.edgesNear(from, to, radius)) {
    if (anyWillDo && share < 1) return share;
    // The box round a slanting line holds many edges that lie well to one side of it.
    const sideOfA = turn(from, to, edge.a);
    const sideOfB = turn(from, to, edge.b);
    if (Math.min(sideOfA, sideOfB) > reach || Math.max(sideOfA, sideOfB) < -reach) continue;
    share = Math.min(share, shareToDisc(from, to, edge.a, radius), shareToSide(from, to, edge, radius));
  }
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
  const [start, end] = [turn(a, b, from) * side, turn(a, b, to) * side];
  if (end >= radius || end >= start) return 1;
  const share = Math.max(0, (start - radius) / (start - end));
  const along =
    (from.x + (to.x - from.x) * share - a.x) * (b.x - a.x) +
    (from.y + (to.y - from.y) * share - a.y) * (b.y - a.y);
  return along >= 0 && along <= length * length ? share : 1;
}
