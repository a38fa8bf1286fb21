import { minBy, sortBy } from '@stakeout/rules/core';
import {
  gapBetween,
  hasLineOfSight,
  isDrone,
  isStanding,
  knownSuspects,
  missionOf,
  type Board,
  type Officer,
  type Order,
} from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import { bestAttack, closeIn, type Doctrine } from '../fighting.ts';
import { isLegal } from '../orders.ts';
import type { Playbook } from '../playbook.ts';
import { walkTowards } from '../walking.ts';

const PUT_DOWN: Doctrine = {
  worth: [
    ['negotiate', 1],
    ['grapple', 1],
    ['shoot', 0.9],
  ],
  charge: 0.8,
  iapCost: 0,
};
/** A drone further off than this cannot get there in one run. */
const THREAT = 16 * CM;

/** EMP blasters kill nothing, so the horde does not double. */
export const nightOfTheFabricantPlaybook: Playbook = {
  order: nextStep,
  patience: 25,
  shopping: { items: ['heavy-armor', 'emp-blaster'] },
};

/** From door to door, until Steve shows himself. Drones are fought only when there is no way past. */
function nextStep(board: Board, officer: Officer): Order | undefined {
  const draw: Order = { type: 'deed', deed: 'draw:emp-blaster' };
  if (officer.weapon !== 'emp-blaster' && isLegal(board, draw)) return draw;
  const standing = knownSuspects(board).filter(isStanding);
  const steve = standing.find((suspect) => !isDrone(suspect));
  const threats = sortBy(
    standing.filter(
      (suspect) => gapBetween(officer, suspect) < THREAT && hasLineOfSight(board, officer.at, suspect.at),
    ),
    (suspect) => gapBetween(officer, suspect),
  ).slice(0, 2);
  const doors = missionOf(board).triggers.flatMap(({ subjects }) => subjects(board));
  const door = minBy(doors, (each) => gapBetween(steve?.hidden ? steve : officer, each));
  const onward =
    steve && !steve.hidden
      ? (bestAttack(board, officer, [steve], PUT_DOWN) ?? closeIn(board, officer, steve))
      : door && walkTowards(board, officer, door.at);
  return onward ?? bestAttack(board, officer, threats, PUT_DOWN);
}
