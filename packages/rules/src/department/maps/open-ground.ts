import { memoize, range } from '../../core/index.ts';
import {
  bearing,
  CM,
  commonest,
  contains,
  corners,
  distance,
  edges,
  enclosuresAmong,
  inBand,
  largestPart,
  ring,
  subtract,
  TOLERANCE,
  type Barrier,
  type Disc,
  type Point,
  type Polygon,
  type Rect,
  type Segment,
} from '../../geometry/index.ts';
import { grown } from '../boards/shapes.ts';
import { DRAWN_WALL, streetOf } from '../ground/survey.ts';
import type { Terrain } from '../ground/terrain.ts';

/** A board of the table's own may have no room for what a mission sets out. Its message says for what. */
export class NoRoom extends Error {
  /** Another edge may do. */
  readonly isAtEdge: boolean;

  constructor(purpose: string, isAtEdge = false) {
    super(purpose);
    this.isAtEdge = isAtEdge;
  }
}

/** A squeeze tighter than this may be one that no path is found through. */
const ELBOW_ROOM = 2 * TOLERANCE;

/** How far a base may stand from ground that has elbow room, and still be on it. */
const FRINGE = 3 * ELBOW_ROOM;

/** Whatever a walk cannot pass without forcing a door or going through fire or deep water, grown by a base's radius. */
function barriersOf(terrain: Terrain): Barrier[] {
  const { baseRadius, doors, patches, drawn } = terrain;
  const barrier = ({ a, b }: Segment, radius: number): Barrier => ({
    a,
    b,
    reach: radius + baseRadius + ELBOW_ROOM,
  });
  return [
    ...streetOf(terrain)
      .ground.solids.flatMap(edges)
      .map((side) => barrier(side, 0)),
    ...[...(drawn?.walls ?? []), ...(drawn?.windows ?? [])].map((line) => barrier(line, DRAWN_WALL / 2)),
    ...doors.filter(({ state }) => state === 'locked').map((door) => barrier(door, CM / 2)),
    ...patches
      .filter(({ kind }) => kind !== 'rubble')
      .map(({ at, radius }) => barrier({ a: at, b: at }, radius * 1.04 + CM / 10)),
  ];
}

/** Where play happens on a drawn board: the largest stretch that a base's centre can walk all over. */
const openGroundTest = memoize((terrain: Terrain): ((at: Point) => boolean) => {
  const { width, height, baseRadius } = terrain;
  const { solids } = streetOf(terrain).ground;
  const enclosureAt = enclosuresAmong(barriersOf(terrain), width, height, baseRadius);
  const outdoors = (at: Point): number | undefined =>
    solids.some((solid) => contains(solid, at)) ? undefined : enclosureAt(at);
  const largest = commonest(outdoors, width, height);
  const isLargest = (at: Point): boolean => largest !== undefined && enclosureAt(at) === largest;
  return (at) => {
    const here = enclosureAt(at);
    return here === undefined ? ring({ at, radius: FRINGE }, 8).some(isLargest) : here === largest;
  };
});

/** A generated board is built so that nothing is walled in. */
export function isReachable(terrain: Terrain, at: Point): boolean {
  return !terrain.drawn || openGroundTest(terrain)(at);
}

/** The same ground as a shape, for drawing. */
export function openGroundOf(terrain: Terrain): readonly Polygon[] {
  const { width, height, baseRadius } = terrain;
  const [barriers, isOpen] = [barriersOf(terrain), openGroundTest(terrain)];
  const board = corners(grown({ x: 0, y: 0, width, height }, -baseRadius));
  const free = subtract(board, [...barriers.map(shapeOf), ...streetOf(terrain).ground.solids]);
  return largestPart(free.filter((polygon) => polygon.some(isOpen)));
}

/** Two half circles, joined. */
function shapeOf({ a, b, reach }: Barrier): Polygon {
  const across = bearing(a, b) - 90;
  const half = (at: Point, degrees: number): Point[] => ring({ at, radius: reach }, 16, degrees).slice(0, 9);
  return [...half(b, across), ...half(a, across + 180)];
}

/** Those points of a grid over the zone that lie in the square round a disc. */
function gridIn({ x, y, width, height }: Rect, step: number, { at, radius }: Disc): Point[] {
  const lines = (first: number, size: number, middle: number): number[] =>
    range(
      Math.max(0, Math.ceil((middle - radius - first) / step)),
      Math.floor(Math.min(size, middle + radius - first) / step),
    ).map((line) => first + line * step);
  const [rows, spots] = [lines(y, height, at.y), [] as Point[]];
  for (const column of lines(x, width, at.x)) for (const row of rows) spots.push({ x: column, y: row });
  return spots;
}

/** The nearest that is accepted, of a grid over the open ground in the zones. A search in rings would miss a small gap. */
export function openSpot(
  terrain: Terrain,
  zones: readonly Rect[],
  near: Point,
  accept: (at: Point) => boolean,
  step = CM / 2,
): Point | undefined {
  const farthest = Math.max(...zones.flatMap(corners).map((at) => distance(at, near)));
  for (let inner = -1, outer = 2 * step; inner < farthest; inner = outer, outer *= 2) {
    const spots = zones.flatMap((zone) => gridIn(zone, step, { at: near, radius: outer }));
    const found = inBand(spots, near, inner, outer).find((at) => accept(at) && isReachable(terrain, at));
    if (found) return found;
  }
  return undefined;
}
