import { memoize } from '../core/index.ts';
import type { Field, Ground } from './field.ts';
import type { Path } from './paths.ts';
import type { Point, Region } from './points.ts';

export interface Trip {
  readonly field: Field;
  readonly start: Point;
  readonly goal: Point;
  readonly limit: number;
}

const TRIPS_KEPT = 16;
const tripsOver = memoize<Ground, { readonly trip: Trip; readonly path: Path | undefined }[]>(() => []);

function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

function isSameRegion(a: Region, b: Region | undefined): boolean {
  if (!b) return false;
  if ('radius' in a) return 'radius' in b && a.radius === b.radius && isSamePoint(a.at, b.at);
  return !('radius' in b) && a.width === b.width && a.height === b.height && isSamePoint(a, b);
}

function areSame(a: readonly Region[], b: readonly Region[]): boolean {
  return a.length === b.length && a.every((region, index) => isSameRegion(region, b[index]));
}

/** One move is planned many times: as a walk and a run, to judge it, to carry it out, and after each prompt. */
export function recall(trip: Trip, find: (trip: Trip) => Path | undefined): Path | undefined {
  const { field, start, goal, limit } = trip;
  const recent = tripsOver(field.ground);
  const known = recent.find(
    ({ trip: other }) =>
      other.limit === limit &&
      isSamePoint(other.start, start) &&
      isSamePoint(other.goal, goal) &&
      areSame(other.field.bases, field.bases) &&
      areSame(other.field.difficult, field.difficult),
  );
  if (known) return known.path;
  const path = find(trip);
  if (recent.unshift({ trip, path }) > TRIPS_KEPT) recent.pop();
  return path;
}
