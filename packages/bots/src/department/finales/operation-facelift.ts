import { must, sortBy } from '@stakeout/rules/core';
import {
  chanceOfPlan,
  deductionDeadline,
  gapBetween,
  guestsToQuestion,
  inquiryOf,
  officers,
  orderOn,
  planOrder,
  skillProblem,
  unmaskedChristian,
  type Board,
  type Officer,
  type Order,
  type Suspect,
} from '@stakeout/rules/department';
import { bestAttack, closeIn, search } from '../fighting.ts';
import { bestExtraDice, firstOf } from '../orders.ts';
import type { Playbook } from '../playbook.ts';

/** Below this, questioning a guest does more good than a Deduction. */
const WORTH_A_GUESS = 0.35;

function atBestOdds(board: Board, officer: Officer, order: Order, least = 0): Order | undefined {
  const plan = planOrder(board, order);
  if (!plan.ok) return undefined;
  const extraDice = bestExtraDice(officer, plan);
  return (chanceOfPlan(plan, extraDice) ?? 0) >= least ? { ...order, extraDice } : undefined;
}

/** Nearest first, but a guest whom a colleague is nearer to can wait. */
function roundsOf(board: Board, officer: Officer): Suspect[] {
  const others = officers(board).filter(({ id }) => id !== officer.id);
  return sortBy(guestsToQuestion(board), (guest) => {
    const length = gapBetween(officer, guest);
    return others.some((other) => gapBetween(other, guest) < length) ? 1.5 * length + 500 : length;
  });
}

function workTheRoom(board: Board, officer: Officer): Order | undefined {
  const christian = unmaskedChristian(board);
  if (christian)
    return (
      bestAttack(board, officer, [christian]) ??
      search(board, officer, [christian]) ??
      closeIn(board, officer, christian)
    );
  if (skillProblem(officer, 'question')) return undefined;
  const guests = roundsOf(board, officer).slice(0, 3);
  const { acted, moved } = must(board.turn);
  const deduce = (least: number): Order | undefined =>
    atBestOdds(board, officer, { type: 'deed', deed: 'deduce' }, least);
  const isUrgent = inquiryOf(board) === 'shortlist' || board.round === deductionDeadline(board);
  const action = acted
    ? undefined
    : (deduce(isUrgent ? 0 : WORTH_A_GUESS) ??
      firstOf(
        guests.filter(({ hidden }) => !hidden),
        ({ id }) => atBestOdds(board, officer, orderOn(board, 'question', id)),
      ));
  const [nearest] = guests;
  const isThere = nearest && !nearest.hidden && gapBetween(officer, nearest) < 10;
  return (
    action ??
    search(board, officer, guests) ??
    (nearest && !isThere && !(acted && moved > 0 && nearest.hidden)
      ? closeIn(board, officer, nearest)
      : undefined)
  );
}

export const operationFaceliftPlaybook: Playbook = { order: workTheRoom, patience: 25 };
