import {
  gapBetween,
  isStanding,
  knownSuspects,
  type Board,
  type Officer,
  type Order,
} from '@stakeout/rules/department';
import { within } from '@stakeout/rules/geometry';
import { AT_ANY_PRICE, bestAttack, closeIn, search } from '../fighting.ts';

/** Everyone goes for the prime suspect, once he is on the board. */
export function runHimDown(board: Board, officer: Officer): Order | undefined {
  const [quarry] = knownSuspects(board, 'prime').filter(isStanding);
  if (!quarry) return undefined;
  const now = bestAttack(board, officer, [quarry], AT_ANY_PRICE) ?? search(board, officer, [quarry]);
  if (now || (!quarry.hidden && within(gapBetween(officer, quarry), 0))) return now;
  return closeIn(board, officer, quarry);
}
