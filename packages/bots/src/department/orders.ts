import { minBy, must, range } from '@stakeout/rules/core';
import {
  chanceOf,
  extraDiceRange,
  officerOf,
  orderFor,
  planOrder,
  type Board,
  type Deed,
  type Officer,
  type Order,
  type Plan,
} from '@stakeout/rules/department';

export function isLegal(board: Board, order: Order): boolean {
  return planOrder(board, order).ok;
}

/** The first thing that an item comes to. It stops there, since each try may search for a path. */
export function firstOf<Item, Found>(
  items: readonly Item[],
  attempt: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = attempt(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** More dice are always better, except against a threshold. */
export function bestExtraDice(officer: Officer, { check }: Plan): number {
  if (!check) return 0;
  const { min, max } = extraDiceRange(officer, check);
  if (check.target?.threshold === undefined) return max;
  return must(minBy(range(min, max), (dice) => -(chanceOf(check, dice) ?? 0)));
}

/** The deed at its best odds, if it can be done this turn. */
export function doing(board: Board, deed: Deed): Order | undefined {
  const { officer, acted } = must(board.turn);
  if (acted && deed.kind && deed.kind !== 'free') return undefined;
  const order = orderFor(board, deed);
  const plan = planOrder(board, order);
  return plan.ok ? { ...order, extraDice: bestExtraDice(officerOf(board, officer), plan) } : undefined;
}
