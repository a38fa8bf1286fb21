import { must, sortBy } from '@stakeout/rules/core';
import {
  checkOf,
  deedsFor,
  gapBetween,
  isLyingLow,
  LAST_ROUND,
  officers,
  spookLimit,
  spookRange,
  unsearchedMarkers,
  type Board,
  type Marker,
  type Officer,
  type Order,
} from '@stakeout/rules/department';
import { CM, within } from '@stakeout/rules/geometry';
import { doing, firstOf } from '../orders.ts';
import type { Playbook } from '../playbook.ts';
import { walkUpTo } from '../walking.ts';
import { runHimDown } from './manhunt.ts';

export const defendTheEaglePlaybook: Playbook = {
  order: (board, officer) => (isLyingLow(board) ? canvass : runHimDown)(board, officer),
  patience: 14,
};

/** By the middle of what the Spook Level could be. In the last round a spooked shot is the lesser evil. */
function isWorthTheRisk(board: Board, marker: Marker): boolean {
  const { least, most } = spookRange(board);
  return board.round >= LAST_ROUND - 1 || (least + most) / 2 + checkOf(marker).spook < spookLimit(board);
}

/** Checks what is at hand, and heads for a marker that nobody else is nearer to. */
function canvass(board: Board, officer: Officer): Order | undefined {
  const markers = unsearchedMarkers(board);
  const deeds = deedsFor(board, officer);
  const atHand = markers.filter((marker) => within(gapBetween(officer, marker), 0));
  const check = firstOf(
    atHand.filter((marker) => isWorthTheRisk(board, marker)),
    ({ id }) => doing(board, must(deeds.find((deed) => deed.id === `check:${id}`))),
  );
  if (check || atHand.length > 0) return check;
  const team = officers(board);
  // Every other officer sets out for the positions at once, since they are most of the mission away.
  const beat = team.indexOf(officer) % 2 === 0 ? 'position' : 'crowd';
  const cost = (marker: Marker): number => {
    const length = gapBetween(officer, marker);
    const isTaken = team.some((other) => gapBetween(other, marker) < length);
    return length + (isTaken ? 6 * CM : 0) - (marker.kind === beat && board.round > 1 ? 12 * CM : 0);
  };
  return firstOf(sortBy(markers, cost).slice(0, 2), (marker) =>
    walkUpTo(board, officer, marker, 0, { runBeyondCm: 4 }),
  );
}
