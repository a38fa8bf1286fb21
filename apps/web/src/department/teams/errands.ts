import { must, sortBy } from '@stakeout/rules/core';
import {
  gapBetween,
  hidingSpots,
  isStanding,
  knownBoard,
  knownFoes,
  type Board,
} from '@stakeout/rules/department';
import { distance } from '@stakeout/rules/geometry';
import type { Errand } from '../orders/deeds.ts';
import { activeOfficer, intentFor, propose, snap, type Intent } from '../orders/intent.ts';
import { ALL_MODES } from '../orders/modes.ts';

const RIVALS_OFFERED = 3;
/** Each one tried is a search for a path. */
const SPOTS_TRIED = 4;

/** Here if there is cover, or else at the nearest that this turn's move reaches. */
function hiding(board: Board): Errand[] {
  const officer = activeOfficer(board);
  if (officer.hidden || must(board.turn).acted) return [];
  const spots = sortBy(hidingSpots(board, officer.at), (at) => distance(at, officer.at))
    .filter((at) => distance(at, officer.at) <= must(board.turn).moveLeft)
    .slice(0, SPOTS_TRIED);
  const intent = [undefined, ...spots]
    .map((spot): Intent => ({ mode: 'hide', at: spot && snap(board, officer, spot) }))
    .find((each) => propose(board, each)?.plan.ok);
  return intent ? [{ key: 'hide', name: intent.at ? 'Take cover and hide' : 'Hide here', intent }] : [];
}

/** In a match: what to do about the nearest rivals, and where to hide from them. */
export function matchErrands(whole: Board): Errand[] {
  if (!whole.match) return [];
  const board = knownBoard(whole);
  const officer = activeOfficer(board);
  const rivals = sortBy(knownFoes(board, officer).filter(isStanding), (rival) => gapBetween(officer, rival));
  const pursuits = rivals.slice(0, RIVALS_OFFERED).flatMap((rival) => {
    const intent = intentFor(board, rival);
    const verb =
      intent.mode === 'notice' ? 'Look for' : ALL_MODES.find(({ mode }) => mode === intent.mode)?.name;
    return propose(board, intent)?.plan.ok
      ? [
          {
            key: rival.id,
            name: `${verb ?? 'Go after'} ${rival.name}`,
            intent,
          },
        ]
      : [];
  });
  return [...pursuits, ...hiding(board)];
}
