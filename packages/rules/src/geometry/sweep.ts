import { CM, type Point } from './points.ts';
import type { Segment } from './segments.ts';

/**
 * A segment that may come within `margin` of a line, and for which `test` holds. It starts at `from` and
 * stops at the first, where a tree of boxes would fetch all that lie in the box round the line.
 */
export type Sweep<Item = Segment> = (
  from: Point,
  to: Point,
  margin: number,
  test: (segment: Item) => boolean,
) => Item | undefined;

const CELL = 3 * CM;

interface Entry<Item> {
  readonly segment: Item;
  /** The last sweep that met it. */
  metBy: number;
}

/** Whatever lies beyond the grid counts as being in its outermost cells. */
export function sweepOver<Item extends Segment>(
  segments: readonly Item[],
  width: number,
  height: number,
): Sweep<Item> {
  if (segments.length === 0) return () => undefined;
  const side = Math.ceil(Math.max(width, height) / CELL);
  const cells: (Entry<Item>[] | undefined)[] = [];
  while (cells.length < side * side) cells.push(undefined);
  const cellAt = (length: number): number => Math.max(0, Math.min(side - 1, Math.floor(length / CELL)));

  /** Goes along the line's longer axis, `u`, and at each step across the other, `v`. */
  function firstInCells(
    from: Point,
    to: Point,
    margin: number,
    look: (cell: number) => Item | undefined,
  ): Item | undefined {
    const isWide = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
    const u0 = isWide ? from.x : from.y;
    const u1 = isWide ? to.x : to.y;
    const v0 = isWide ? from.y : from.x;
    const slope = ((isWide ? to.y : to.x) - v0) / (u1 - u0 || 1);
    const step = u1 < u0 ? -1 : 1;
    const end = cellAt(u1 + step * margin) + step;
    for (let u = cellAt(u0 - step * margin); u !== end; u += step) {
      const low = Math.max(Math.min(u0, u1), u === 0 ? -Infinity : u * CELL - margin);
      const high = Math.min(Math.max(u0, u1), u === side - 1 ? Infinity : (u + 1) * CELL + margin);
      const last = cellAt(v0 + ((slope < 0 ? low : high) - u0) * slope + margin);
      for (let v = cellAt(v0 + ((slope < 0 ? high : low) - u0) * slope - margin); v <= last; v += 1) {
        const found = look(isWide ? v * side + u : u * side + v);
        if (found) return found;
      }
    }
    return undefined;
  }

  for (const segment of segments) {
    const entry = { segment, metBy: 0 };
    // A margin of one allows for rounding.
    firstInCells(segment.a, segment.b, 1, (cell) => void (cells[cell] ??= []).push(entry));
  }

  let sweeps = 0;
  return (from, to, margin, test) => {
    const sweep = (sweeps += 1);
    return firstInCells(from, to, margin, (cell) => {
      const entries = cells[cell];
      if (!entries) return undefined;
      for (const entry of entries) {
        if (entry.metBy === sweep) continue;
        entry.metBy = sweep;
        if (test(entry.segment)) return entry.segment;
      }
      return undefined;
    });
  };
}
