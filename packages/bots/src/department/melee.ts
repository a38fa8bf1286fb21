import { sortBy } from '@stakeout/rules/core';
import {
  gapBetween,
  isBoardless,
  isStanding,
  knownFoes,
  type Board,
  type Officer,
  type Order,
} from '@stakeout/rules/department';
import { AT_ANY_PRICE, bestAttack, closeIn, search, type Doctrine } from './fighting.ts';
import { firstOf } from './orders.ts';
import { isEngaged } from './walking.ts';

/** A match is won by putting rivals down, and a pin takes the officer who holds it out of the fight too. */
const TO_WIN: Doctrine = {
  ...AT_ANY_PRICE,
  worth: [
    ['shoot', 1],
    ['strike', 0.6],
    ['grapple', 0.5],
  ],
  charge: 0.5,
};

/** For a match, or a GM's scene, where there is no mission to follow. It never starts on a suspect who is no threat. */
export function fightItOut(board: Board, officer: Officer): Order | undefined {
  const foes = sortBy(
    knownFoes(board, officer).filter(
      (foe) => isStanding(foe) && (foe.side === 'police' || foe.wanted || foe.subroutine === 'hostile'),
    ),
    (foe) => gapBetween(officer, foe),
  );
  const attack = bestAttack(board, officer, foes.slice(0, 3), board.match ? TO_WIN : undefined);
  if (attack || isBoardless(board) || isEngaged(board, officer)) return attack;
  return search(board, officer, foes) ?? firstOf(foes.slice(0, 3), (foe) => closeIn(board, officer, foe));
}
