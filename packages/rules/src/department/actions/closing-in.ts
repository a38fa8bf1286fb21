import { must, sortBy } from '../../core/index.ts';
import { CM, distance, endOf, ring, within, type Point } from '../../geometry/index.ts';
import { findModel, officerOf, type Board } from '../board.ts';
import { gapBetween, type ModelId } from '../cast/models.ts';
import { routeToModel, routeToNearest } from '../ground/movement.ts';
import type { Deed, Subject } from '../play.ts';
import { knownBoard } from '../secrets.ts';
import { hasFloors } from '../ground/terrain.ts';
import type { Order, TargetedAction } from './order-kinds.ts';
import { planOrder } from './orders.ts';
import { actionOf } from './targeted.ts';

/** Where the active officer would have to stand to be that near, if there is a way there. */
export function placeNear(board: Board, subject: Subject, withinCm: number): Point | undefined {
  const officer = officerOf(board, must(board.turn).officer);
  const direct = routeToModel(board, officer, subject, Math.max(0, withinCm * CM - 2));
  // A barred door or a thing against a wall has no way to its middle.
  const around = ring({ at: subject.at, radius: subject.radius + officer.radius + withinCm * CM * 0.8 }, 16);
  // In the lab it is nearly always a packed stairwell that is in the way, and a search that fails is the slowest kind.
  const isHopeless = hasFloors(board.terrain) && !board.terrain.doors.some(({ id }) => id === subject.id);
  const sides = isHopeless ? sortBy(around, (at) => distance(at, officer.at)).slice(0, 1) : around;
  const route = direct ?? routeToNearest(board, officer, sides);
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
    actionOf(board, type).withinCm,
  );
}

/** The same, for a deed. */
export function orderFor(board: Board, { id, subject, withinCm = 0 }: Deed): Order {
  return walkingIfNeeded(board, { type: 'deed', deed: id }, subject, withinCm);
}
