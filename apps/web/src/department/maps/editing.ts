import { minBy, must } from '@stakeout/rules/core';
import {
  anchorsOf,
  boundsOf,
  carried,
  distanceToPiece,
  PROP_SIZES,
  PROPS,
  type Blueprint,
  type Piece,
} from '@stakeout/rules/department';
import {
  ahead,
  bearing,
  CM,
  corners,
  distance,
  distanceTo,
  nearestOn,
  rounded,
  type Point,
} from '@stakeout/rules/geometry';

export type Tool = 'select' | 'building' | 'wall' | 'door' | 'window' | 'cover' | 'patch' | 'crowd';

const GRID = CM / 4;
const SMALLEST_BUILDING = 4 * CM;
const DOORWAY = 3.2 * CM;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

function stepped(value: number, step: number): number {
  return Math.round(value / step) * step;
}

function onBoard({ width, height }: Blueprint, { x, y }: Point): Point {
  return rounded({ x: clamp(x, 0, width), y: clamp(y, 0, height) });
}

/** To the end of another line within reach, so that walls join without a slit, and otherwise to a fine grid. */
export function snapped(map: Blueprint, at: Point, reach: number, except: string): Point {
  const ends = Object.entries(map.pieces).flatMap(([id, piece]) =>
    piece.type === 'line' && id !== except
      ? [piece.a, piece.b].filter((end) => distance(end, at) <= reach)
      : [],
  );
  return (
    minBy(ends, (end) => distance(end, at)) ??
    onBoard(map, { x: stepped(at.x, GRID), y: stepped(at.y, GRID) })
  );
}

/** Small things win over the large ones that they lie on, and a door over its wall. */
export function pieceAt({ pieces }: Blueprint, at: Point, reach: number): string | undefined {
  const depth = (piece: Piece): number =>
    piece.type === 'line' ? (piece.kind === 'wall' ? 0.5 : 0) : piece.type === 'cover' ? 0.6 : 1;
  const near = Object.entries(pieces).filter(([, piece]) => distanceToPiece(piece, at) <= reach);
  return minBy(near.toReversed(), ([, piece]) => distanceToPiece(piece, at) + depth(piece) * reach)?.[0];
}

/** It stops at the board's edge. */
export function shifted({ width, height }: Blueprint, piece: Piece, by: Point): Piece {
  const anchors = anchorsOf(piece);
  const limited = (axis: keyof Point, end: number): number => {
    const places = anchors.map((at) => at[axis]);
    return clamp(stepped(by[axis], GRID), -Math.min(...places), end - Math.max(...places));
  };
  const [east, south] = [limited('x', width), limited('y', height)];
  return carried(piece, ({ x, y }) => ({ x: x + east, y: y + south }));
}

/** A crowd has none: the rules fix its size. */
export function handlesOf(piece: Piece): readonly Point[] {
  switch (piece.type) {
    case 'line':
      return [piece.a, piece.b];
    case 'building':
      return corners(boundsOf(piece));
    case 'cover':
      return [ahead(piece.at, piece.turn, (PROPS[piece.kind].length * (piece.size ?? 100)) / 200)];
    case 'patch':
      return [ahead(piece.at, 0, piece.radius)];
    case 'crowd':
      return [];
  }
}

/** The piece with one of its handles dragged to a point. */
export function reshaped(map: Blueprint, piece: Piece, handle: number, to: Point): Piece {
  switch (piece.type) {
    case 'line': {
      const line = { ...piece, ...(handle === 0 ? { a: to } : { b: to }) };
      return distance(line.a, line.b) > 0 ? line : piece;
    }
    case 'building': {
      const [held, fixed] = [must(handlesOf(piece)[handle]), must(handlesOf(piece)[(handle + 2) % 4])];
      const stretch = (axis: keyof Point, at: Point): number => {
        const wanted = to[axis] - fixed[axis];
        const side = (Math.sign(wanted) || 1) * Math.max(SMALLEST_BUILDING, Math.abs(wanted));
        return fixed[axis] + ((at[axis] - fixed[axis]) * side) / (held[axis] - fixed[axis] || 1);
      };
      return shifted(
        map,
        carried(piece, (at) => ({ x: stretch('x', at), y: stretch('y', at) })),
        { x: 0, y: 0 },
      );
    }
    case 'cover': {
      const size = stepped((200 * distance(piece.at, to)) / PROPS[piece.kind].length, 25);
      const turn = stepped(bearing(piece.at, to), 15) % 360;
      return { ...piece, turn, size: clamp(size, PROP_SIZES.min, PROP_SIZES.max) };
    }
    case 'patch':
      return { ...piece, radius: clamp(Math.round(distance(piece.at, to)), CM, 10 * CM) };
    case 'crowd':
      return piece;
  }
}

/** For the keyboard: the far corner or the end is moved by a step. */
export function stretched(map: Blueprint, piece: Piece, by: Point): Piece {
  const handles = handlesOf(piece);
  const handle = Math.min(2, handles.length - 1);
  const at = handles[handle];
  // Cover changes in steps of a quarter of its length, so a small step would be rounded away.
  const scale = piece.type === 'cover' ? 2 : 1;
  return at
    ? reshaped(map, piece, handle, onBoard(map, { x: at.x + scale * by.x, y: at.y + scale * by.y }))
    : piece;
}

/** What a tool makes with a drag from one point to another, or with a tap when there is no `to`. */
export function made(map: Blueprint, tool: Exclude<Tool, 'select'>, from: Point, to?: Point): Piece {
  const dragged = (piece: Piece, handle: number): Piece =>
    to ? reshaped(map, piece, handle, to) : shifted(map, piece, { x: 0, y: 0 });
  switch (tool) {
    case 'building':
      return dragged({ type: 'building', name: '', parts: [{ ...from, width: 8 * CM, height: 8 * CM }] }, 2);
    case 'cover':
      return dragged({ type: 'cover', kind: 'car', at: from, turn: 0 }, 0);
    case 'patch':
      return dragged({ type: 'patch', kind: 'rubble', at: from, radius: 2 * CM }, 0);
    case 'crowd':
      return { type: 'crowd', at: to ?? from };
    default:
      return to || tool === 'wall'
        ? dragged({ type: 'line', kind: tool, a: from, b: { x: from.x + 6 * CM, y: from.y } }, 1)
        : setIntoWall(map, tool, from);
  }
}

function setIntoWall(map: Blueprint, kind: 'door' | 'window', at: Point): Piece {
  const walls = Object.values(map.pieces)
    .filter((piece) => piece.type === 'line')
    .filter((line) => line.kind === 'wall' && distanceTo(line, at) <= 2 * CM);
  const wall = minBy(walls, (each) => distanceTo(each, at));
  const [middle, turn] = wall ? [nearestOn(wall, at), bearing(wall.a, wall.b)] : [at, 0];
  const end = (side: number): Point => onBoard(map, ahead(middle, turn, (side * DOORWAY) / 2));
  return { type: 'line', kind, a: end(-1), b: end(1) };
}
