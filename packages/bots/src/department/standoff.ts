import { must, sortBy } from '@stakeout/rules/core';
import {
  canSee,
  deedsFor,
  fieldFor,
  gapBetween,
  hasLineOfSight,
  isStanding,
  suspects,
  type Board,
  type Officer,
  type Order,
} from '@stakeout/rules/department';
import { canStand, CM, ring, within } from '@stakeout/rules/geometry';
import { AT_ANY_PRICE, bestAttack, closeIn } from './fighting.ts';
import { doing, firstOf, isLegal } from './orders.ts';
import { canWalk, isEngaged, walkTo, walkUpTo } from './walking.ts';

/** Nobody withdraws unhurt in sight of a Hostile suspect, so each officer hides, gets out of sight or fights it out. */
export function breakStandoff(board: Board, officer: Officer): Order | undefined {
  const hostiles = suspects(board).filter(
    (suspect) => isStanding(suspect) && suspect.subroutine === 'hostile',
  );
  const watchers = sortBy(
    hostiles.filter((suspect) => canSee(board, suspect, officer)),
    (suspect) => gapBetween(officer, suspect),
  ).slice(0, 2);
  if (officer.hidden || watchers.length === 0) return undefined;
  const hide: Order = { type: 'hide' };
  if (isLegal(board, hide)) return hide;
  const field = fieldFor(board, officer);
  const refuges = (canWalk(board) ? [3, 6] : [])
    .flatMap((cm) => ring({ at: officer.at, radius: cm * CM }, 12, 0))
    .filter(
      (at) => canStand(field, at) && !hostiles.some((suspect) => hasLineOfSight(board, suspect.at, at)),
    );
  return (
    bestAttack(board, officer, watchers, AT_ANY_PRICE) ??
    firstOf(refuges.slice(0, 3), (at) => walkTo(board, officer, at)) ??
    firstOf(watchers, (suspect) => closeIn(board, officer, suspect)) ??
    breakOut(board, officer)
  );
}

/** A prisoner can plug an alley, and then the only way to the fight is through the gate. */
function breakOut(board: Board, officer: Officer): Order | undefined {
  if (!canWalk(board) || isEngaged(board, officer)) return undefined;
  const doors = deedsFor(board, officer).filter(({ id }) => id.startsWith('force:'));
  return firstOf(doors, (deed) => {
    const door = must(deed.subject);
    const isAtIt = within(gapBetween(officer, door), 1);
    return doing(board, deed) ?? (isAtIt ? undefined : walkUpTo(board, officer, door, 1));
  });
}
