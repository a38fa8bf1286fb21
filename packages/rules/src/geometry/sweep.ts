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

/** Whatever lies beyond the grid counts as being in its outermost cells. */
export function sweepOver<Item extends Segment>(
  segments: readonly Item[],
  width: number,
  height: number,
): Sweep<Item> {
  if (segments.length === 0) return () => undefined;
  const side = Math.ceil(Math.max(width, height) / CELL);
  const cellAt = (length: number): number =>
    length <= 0 ? 0 : length >= side * CELL ? side - 1 : (length / CELL) | 0;
  // Each cell is a chain of entries, from 1. An array for each would take several times as long to fill.
  const firsts = new Int32Array(side * side);
  const nexts = [0];
  const owners = [0];
  /** The last sweep that met each segment. */
  const metBy = new Float64Array(segments.length);

  for (let owner = segments.length - 1; owner >= 0; owner -= 1) {
    const { a, b } = segments[owner] as Item;
    // It goes into the cells under a row of boxes, each with a margin of one to allow for rounding.
    const boxes = Math.ceil(Math.min(Math.abs(b.x - a.x), Math.abs(b.y - a.y)) / CELL) || 1;
    const across = (b.x - a.x) / boxes;
    const down = (b.y - a.y) / boxes;
    for (let box = 0; box < boxes; box += 1) {
      const left = a.x + box * across + Math.min(0, across);
      const top = a.y + box * down + Math.min(0, down);
      for (let row = cellAt(top - 1); row <= cellAt(top + Math.abs(down) + 1); row += 1)
        for (let column = cellAt(left - 1); column <= cellAt(left + Math.abs(across) + 1); column += 1) {
          nexts.push(firsts[row * side + column] as number);
          firsts[row * side + column] = owners.push(owner) - 1;
        }
    }
  }

  let sweeps = 0;
  // It goes along the line's longer axis, `u`, and at each step across the other, `v`.
  return (from, to, margin, test) => {
    const sweep = (sweeps += 1);
    const isWide = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
    const u0 = isWide ? from.x : from.y;
    const u1 = isWide ? to.x : to.y;
    const v0 = isWide ? from.y : from.x;
    const slope = ((isWide ? to.y : to.x) - v0) / (u1 - u0 || 1);
    const step = u1 < u0 ? -1 : 1;
    const least = u1 < u0 ? u1 : u0;
    const most = u1 < u0 ? u0 : u1;
    const end = cellAt(u1 + step * margin) + step;
    for (let u = cellAt(u0 - step * margin); u !== end; u += step) {
      const near = u * CELL - margin;
      const far = (u + 1) * CELL + margin;
      const low = u === 0 || near < least ? least : near;
      const high = u === side - 1 || far > most ? most : far;
      const last = cellAt(v0 + ((slope < 0 ? low : high) - u0) * slope + margin);
      for (let v = cellAt(v0 + ((slope < 0 ? high : low) - u0) * slope - margin); v <= last; v += 1) {
        for (let entry = firsts[isWide ? v * side + u : u * side + v]; entry; entry = nexts[entry]) {
          const owner = owners[entry] as number;
          if (metBy[owner] === sweep) continue;
          metBy[owner] = sweep;
          if (test(segments[owner] as Item)) return segments[owner];
        }
      }
    }
    return undefined;
  };
}
