import { must } from '@stakeout/rules/core';
import {
  fieldFor,
  foesInContact,
  placeNear,
  planOrder,
  runProblem,
  type Board,
  type Officer,
  type Order,
  type PlannedMove,
  type Subject,
} from '@stakeout/rules/department';
import { CM, distance, nearestRoom, type Point } from '@stakeout/rules/geometry';

/** A move that gets nowhere costs nothing, and so could be sent for ever. */
const LEAST_STEP = CM / 10;

export interface Pace {
  /** A run spends the action, so it is kept for what is further off than this. */
  readonly runBeyondCm?: number;
  readonly accepts?: (move: PlannedMove) => boolean;
}

export function canWalk(board: Board): boolean {
  return must(board.turn).moveLeft > 0;
}

/** Leaving a fight gives away a free attack. */
export function isEngaged(board: Board, officer: Officer): boolean {
  return foesInContact(board, officer).length > 0;
}

export function walkTo(
  board: Board,
  officer: Officer,
  to: Point | undefined,
  { runBeyondCm = 7, accepts = () => true }: Pace = {},
): Order | undefined {
  if (!to || !canWalk(board) || distance(to, officer.at) < LEAST_STEP) return undefined;
  const mayRun = distance(to, officer.at) > runBeyondCm * CM && runProblem(board, officer).ok;
  return (mayRun ? (['run', 'move'] as const) : (['move'] as const))
    .map((type): Order => ({ type, to }))
    .find((order) => {
      const plan = planOrder(board, order);
      return plan.ok && plan.move !== undefined && plan.move.cost >= LEAST_STEP && accepts(plan.move);
    });
}

/** To the nearest place to that point where there is room. */
export function walkTowards(board: Board, officer: Officer, at: Point, pace?: Pace): Order | undefined {
  return canWalk(board) ? walkTo(board, officer, nearestRoom(fieldFor(board, officer), at), pace) : undefined;
}

export function walkUpTo(
  board: Board,
  officer: Officer,
  subject: Subject,
  withinCm = 0,
  pace?: Pace,
): Order | undefined {
  return canWalk(board) ? walkTo(board, officer, placeNear(board, subject, withinCm), pace) : undefined;
}
