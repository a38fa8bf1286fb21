import { sortBy } from '@stakeout/rules/core';
import {
  gapBetween,
  isStanding,
  onApproach,
  suspects,
  type Board,
  type Officer,
  type Order,
} from '@stakeout/rules/department';
import { bestAttack, type Doctrine } from '../fighting.ts';
import type { Playbook } from '../playbook.ts';

const CROWD_CONTROL: Doctrine = {
  worth: [
    ['grapple', 1],
    ['shoot', 0.4],
  ],
  charge: 1,
  iapCost: 0,
};

/** The rioters come by themselves, so the team stays together and takes the nearest. */
function holdTheLine(board: Board, officer: Officer): Order | undefined {
  const rioters = sortBy(suspects(board).filter(isStanding), (rioter) => gapBetween(officer, rioter));
  return bestAttack(board, officer, rioters.slice(0, 3), CROWD_CONTROL);
}

export const defendThePlantPlaybook: Playbook = {
  order: holdTheLine,
  patience: 7,
  shopping: { items: ['heavy-armor', 'blaster-rifle'] },
  // One on each flank, well ahead of wherever the team can deploy.
  piece: ({ terrain, deployEdge }) => {
    const alongCm = [19, 29][terrain.props.length];
    const turn = deployEdge === 'north' || deployEdge === 'south' ? 0 : 90;
    return alongCm === undefined ? undefined : { at: onApproach(terrain, 38, alongCm), turn };
  },
};
