import { memoize, range } from '../../core/index.ts';
import {
  bearing,
  between,
  canStand,
  CM,
  costOf,
  cutOnEntering,
  distance,
  distanceToRegion,
  endOf,
  findPath,
  lastStretch,
  legs,
  lengthOf,
  nearestFirst,
  stretchIn,
  TOLERANCE,
  within,
  type Disc,
  type Field,
  type Path,
  type Point,
} from '../../geometry/index.ts';
import { allModels, doorState, type Board } from '../board.ts';
import { solidSites } from '../combat/cover.ts';
import { regionOf } from '../staging/crowds.ts';
import { inContact, isSecret, type Model } from '../cast/models.ts';
import { levelAt, streetOf } from './survey.ts';
import type { Door, Patch } from './terrain.ts';
import { hasTrait } from '../cast/traits.ts';
import { localRulesOf } from '../missions/local-rules.ts';

export const STANDING_UP = 2 * CM;
/** Wide enough to stop any base in the doorway. */
const DOOR_STOP = CM / 2;

interface Exceptions {
  readonly except?: { readonly id: string };
  /** A fire or a pool that holds this point is not steered round. */
  readonly into?: Point | 'anything';
  /** The models that are in the way, instead of all those in view. */
  readonly among?: readonly Model[];
}

/** Whoever is finding a way, or a place. */
type Mover = Pick<Model, 'at'> & Partial<Pick<Model, 'id' | 'side' | 'profile' | 'radius'>>;

export const doorStopsAt = memoize(({ a, b }: Door): readonly Disc[] => {
  const gaps = Math.max(4, Math.floor(distance(a, b) / CM));
  return range(1, gaps - 1).map((stop) => ({ at: between(a, b, stop / gaps), radius: DOOR_STOP }));
});

export function doorStops(board: Board, mover: Mover | undefined): Disc[] {
  const isShutOut = mover?.id !== undefined && localRulesOf(board).isShutOut?.(board, mover.id) === true;
  const discs: Disc[] = [];
  for (const door of board.terrain.doors) {
    const state = doorState(board, door);
    const stops =
      isShutOut ||
      state === 'locked' ||
      state === 'barred' ||
      (state === 'guarded' && mover?.side !== 'suspect');
    if (stops) discs.push(...doorStopsAt(door));
  }
  return discs;
}

/** Every base in view is in the way (H-1). A hidden suspect or rival never bends anyone's path, which would give them away. */
export function fieldFor(board: Board, mover?: Mover, { except, into, among }: Exceptions = {}): Field {
  const { terrain } = board;
  const level = mover ? levelAt(terrain, mover.at) : streetOf(terrain);
  const isHere = ({ at }: Disc): boolean => levelAt(terrain, at) === level;
  // Floors lie too far apart for anything on one to touch a base on another.
  const isOnFloor = level.area !== undefined && level.heightCm === 0;
  const bases: Disc[] = [];
  const add = (thing: Disc & { readonly id: string }): void => {
    if (thing.id !== except?.id && (!isOnFloor || isHere(thing))) bases.push(thing);
  };
  for (const model of among ?? allModels(board))
    if (model.id !== mover?.id && model.condition !== 'escaped' && (among || !isSecret(model))) add(model);
  for (const site of solidSites(board)) add(site);
  const patches = terrain.patches.filter(isHere);
  const isAvoided = (patch: Patch): boolean =>
    patch.kind !== 'rubble' &&
    into !== 'anything' &&
    !(into && distanceToRegion(patch, into) === 0) &&
    !(mover?.radius && within(distanceToRegion(patch, mover.at) - mover.radius, 0));
  for (const stop of doorStops(board, mover)) if (isHere(stop)) bases.push(stop);
  for (const { at, radius } of patches.filter(isAvoided)) bases.push({ at, radius: radius + CM / 10 });
  const isStreetwise = mover?.profile && hasTrait({ profile: mover.profile }, 'born-on-the-streets');
  return {
    ground: level.ground,
    bases,
    difficult: [
      ...patches.filter(({ kind }) => kind === 'water' || (kind === 'rubble' && !isStreetwise)),
      ...(isStreetwise || level.heightCm > 0 ? [] : board.crowds.map(regionOf)),
    ],
  };
}

/** The field for a model that is put down at `at`, on whatever level that is. */
export function fieldAt(board: Board, at: Point, model?: Model): Field {
  return fieldFor(board, { at, id: model?.id, side: model?.side });
}

export function fullMove(model: Model): number {
  return model.profile.moveCm * CM - (model.side === 'suspect' && model.stoodUp ? STANDING_UP : 0);
}

function isOnOneLevel({ terrain }: Board, a: Point, b: Point): boolean {
  return levelAt(terrain, a) === levelAt(terrain, b);
}

export function routeTo(board: Board, mover: Model, to: Point, limit?: number): Path | undefined {
  const field = fieldFor(board, mover, { into: to });
  return canStand(field, to) ? findPath(field, mover.at, to, limit) : undefined;
}

/** The way to a model or a thing, stopping `shortBy` from its edge. */
export function routeToModel(
  board: Board,
  mover: Model,
  target: Disc & { readonly id: string },
  shortBy = 0,
): Path | undefined {
  if (inContact(mover, target)) return [mover.at];
  if (!isOnOneLevel(board, mover.at, target.at)) return undefined;
  const path = findPath(fieldFor(board, mover, { except: target, into: target.at }), mover.at, target.at);
  return path && cutOnEntering(path, [{ at: target.at, radius: mover.radius + target.radius + shortBy + 1 }]);
}

/** The way to whichever of the spots is cheapest to reach. `accept` is asked only of those that could be. */
export function routeToNearest(
  board: Board,
  mover: Model,
  spots: readonly Point[],
  accept: (spot: Point) => boolean = () => true,
): Path | undefined {
  const field = fieldFor(board, mover);
  let best: Path | undefined;
  let cheapest = Infinity;
  const cutOff: Point[] = [];
  for (const spot of nearestFirst(spots, mover.at)) {
    // Someone who is shut in would otherwise search their whole cell for every spot on the board.
    if (distance(mover.at, spot) > cheapest || (!best && cutOff.length > 6)) break;
    if (!canStand(field, spot) || !accept(spot)) continue;
    // A search that fails is the slowest kind, and whatever is a step from a spot that is cut off is so too.
    const isCutOff = cutOff.some((other) => findPath(field, spot, other, 4 * CM));
    const path = isCutOff ? undefined : findPath(field, mover.at, spot, cheapest);
    if (path) [best, cheapest] = [path, costOf(field, path) - 1];
    else if (!best) cutOff.push(spot);
  }
  return best;
}

/** The model at the end of the path, facing the way it was going. */
export function movedAlong<Walker extends Model>(mover: Walker, path: Path): Walker {
  const last = legs(path).at(-1);
  return last ? { ...mover, at: endOf(path), facing: bearing(last.a, last.b) } : mover;
}

/** Actions and Combat: Charging. The last 2 cm must be straight and the last 3 cm on clear ground. */
export function earnsChargeBonus(field: Field, path: Path): boolean {
  const lastTwo = lastStretch(path, 2 * CM);
  const straight =
    lengthOf(lastTwo) >= 2 * CM - TOLERANCE && distance(endOf(lastTwo), endOf(path)) >= lengthOf(lastTwo) - 1;
  return (
    straight &&
    legs(lastStretch(path, 3 * CM)).every(
      ({ a, b }) => !field.difficult.some((region) => stretchIn(a, b, region)),
    )
  );
}
