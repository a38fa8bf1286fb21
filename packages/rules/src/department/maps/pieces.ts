import {
  between,
  CM,
  contains,
  distanceTo,
  distanceToRegion,
  rounded,
  type Point,
  type Rect,
  type Segment,
} from '../../geometry/index.ts';
import { spanning } from '../boards/shapes.ts';
import { CROWD_RADIUS, outlineOf, type Building, type Patch, type Prop } from '../ground/terrain.ts';

/** Every kind but a wall makes its own gap in any wall that it lies along. */
export const LINES = {
  wall: 'Wall',
  door: 'Door',
  'open-door': 'Open door',
  'locked-door': 'Locked door',
  window: 'Window',
  opening: 'Opening',
} as const;
export type LineKind = keyof typeof LINES;

export interface Line extends Segment {
  readonly type: 'line';
  readonly kind: LineKind;
}

/** One thing that the board editor can pick up. */
export type Piece =
  | Line
  | (Building & { readonly type: 'building' })
  | (Prop & { readonly type: 'cover' })
  | (Patch & { readonly type: 'patch' })
  | { readonly type: 'crowd'; readonly at: Point };

export function boundsOf({ parts }: Building): Rect {
  return spanning(
    { x: Math.min(...parts.map(({ x }) => x)), y: Math.min(...parts.map(({ y }) => y)) },
    {
      x: Math.max(...parts.map(({ x, width }) => x + width)),
      y: Math.max(...parts.map(({ y, height }) => y + height)),
    },
  );
}

/** The piece with each of its points taken somewhere else. Cover, ground and crowds keep their size. */
export function carried(piece: Piece, carry: (at: Point) => Point): Piece {
  const to = (at: Point): Point => rounded(carry(at));
  if (piece.type === 'line') return { ...piece, a: to(piece.a), b: to(piece.b) };
  if (piece.type !== 'building') return { ...piece, at: to(piece.at) };
  const { parts, roof } = piece;
  return {
    ...piece,
    parts: parts.map(({ x, y, width, height }) =>
      spanning(to({ x, y }), to({ x: x + width, y: y + height })),
    ),
    ...(roof?.ladder && { roof: { ...roof, ladder: to(roof.ladder) } }),
  };
}

/** The points of a piece that have to stay on the board. */
export function anchorsOf(piece: Piece): Point[] {
  if (piece.type === 'line') return [piece.a, piece.b];
  if (piece.type !== 'building') return [piece.at];
  const { x, y, width, height } = boundsOf(piece);
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

/** 0 on the piece itself. */
export function distanceToPiece(piece: Piece, at: Point): number {
  switch (piece.type) {
    case 'line':
      return distanceTo(piece, at);
    case 'building':
      return Math.min(...piece.parts.map((part) => distanceToRegion(part, at)));
    case 'cover':
      return contains(outlineOf(piece), at) ? 0 : distanceToRegion({ at: piece.at, radius: CM / 2 }, at);
    case 'patch':
      return distanceToRegion(piece, at);
    case 'crowd':
      return distanceToRegion({ at: piece.at, radius: CROWD_RADIUS }, at);
  }
}

/** The part of a segment between two shares of its length. */
export function stretchOf({ a, b }: Segment, from: number, to: number): Segment {
  return { a: between(a, b, from), b: between(a, b, to) };
}
