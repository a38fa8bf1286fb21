import {
  CM,
  distance,
  rounded,
  stretchIn,
  sweepOver,
  turn,
  type Point,
  type Rect,
  type Segment,
} from '../../geometry/index.ts';
import { spanning } from '../boards/shapes.ts';
import { SCALES, type Door, type DoorState, type Scale, type Terrain } from '../ground/terrain.ts';
import { carried, stretchOf, type Line, type LineKind, type Piece } from './pieces.ts';

export const MAP_LIMITS = {
  /** Those in the bin count. */
  boards: 30,
  nameLength: 40,
  sideCm: { min: 10, max: 300 },
  walls: 1500,
  /** Doors, windows and openings. */
  doors: 200,
  /** Buildings, cover, rough ground and crowds. */
  others: 200,
} as const;

/** A board of the table's own, as its editor keeps it. It is the same at either scale. */
export interface Blueprint {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** The id of an upload that covers the whole board. */
  readonly picture?: string;
  readonly crossing?: Rect;
  readonly pieces: Readonly<Record<string, Piece>>;
}

export function numbered(pieces: readonly Piece[]): Blueprint['pieces'] {
  return Object.fromEntries(pieces.map((piece, index) => [`p${index}`, piece]));
}

/** Everything keeps its place on the picture. */
export function scaledTo(map: Blueprint, width: number): Blueprint {
  const scale = ({ x, y }: Point): Point =>
    rounded({ x: (x * width) / map.width, y: (y * width) / map.width });
  const { crossing } = map;
  return {
    ...map,
    width,
    height: scale({ x: 0, y: map.height }).y,
    ...(crossing && {
      crossing: spanning(
        scale(crossing),
        scale({ x: crossing.x + crossing.width, y: crossing.y + crossing.height }),
      ),
    }),
    pieces: Object.fromEntries(Object.entries(map.pieces).map(([id, piece]) => [id, carried(piece, scale)])),
  };
}

/** How far to one side of a wall a door may lie, and still be in it. */
const IN_THE_WALL = 0.4 * CM;
const SLIVER = 2;

/** What is left of a wall beside a door. A wall that runs into the door's side stays whole. */
function beside(wall: Segment, { a, b }: Segment): Segment[] {
  const length = distance(a, b);
  const seen = (at: Point): Point => ({
    x: ((at.x - a.x) * (b.x - a.x) + (at.y - a.y) * (b.y - a.y)) / length,
    y: turn(a, b, at) / length,
  });
  const [from, to] = [seen(wall.a), seen(wall.b)];
  const doorway = { x: 0, y: -IN_THE_WALL, width: length, height: 2 * IN_THE_WALL };
  const gap = Math.abs(to.x - from.x) > Math.abs(to.y - from.y) && stretchIn(from, to, doorway);
  if (!gap) return [wall];
  return [stretchOf(wall, 0, gap[0]), stretchOf(wall, gap[1], 1)]
    .map((rest) => ({ a: rounded(rest.a), b: rounded(rest.b) }))
    .filter((rest) => distance(rest.a, rest.b) > SLIVER);
}

function withGaps(
  walls: readonly Segment[],
  gaps: readonly Segment[],
  { width, height }: Blueprint,
): Segment[] {
  const someGap = sweepOver(gaps, width, height);
  return walls.flatMap((wall) => {
    let pieces = [wall];
    someGap(wall.a, wall.b, IN_THE_WALL, (gap) => {
      pieces = pieces.flatMap((piece) => beside(piece, gap));
      return false;
    });
    return pieces;
  });
}

const DOOR_STATES: Readonly<Partial<Record<LineKind, DoorState>>> = {
  door: 'shut',
  'open-door': 'open',
  'locked-door': 'locked',
};

export function terrainFrom(map: Blueprint, seed: number, scale: Scale): Terrain {
  const { name, width, height, picture, crossing } = map;
  const pieces = Object.values(map.pieces);
  const lines = pieces.filter((piece) => piece.type === 'line').filter(({ a, b }) => distance(a, b) > 0);
  const segments = (wanted: (line: Line) => boolean): Segment[] =>
    lines.filter(wanted).map(({ a, b }) => ({ a, b }));
  const doors = lines.flatMap(({ kind, a, b }, index): Door[] => {
    const state = DOOR_STATES[kind];
    return state ? [{ id: `door-${index}`, name: 'Door', state, a, b }] : [];
  });
  return {
    seed,
    setting: 'street',
    width,
    height,
    baseRadius: SCALES[scale].baseRadius,
    ...(crossing && { crossing }),
    buildings: pieces.filter((piece) => piece.type === 'building'),
    walls: [],
    doors,
    props: pieces.filter((piece) => piece.type === 'cover'),
    patches: pieces.filter((piece) => piece.type === 'patch'),
    rooms: [],
    drawn: {
      name,
      ...(picture !== undefined && { picture }),
      walls: withGaps(
        segments(({ kind }) => kind === 'wall'),
        segments(({ kind }) => kind !== 'wall'),
        map,
      ),
      windows: segments(({ kind }) => kind === 'window'),
      crowds: pieces.flatMap((piece) => (piece.type === 'crowd' ? [piece.at] : [])),
    },
  };
}
