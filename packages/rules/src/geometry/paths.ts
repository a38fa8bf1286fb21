import { must, sum } from '../core/index.ts';
import type { Field } from './field.ts';
import { between, chord, distance, rounded, stretchIn, type Disc, type Point } from './points.ts';
import type { Segment } from './segments.ts';

/** The points that a base's centre passes through, starting where it stands. */
export type Path = readonly Point[];

export function legs(path: Path): Segment[] {
  return path.slice(1).map((b, index) => ({ a: must(path[index]), b }));
}

export function endOf(path: Path): Point {
  return must(path.at(-1), 'end of path');
}

export function lengthOf(path: Path): number {
  return sum(legs(path).map(({ a, b }) => distance(a, b)));
}

export function legCost({ difficult }: Field, from: Point, to: Point): number {
  let factor = 1;
  for (const region of difficult) {
    const inside = stretchIn(from, to, region);
    if (inside) factor += inside[1] - inside[0];
  }
  return distance(from, to) * factor;
}

export function costOf(field: Field, path: Path): number {
  return Math.round(sum(legs(path).map(({ a, b }) => legCost(field, a, b))));
}

/** The share of a straight line that `budget` pays for. */
export function affordableShare({ difficult }: Field, from: Point, to: Point, budget: number): number {
  const stretches = difficult
    .map((region) => stretchIn(from, to, region))
    .filter((stretch) => stretch !== undefined)
    .toSorted((a, b) => a[0] - b[0]);
  let share = budget / (distance(from, to) || 1);
  for (const [enter, leave] of stretches) {
    if (share > enter) share -= Math.min(leave - enter, (share - enter) / 2);
  }
  return Math.min(1, share);
}

/** Ends the path on the first leg for which `stopAt` gives a share below 1. */
function cut(path: Path, stopAt: (leg: Segment) => number): Path {
  for (const [index, leg] of legs(path).entries()) {
    const share = stopAt(leg);
    if (share >= 1) continue;
    const stop = rounded(between(leg.a, leg.b, share));
    return distance(stop, leg.a) === 0 ? path.slice(0, index + 1) : [...path.slice(0, index + 1), stop];
  }
  return path;
}

export function cutToBudget(field: Field, path: Path, budget: number): Path {
  let left = budget;
  return cut(path, ({ a, b }) => {
    const share = affordableShare(field, a, b, Math.max(0, left));
    left -= legCost(field, a, b);
    return share;
  });
}

/** Stops the path where the centre first enters any of the discs. */
export function cutOnEntering(path: Path, discs: readonly Disc[]): Path {
  return cut(path, ({ a, b }) => Math.min(1, ...discs.map((disc) => chord(a, b, disc)?.[0] ?? 1)));
}

/** The last `length` of the path, walked backwards from its end. */
export function lastStretch(path: Path, length: number): Path {
  return cutToLength(path.toReversed(), length);
}

export function cutToLength(path: Path, length: number): Path {
  let left = length;
  return cut(path, ({ a, b }) => {
    const share = left / distance(a, b);
    left -= distance(a, b);
    return share;
  });
}
