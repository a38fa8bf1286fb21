import type { Procedure } from '../../core/index.ts';
import {
  bearing,
  CM,
  cutOnEntering,
  cutToBudget,
  distance,
  findPath,
  runBlindly,
  type Path,
  type Point,
} from '../../geometry/index.ts';
import { allModels, suspectOf } from '../board.ts';
import type { ModelId } from '../cast/models.ts';
import { fieldFor } from '../ground/movement.ts';
import { rollRunningDistance } from '../ground/running.ts';
import { walk } from '../ground/walking.ts';
import type { BoardPlay } from '../play.ts';

/** Enough to get round a building, or in by its far door. */
const LONGEST_DETOUR = 60 * CM;

/**
 * A run at a model or a place, for suspects who come in numbers. They steer round only the bases that they
 * could reach this turn, which keeps the search short, and with no way through they press on blindly.
 */
export function* rush(
  play: BoardPlay,
  id: ModelId,
  goal: { readonly at: Point; readonly id?: ModelId },
): Procedure<Path> {
  const allowance = yield* rollRunningDistance(play, id);
  const suspect = suspectOf(play.world, id);
  const { at, radius } = suspect;
  const near = allModels(play.world).filter(
    (model) => model.id !== goal.id && distance(model.at, at) <= allowance + 2 * radius,
  );
  const models = Object.fromEntries(near.map((model) => [model.id, model]));
  const field = fieldFor({ ...play.world, models }, suspect, { into: goal.at });
  const route =
    findPath(field, at, goal.at, distance(at, goal.at) + LONGEST_DETOUR) ??
    runBlindly(field, at, bearing(at, goal.at), Math.min(allowance, distance(at, goal.at)));
  const stopping = goal.id ? [{ at: goal.at, radius: 2 * radius + 1 }] : [];
  const path = cutToBudget(field, cutOnEntering(route, stopping), allowance);
  yield* walk(play, id, path);
  return path;
}
