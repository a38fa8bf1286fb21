import { must } from '@stakeout/rules/core';
import {
  chanceOfPlan,
  gapBetween,
  isBoardless,
  orderOn,
  planSceneOrder,
  type Board,
  type Model,
  type Officer,
  type Order,
  type TargetedAction,
} from '@stakeout/rules/department';
import { ahead, bearing, CM } from '@stakeout/rules/geometry';
import { bestExtraDice, isLegal } from './orders.ts';
import { walkTowards, walkUpTo, type Pace } from './walking.ts';

/** How much a success is worth, against 1 for an arrest, and what each IAP takes off. */
export interface Doctrine {
  readonly worth: readonly (readonly [TargetedAction, number])[];
  readonly charge: number;
  readonly iapCost: number;
}

const BY_THE_BOOK: Doctrine = {
  worth: [
    ['arrest', 1],
    ['grapple', 1],
    ['negotiate', 1],
    ['shoot', 0.6],
    ['strike', 0.05],
  ],
  charge: 1,
  iapCost: 0.2,
};

export const AT_ANY_PRICE: Doctrine = { ...BY_THE_BOOK, iapCost: 0 };

/** Beyond this a charge is too long a shot to be worth finding the path for. */
const CHARGE_REACH = 11 * CM;

export function bestAttack(
  board: Board,
  officer: Officer,
  targets: readonly Model[],
  { worth: worths, charge, iapCost }: Doctrine = BY_THE_BOOK,
): Order | undefined {
  if (must(board.turn).acted) return undefined;
  let [best, bestScore]: [Order | undefined, number] = [undefined, 0];
  const weigh = (worth: number, orderOf: () => Order): void => {
    // Planning may search for a path, so what could not win even if it were certain is not planned.
    if (worth <= bestScore) return;
    const order = orderOf();
    const plan = planSceneOrder(board, order);
    if (!plan.ok) return;
    const extraDice = bestExtraDice(officer, plan);
    const score = (chanceOfPlan(plan, extraDice) ?? 1) * worth - iapCost * (plan.iap?.length ?? 0);
    if (score > bestScore) [best, bestScore] = [{ ...order, extraDice }, score];
  };
  for (const suspect of targets.filter(({ hidden }) => !hidden)) {
    const target = suspect.id;
    for (const [type, worth] of worths)
      if (type !== 'arrest' || (suspect.side === 'suspect' && suspect.subroutine === 'normal'))
        weigh(worth, () => (isBoardless(board) ? { type, target } : orderOn(board, type, target)));
    if (isBoardless(board) || gapBetween(officer, suspect) < CHARGE_REACH)
      weigh(charge, () => ({ type: 'charge', target, attack: 'grapple' }));
  }
  return best;
}

export function search(board: Board, officer: Officer, suspects: readonly Model[]): Order | undefined {
  return suspects
    .filter((suspect) => suspect.hidden && gapBetween(officer, suspect) < 20 * CM)
    .map(({ id }): Order => ({ type: 'notice', target: id }))
    .find((order) => isLegal(board, order));
}

/** From a marker with nobody at it, they carry on towards the middle. */
export function closeIn(
  board: Board,
  officer: Officer,
  suspect: Model,
  middle = { x: board.terrain.width / 2, y: board.terrain.height / 2 },
  pace?: Pace,
): Order | undefined {
  if (!suspect.hidden) return walkUpTo(board, officer, suspect, 0, pace);
  const isThere = gapBetween(officer, suspect) <= CM;
  return walkTowards(
    board,
    officer,
    isThere ? ahead(suspect.at, bearing(suspect.at, middle), 6 * CM) : suspect.at,
    pace,
  );
}
