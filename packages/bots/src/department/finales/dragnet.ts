import { sortBy } from '@stakeout/rules/core';
import {
  deploymentProblem,
  fieldFor,
  gapBetween,
  officers,
  type Board,
  type Marker,
  type Officer,
  type Order,
} from '@stakeout/rules/department';
import { ahead, CM, distance, nearestRoom, type Point } from '@stakeout/rules/geometry';
import { firstOf } from '../orders.ts';
import type { Playbook } from '../playbook.ts';
import { walkTowards } from '../walking.ts';
import { runHimDown } from './manhunt.ts';

export const dragnetPlaybook: Playbook = {
  order: (board, officer) => (board.markers.length > 0 ? sweep : runHimDown)(board, officer),
  deployAt: surround,
  patience: 25,
  shopping: { items: ['heavy-armor'] },
};

/** Evenly round the yard, each as far in as is allowed. */
function surround(board: Board, officer: Officer): Point | undefined {
  const team = officers(board);
  const middle = { x: board.terrain.width / 2, y: board.terrain.height / 2 };
  const post = ahead(middle, (360 * team.indexOf(officer)) / team.length, 9 * CM);
  const at = nearestRoom(fieldFor(board, officer), post, (spot) => !deploymentProblem(board, spot, officer));
  return at && distance(at, post) < distance(officer.at, post) - CM ? at : undefined;
}

/** Always at a run, to the nearest token, with a leaning to those about to escape. */
function sweep(board: Board, officer: Officer): Order | undefined {
  const { width, height } = board.terrain;
  const toEdge = ({ at: { x, y } }: Marker): number => Math.min(x, y, width - x, height - y);
  const tokens = sortBy(board.markers, (token) => gapBetween(officer, token) + toEdge(token) / 3);
  return firstOf(tokens.slice(0, 4), ({ at }) => walkTowards(board, officer, at, { runBeyondCm: 0 }));
}
