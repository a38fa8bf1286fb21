import { sortBy } from '../core/index.ts';
import {
  bearing,
  canStand,
  chord,
  CM,
  costOf,
  cutOnEntering,
  distance,
  endOf,
  findPath,
  lastStretch,
  legs,
  lengthOf,
  TOLERANCE,
  type Field,
  type Path,
  type Point,
} from '../geometry/index.ts';
import { allModels, crowdAt, inContact, isHiddenSuspect, type Board, type Model } from './board.ts';
import { BASE_RADIUS, survey } from './terrain.ts';
import { TRAITS } from './traits.ts';

/** Every base in view is in the way (H-1). A hidden suspect never bends anyone's path, which would give them away. */
export function fieldFor(board: Board, mover?: Model, except?: Model): Field {
  const inTheWay = allModels(board).filter(
    (model) =>
      model.id !== mover?.id &&
      model.id !== except?.id &&
      model.condition !== 'escaped' &&
      !isHiddenSuspect(model),
  );
  const ignoresCrowds = mover?.profile.traits.some((id) => TRAITS[id].ignoresCrowds);
  return {
    ground: survey(board.terrain).ground,
    bases: inTheWay.map(({ at }) => ({ at, radius: BASE_RADIUS })),
    difficult: ignoresCrowds ? [] : board.crowds.map(crowdAt),
  };
}

export function fullMove({ profile }: Model): number {
  return profile.moveCm * CM;
}

export function routeTo(board: Board, mover: Model, to: Point, limit?: number): Path | undefined {
  const field = fieldFor(board, mover);
  return canStand(field, to) ? findPath(field, mover.at, to, limit) : undefined;
}

/** The way to a model, stopping `shortBy` from its base. */
export function routeToModel(board: Board, mover: Model, target: Model, shortBy = 0): Path | undefined {
  if (inContact(mover, target)) return [mover.at];
  const path = findPath(fieldFor(board, mover, target), mover.at, target.at);
  return path && cutOnEntering(path, [{ at: target.at, radius: 2 * BASE_RADIUS + shortBy + 1 }]);
}

/** The way to whichever of the spots is cheapest to reach within `limit`. */
export function routeToNearest(
  board: Board,
  mover: Model,
  spots: readonly Point[],
  limit = Infinity,
): Path | undefined {
  const field = fieldFor(board, mover);
  let best: Path | undefined;
  let cheapest = limit;
  for (const spot of sortBy(spots, (at) => distance(mover.at, at))) {
    if (distance(mover.at, spot) > cheapest) break;
    const path = canStand(field, spot) ? findPath(field, mover.at, spot, cheapest) : undefined;
    if (path) [best, cheapest] = [path, costOf(field, path) - 1];
  }
  return best;
}

/** The model at the end of the path, facing the way it was going. */
export function movedAlong<Mover extends Model>(mover: Mover, path: Path): Mover {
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
    legs(lastStretch(path, 3 * CM)).every(({ a, b }) => !field.difficult.some((crowd) => chord(a, b, crowd)))
  );
}
