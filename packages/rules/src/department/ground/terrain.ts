import { must } from '../../core/index.ts';
import {
  CM,
  turnedBox,
  type Disc,
  type Point,
  type Polygon,
  type Rect,
  type Segment,
} from '../../geometry/index.ts';

export const CROWD_RADIUS = 3 * CM;

/** At 28 mm every number stays and means inches, so only the base and the board differ. */
export const SCALES = {
  '15mm': { baseRadius: CM, boardSize: 60 * CM },
  '28mm': { baseRadius: CM / 2, boardSize: 48 * CM },
} as const;
export type Scale = keyof typeof SCALES;

interface PropKind {
  readonly length: number;
  readonly width: number;
  /** What a vault has to clear. */
  readonly heightCm: 1 | 2;
  readonly cover: 'hard' | 'soft';
}

const props = {
  car: { length: 460, width: 210, heightCm: 2, cover: 'hard' },
  dumpster: { length: 260, width: 150, heightCm: 1, cover: 'hard' },
  fence: { length: 350, width: 20, heightCm: 2, cover: 'soft' },
  planter: { length: 300, width: 100, heightCm: 1, cover: 'soft' },
  bar: { length: 800, width: 120, heightCm: 1, cover: 'hard' },
  desk: { length: 300, width: 140, heightCm: 1, cover: 'hard' },
  sofa: { length: 320, width: 130, heightCm: 1, cover: 'soft' },
  drum: { length: 130, width: 130, heightCm: 1, cover: 'hard' },
  crate: { length: 200, width: 200, heightCm: 2, cover: 'hard' },
  table: { length: 340, width: 340, heightCm: 1, cover: 'soft' },
  buffet: { length: 700, width: 160, heightCm: 1, cover: 'hard' },
  barricade: { length: 500, width: 60, heightCm: 1, cover: 'hard' },
} satisfies Record<string, PropKind>;
export const PROPS: Readonly<Record<keyof typeof props, PropKind>> = props;

/** Low cover: it stops a base but not a line of sight. */
export interface Prop {
  readonly kind: keyof typeof PROPS;
  readonly at: Point;
  readonly turn: number;
  /** Per cent of the usual length and width. */
  readonly size?: number;
}

export const PROP_SIZES = { min: 50, max: 300 } as const;

export interface Building {
  readonly name: string;
  readonly parts: readonly Rect[];
  /** A low building, of one part, has a roof that can be stood on. A ladder is a point on its outline. */
  readonly roof?: { readonly heightCm: number; readonly ladder?: Point };
}

/** A shut door stops sight, and opens for whoever walks through. A guarded one stops only the police. */
export type DoorState = 'open' | 'shut' | 'guarded' | 'locked' | 'barred' | 'shattered';

/** It spans a gap of 3 to 3.5 cm, along the middle of the wall. */
export interface Door extends Segment {
  readonly id: string;
  readonly name: string;
  readonly state: DoorState;
  readonly electronic?: boolean;
  readonly canBar?: boolean;
  /** The mission has its own ways of opening it. */
  readonly isScripted?: boolean;
}

/** Rubble and deep water are difficult ground. Patches never overlap each other. */
export interface Patch extends Disc {
  readonly kind: 'rubble' | 'water' | 'fire';
}

/** The open space inside its walls. Floors lie side by side, at least 6 cm apart, and only stairs join them. */
export interface Room extends Rect {
  readonly id: string;
  readonly name: string;
  readonly kind: 'hall' | 'office' | 'floor' | 'stairwell';
}

/** What only a board of the table's own has. Its walls are thin, and run at any angle. */
export interface Drawn {
  readonly name: string;
  readonly picture?: string;
  readonly walls: readonly Segment[];
  /** They stop a base, but not a line of sight. */
  readonly windows: readonly Segment[];
  /** They stand beside any that the mission sets out. */
  readonly crowds: readonly Point[];
}

export interface Terrain {
  readonly seed: number;
  readonly setting: 'street' | 'club' | 'lab';
  readonly width: number;
  readonly height: number;
  readonly baseRadius: number;
  /** Where the two streets cross. They run from it to all four edges. */
  readonly crossing?: Rect;
  readonly buildings: readonly Building[];
  readonly walls: readonly Rect[];
  /** As they are at the start. The board keeps what has become of each. */
  readonly doors: readonly Door[];
  readonly props: readonly Prop[];
  readonly patches: readonly Patch[];
  readonly rooms: readonly Room[];
  readonly drawn?: Drawn;
}

export function outlineOf({ kind, at, turn, size = 100 }: Prop): Polygon {
  return turnedBox(at, (PROPS[kind].length * size) / 100, (PROPS[kind].width * size) / 100, turn);
}

export function roomsOf({ rooms }: Terrain, kind: Room['kind']): Room[] {
  return rooms.filter((room) => room.kind === kind);
}

export function hasFloors(terrain: Terrain): boolean {
  return roomsOf(terrain, 'floor').length > 0;
}

export function roomOf({ rooms }: Terrain, id: string): Room {
  return must(
    rooms.find((room) => room.id === id),
    `room ${id}`,
  );
}

export const EDGES = ['east', 'south', 'west', 'north'] as const;
export type Edge = (typeof EDGES)[number];

/** From the rim of a base centred on `at`. */
export function gapToBoardEdge({ width, height, baseRadius }: Terrain, edge: Edge, { x, y }: Point): number {
  return { east: width - x, south: height - y, west: x, north: y }[edge] - baseRadius;
}

export function headingTo(edge: Edge): number {
  return EDGES.indexOf(edge) * 90;
}

/** The middle of the crossroads, or else of the board. */
export function middleOf({ width, height, crossing = { x: 0, y: 0, width, height } }: Terrain): Point {
  return { x: crossing.x + crossing.width / 2, y: crossing.y + crossing.height / 2 };
}

/** The middle of the street, `inset` from where it leaves the board. */
export function streetMouth(terrain: Terrain, edge: Edge, inset: number): Point {
  const [{ x, y }, { width, height }] = [middleOf(terrain), terrain];
  return {
    east: { x: width - inset, y },
    south: { x, y: height - inset },
    west: { x: inset, y },
    north: { x, y: inset },
  }[edge];
}
