import { must } from '@stakeout/rules/core';
import { officerOf, type Board, type Officer, type Order } from '@stakeout/rules/department';
import { raidTheLab } from './lab.ts';
import { bugTheClub } from './nightclub.ts';
import { isLegal } from './orders.ts';
import { breakStandoff } from './standoff.ts';
import { workTheStreet } from './street.ts';

interface Playbook {
  readonly order: (board: Board, officer: Officer) => Order | undefined;
  /** In rounds. A suspect who cannot be found or reached would otherwise keep the mission open for ever. */
  readonly patience: number;
}

const STREET: Playbook = { order: workTheStreet, patience: 40 };
const INDOORS: Readonly<Record<string, Playbook>> = {
  'the-nightclub': { order: bugTheClub, patience: 60 },
  'bust-the-lab': { order: raidTheLab, patience: 20 },
};

function playbookOf({ mission }: Board): Playbook {
  return INDOORS[mission] ?? STREET;
}

export function isDragging(board: Board, round: number): boolean {
  return round > playbookOf(board).patience;
}

/** What the active officer does next, or nothing if their turn is done. */
export function chooseOrder(board: Board, round: number): Order | undefined {
  const officer = officerOf(board, must(board.turn).officer);
  const recovery = [...(officer.burning ? ['put-out'] : []), ...(officer.prone ? ['stand'] : [])]
    .map((deed): Order => ({ type: 'deed', deed }))
    .find((order) => isLegal(board, order));
  return recovery ?? (isDragging(board, round) ? breakStandoff : playbookOf(board).order)(board, officer);
}
