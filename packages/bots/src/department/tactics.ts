import { must } from '@stakeout/rules/core';
import { officerOf, type Board, type Officer, type Order } from '@stakeout/rules/department';
import { raidTheLab } from './lab.ts';
import { bugTheClub } from './nightclub.ts';
import { isLegal } from './orders.ts';
import { breakStandoff } from './standoff.ts';
import { workTheStreet } from './street.ts';
import { compoundBusterPlaybook } from './finales/compound-buster.ts';
import { nightOfTheFabricantPlaybook } from './finales/night-of-the-fabricant.ts';
import { dragnetPlaybook } from './finales/dragnet.ts';
import { operationFaceliftPlaybook } from './finales/operation-facelift.ts';
import { defendTheEaglePlaybook } from './finales/defend-the-eagle.ts';
import { defendThePlantPlaybook } from './finales/defend-the-plant.ts';
import type { Playbook } from './playbook.ts';

const STREET: Playbook = { order: workTheStreet, patience: 40 };
const PLAYBOOKS: Readonly<Record<string, Playbook>> = {
  'meet-the-snitch': { ...STREET, shopping: { strength: 3 } },
  'bust-the-dealer': { ...STREET, shopping: { arrestWarrant: true } },
  'the-nightclub': { order: bugTheClub, patience: 60 },
  'bust-the-lab': {
    order: raidTheLab,
    patience: 20,
    shopping: { items: ['heavy-armor', 'assault-rifle'], strength: 8 },
  },
  'compound-buster': compoundBusterPlaybook,
  'night-of-the-fabricant': nightOfTheFabricantPlaybook,
  dragnet: dragnetPlaybook,
  'operation-facelift': operationFaceliftPlaybook,
  'defend-the-eagle': defendTheEaglePlaybook,
  'defend-the-plant': defendThePlantPlaybook,
};

export function playbookOf({ mission }: Pick<Board, 'mission'>): Playbook {
  return PLAYBOOKS[mission] ?? STREET;
}

export function isDragging(board: Board, round: number): boolean {
  return round > playbookOf(board).patience;
}

export function recovery(board: Board, officer: Officer): Order | undefined {
  return [...(officer.burning ? ['put-out'] : []), ...(officer.prone ? ['stand'] : [])]
    .map((deed): Order => ({ type: 'deed', deed }))
    .find((order) => isLegal(board, order));
}

/** What the active officer does next, or nothing if their turn is done. */
export function chooseOrder(board: Board, round: number): Order | undefined {
  const officer = officerOf(board, must(board.turn).officer);
  return (
    recovery(board, officer) ??
    (isDragging(board, round) ? breakStandoff : playbookOf(board).order)(board, officer)
  );
}
