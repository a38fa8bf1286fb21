import { must } from '../../core/index.ts';
import { ahead, bearing, CM, endOf, nearestRoom, rounded, within, type Point } from '../../geometry/index.ts';
import { findModel, officerOf, type Board } from '../board.ts';
import type { Subject } from '../missions/mission.ts';
import { gapBetween, type ModelId } from '../models.ts';
import { fieldFor, routeTo, routeToModel } from '../movement.ts';
import { knownBoard } from '../secrets.ts';
import type { Deed } from './action.ts';
import { ACTIONS, planOrder, type Order, type TargetedAction } from './orders.ts';

/** Where the active officer would have to stand to be that near, if there is a way there. */
export function placeNear(board: Board, subject: Subject, withinCm: number): Point | undefined {
  const officer = officerOf(board, must(board.turn).officer);
  const direct = routeToModel(board, officer, subject, Math.max(0, withinCm * CM - 2));
  // A barred door or a thing against a wall has no way to its middle.
  const side = rounded(
    ahead(subject.at, bearing(subject.at, officer.at), subject.radius + officer.radius + (withinCm * CM) / 2),
  );
  const spot = direct ? undefined : nearestRoom(fieldFor(board, officer), side);
  const route = direct ?? (spot && routeTo(board, officer, spot));
  return route && route.length > 1 ? endOf(route) : undefined;
}

function walkingIfNeeded<Here extends Order>(
  whole: Board,
  here: Here,
  subject: Subject | undefined,
  withinCm: number | undefined,
): Here {
  const board = knownBoard(whole);
  if (withinCm === undefined || !subject || planOrder(board, here).ok) return here;
  const { officer, moveLeft } = must(board.turn);
  const from =
    within(gapBetween(officerOf(board, officer), subject) - moveLeft, withinCm) &&
    placeNear(board, subject, withinCm);
  return from ? { ...here, from } : here;
}

/** The order that does this to that suspect, walking into range first if the turn's movement allows it. */
export function orderOn(board: Board, type: TargetedAction, id: ModelId): Order {
  return walkingIfNeeded(
    board,
    { type, target: id },
    findModel(knownBoard(board), id),
    ACTIONS[type].withinCm,
  );
}

/** The same, for a deed. */
export function orderFor(board: Board, { id, subject, withinCm = 0 }: Deed): Order {
  return walkingIfNeeded(board, { type: 'deed', deed: id }, subject, withinCm);
}
