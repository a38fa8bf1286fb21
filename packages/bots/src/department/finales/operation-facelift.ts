import { must, sortBy } from '@stakeout/rules/core';
import {
  chanceOfPlan,
  deductionDeadline,
  gapBetween,
  guestsToQuestion,
  inContact,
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
import { CM } from '@stakeout/rules/geometry';
import { bestAttack, closeIn, search } from '../fighting.ts';
import { bestExtraDice, firstOf } from '../orders.ts';
import type { Playbook } from '../playbook.ts';

/** The odds at which a Deduction does more good than a question, by the rounds left after this one. */
const WORTH_A_GUESS = [0.02, 0.25, 0.5];
const WORTH_A_DASH = 0.1;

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
    const isTaken = others.some((other) => gapBetween(other, guest) < length);
    return length + (isTaken ? 3 * CM : 0) + (guest.hidden ? 4 * CM : 0);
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
  const guests = roundsOf(board, officer).slice(0, 5);
  const [nearest] = guests;
  const { acted } = must(board.turn);
  return (
    (acted ? undefined : (deduce(board, officer) ?? question(board, officer, guests))) ??
    search(board, officer, guests) ??
    (nearest && (nearest.hidden || !inContact(officer, nearest))
      ? closeIn(board, officer, nearest)
      : undefined)
  );
}

/** A shortlist starts a new clock, so the team gets in among the guests first. */
function deduce(board: Board, officer: Officer): Order | undefined {
  const roundsLeft = inquiryOf(board) === 'shortlist' ? 0 : deductionDeadline(board) - board.round;
  const least = WORTH_A_GUESS[roundsLeft];
  return least === undefined
    ? undefined
    : atBestOdds(board, officer, { type: 'deed', deed: 'deduce' }, least);
}

function question(board: Board, officer: Officer, guests: readonly Suspect[]): Order | undefined {
  const inView = guests.filter(({ hidden }) => !hidden);
  return (
    firstOf(inView, ({ id }) => atBestOdds(board, officer, orderOn(board, 'question', id))) ??
    firstOf(inView, ({ id }) =>
      atBestOdds(board, officer, { type: 'charge', target: id, attack: 'question' }, WORTH_A_DASH),
    )
  );
}

export const operationFaceliftPlaybook: Playbook = {
  order: workTheRoom,
  patience: 25,
  // Fate is kept for the questions and the Deductions.
  answer: (_board, { body }) =>
    body.kind === 'dice' && body.check.roll.purpose === 'initiative' ? '0' : undefined,
};
