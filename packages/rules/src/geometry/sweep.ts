import { CM, type Point } from './points.ts';
import type { Segment } from './segments.ts';

/**
 * Whether `test` holds for any segment that may come within `margin` of a line. It starts at `from` and
 * stops at the first that does, where a tree of boxes would fetch all that lie in the box round the line.
 */
export type Sweep<Item = Segment> = (
  from: Point,
  to: Point,
  margin: number,
  test: (segment: Item) => boolean,
) => boolean;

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
  if (segments.length === 0) return () => false;
  const side = Math.ceil(Math.max(width, height) / CELL);
  const cells = Array.from<Entry<Item>[] | undefined>({ length: side * side });
  const cellAt = (length: number): number => Math.max(0, Math.min(side - 1, Math.floor(length / CELL)));

  /** Goes along the line's longer axis, `u`, and at each step across the other, `v`. */
  function someCell(from: Point, to: Point, margin: number, test: (cell: number) => boolean): boolean {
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
      for (let v = cellAt(v0 + ((slope < 0 ? high : low) - u0) * slope - margin); v <= last; v += 1)
        if (test(isWide ? v * side + u : u * side + v)) return true;
    }
    return false;
  }

  for (const segment of segments) {
    const entry = { segment, metBy: 0 };
    // A margin of one allows for rounding.
    someCell(segment.a, segment.b, 1, (cell) => {
      (cells[cell] ??= []).push(entry);
      return false;
    });
  }

  let sweeps = 0;
  return (from, to, margin, test) => {
    const sweep = (sweeps += 1);
    return someCell(from, to, margin, (cell) => {
      const entries = cells[cell];
      if (!entries) return false;
      for (const entry of entries) {
        if (entry.metBy === sweep) continue;
        entry.metBy = sweep;
        if (test(entry.segment)) return true;
      }
      return false;
    });
  };
}
