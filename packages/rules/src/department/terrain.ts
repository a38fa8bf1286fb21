import { memoize } from '../core/index.ts';
import {
  CM,
  corners,
  edges,
  indexSegments,
  merge,
  prepareGround,
  turnedBox,
  type Ground,
  type Point,
  type Polygon,
  type Rect,
  type Segment,
  type SegmentIndex,
} from '../geometry/index.ts';

/** Round 2 cm bases. */
export const BASE_RADIUS = CM;
export const CROWD_RADIUS = 3 * CM;

export const PROP_SIZES = {
  car: { length: 460, width: 210 },
  dumpster: { length: 260, width: 150 },
} as const;

/** Low, hard cover: it stops a base but not a line of sight. */
export interface Prop {
  readonly kind: keyof typeof PROP_SIZES;
  readonly at: Point;
  readonly turn: number;
}

export interface Building {
  readonly name: string;
  readonly parts: readonly Rect[];
}

export interface Terrain {
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  /** Where the two streets cross. They run from it to all four edges. */
  readonly crossing: Rect;
  readonly buildings: readonly Building[];
  readonly props: readonly Prop[];
}

export interface Survey {
  readonly ground: Ground;
  readonly outlines: readonly Polygon[];
  readonly wallsNear: SegmentIndex;
  readonly props: readonly { readonly prop: Prop; readonly edges: readonly Segment[] }[];
}

export function outlineOf({ kind, at, turn }: Prop): Polygon {
  return turnedBox(at, PROP_SIZES[kind].length, PROP_SIZES[kind].width, turn);
}

export const survey = memoize(({ width, height, buildings, props }: Terrain): Survey => {
  const outlines = merge(buildings.flatMap(({ parts }) => parts.map(corners)));
  return {
    ground: prepareGround(width, height, [...outlines, ...props.map(outlineOf)], BASE_RADIUS),
    outlines,
    wallsNear: indexSegments(outlines.flatMap(edges)),
    props: props.map((prop) => ({ prop, edges: edges(outlineOf(prop)) })),
  };
});

export const EDGES = ['east', 'south', 'west', 'north'] as const;
export type Edge = (typeof EDGES)[number];

/** From the rim of a base centred on `at`. */
export function gapToBoardEdge({ width, height }: Terrain, edge: Edge, { x, y }: Point): number {
  return { east: width - x, south: height - y, west: x, north: y }[edge] - BASE_RADIUS;
}

export function headingTo(edge: Edge): number {
  return EDGES.indexOf(edge) * 90;
}

/** The middle of the street, `inset` from where it leaves the board. */
export function streetMouth({ width, height, crossing }: Terrain, edge: Edge, inset: number): Point {
  const [x, y] = [crossing.x + crossing.width / 2, crossing.y + crossing.height / 2];
  return {
    east: { x: width - inset, y },
    south: { x, y: height - inset },
    west: { x: inset, y },
    north: { x, y: inset },
  }[edge];
}
