import { memoize } from '../../core/index.ts';
import {
  distanceTo,
  hasClearLine,
  isInFront,
  sweepOver,
  within,
  type Point,
  type Screen,
} from '../../geometry/index.ts';
import { allModels, baseAt, doorState, type Board } from '../board.ts';
import { areFoes, gapBetween, isFabricant, isStanding, type Model } from '../cast/models.ts';
import { levelAt, survey } from './survey.ts';
import type { Door, Terrain } from './terrain.ts';
import { localRulesOf } from '../missions/local-rules.ts';

/** Whoever stands in a doorway holds the door open. */
function isShut(board: Board, door: Door, a: Point, b: Point): boolean {
  const state = doorState(board, door);
  return (
    state !== 'open' &&
    state !== 'shattered' &&
    [a, b].every((at) => distanceTo(door, at) >= board.terrain.baseRadius / 2)
  );
}

const doorsOf = memoize(({ doors, width, height }: Terrain) => sweepOver(doors, width, height));

/** From a roof, one sees over all that is no higher (H-9). */
export function wallsBetween(board: Board, a: Point, b: Point): Screen {
  const { terrain } = board;
  const height = Math.max(levelAt(terrain, a).heightCm, levelAt(terrain, b).heightCm);
  const [someWall, someDoor] = [survey(terrain).wallsAbove(height).someSide, doorsOf(terrain)];
  return (from, to, cuts) =>
    someWall(from, to, 1, cuts) !== undefined ||
    (height === 0 && someDoor(from, to, 1, (door) => cuts(door) && isShut(board, door, a, b)) !== undefined);
}

/** Only walls and doors block sight; crowds and low cover never do. */
export function hasLineOfSight(board: Board, a: Point, b: Point): boolean {
  return hasClearLine(baseAt(board, a), baseAt(board, b), { screen: wallsBetween(board, a, b) });
}

/** Actions and Combat: Facing. */
export function allRoundSenseCm(board: Board, model: Model): number {
  if (localRulesOf(board).isDeafening?.(board, model.at)) return 0;
  return isFabricant(model) ? 6 : 4;
}

/** Whether the viewer would see a model there that was not hiding. */
export function canSee(board: Board, viewer: Model, { at }: { readonly at: Point }): boolean {
  const inArc =
    isInFront(viewer.at, viewer.facing, baseAt(board, at)) ||
    within(gapBetween(viewer, { at }), allRoundSenseCm(board, viewer));
  return inArc && hasLineOfSight(board, viewer.at, at);
}

/** Actions and Combat: Seeing Targets. Enemy bases block a shot, but not hidden ones, or a refusal would betray them. */
export function hasLineOfFire(board: Board, shooter: Model, target: Model): boolean {
  const discs = allModels(board).filter(
    (model) => areFoes(shooter, model) && model.id !== target.id && isStanding(model) && !model.hidden,
  );
  return hasClearLine(shooter, target, { screen: wallsBetween(board, shooter.at, target.at), discs });
}
