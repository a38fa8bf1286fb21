import { memoize, range } from '../../core/index.ts';
import {
  CM,
  corners,
  indexShape,
  inflate,
  largestPart,
  nearestFirst,
  ring,
  subtract,
  TOLERANCE,
  type Point,
  type Polygon,
  type Rect,
} from '../../geometry/index.ts';
import { grown } from '../boards/shapes.ts';
import { slabOf } from '../ground/survey.ts';
import { outlineOf, type Terrain } from '../ground/terrain.ts';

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

/**
 * Where play happens on a drawn board: the largest stretch that a base's centre can walk all over,
 * without forcing a door or going through fire or deep water.
 */
export const openGroundOf = memoize((terrain: Terrain): readonly Polygon[] => {
  const { width, height, baseRadius, buildings, props, doors, patches, drawn } = terrain;
  const lines = [...(drawn?.walls ?? []), ...(drawn?.windows ?? [])];
  const obstacles = [
    ...buildings.flatMap(({ parts }) => parts.map(corners)),
    ...props.map(outlineOf),
    ...lines.map((line) => slabOf(line)),
    ...doors.filter(({ state }) => state === 'locked').map((door) => slabOf(door, CM)),
    ...patches
      .filter(({ kind }) => kind !== 'rubble')
      .map(({ at, radius }) => ring({ at, radius: radius * 1.04 + CM / 10 }, 12)),
  ];
  const board = corners(grown({ x: 0, y: 0, width, height }, -baseRadius));
  return largestPart(subtract(board, inflate(obstacles, baseRadius + ELBOW_ROOM, TOLERANCE)));
});

const indexOf = memoize((terrain: Terrain) => indexShape(openGroundOf(terrain), 3 * ELBOW_ROOM));

/** A generated board is built so that nothing is walled in. */
export function isReachable(terrain: Terrain, at: Point): boolean {
  return !terrain.drawn || indexOf(terrain)(at);
}

/** The nearest that is accepted, of a grid over the open ground in the zones. A search in rings would miss a small gap. */
export function openSpot(
  terrain: Terrain,
  zones: readonly Rect[],
  near: Point,
  accept: (at: Point) => boolean,
  step = CM / 2,
): Point | undefined {
  const spots = zones.flatMap(({ x, y, width, height }) =>
    range(0, Math.floor(width / step)).flatMap((across) =>
      range(0, Math.floor(height / step)).map((down) => ({ x: x + across * step, y: y + down * step })),
    ),
  );
  for (const at of nearestFirst(spots, near)) if (isReachable(terrain, at) && accept(at)) return at;
  return undefined;
}
