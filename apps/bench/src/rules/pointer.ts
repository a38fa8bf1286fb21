import { minBy, must, seededRandom } from '@stakeout/rules/core';
import {
  chanceOf,
  fieldFor,
  knownBoard,
  knownFoes,
  officerOf,
  orderOn,
  planOrder,
  type Board,
} from '@stakeout/rules/department';
import { CM, distance, nearestRoom, reachableArea } from '@stakeout/rules/geometry';
import { worldOf, type Sample } from './games.ts';

/** About what a screen shows round the officer. */
const POINTING = 30 * CM;
const MOST_BOARDS = 150;

function msOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** What the client works out while an officer has the turn, on the boards that those games went through. */
export function timePointer(
  samples: readonly Sample[],
  seed: number,
): Record<'reach' | 'path' | 'odds', number[]> {
  const random = seededRandom(seed);
  const boards = samples
    .map(({ after }) => worldOf(after))
    .flatMap(({ board, paused }): Board[] => (board?.turn?.moveLeft && !paused ? [knownBoard(board)] : []));
  const times = { reach: [] as number[], path: [] as number[], odds: [] as number[] };
  const step = Math.ceil(boards.length / MOST_BOARDS);
  for (const board of boards.filter((_, index) => index % step === 0)) {
    const { officer: id, moveLeft } = must(board.turn);
    const officer = officerOf(board, id);
    const near = (middle: number, size: number): number =>
      random(Math.max(0, middle - POINTING), Math.min(size, middle + POINTING));
    const at = { x: near(officer.at.x, board.terrain.width), y: near(officer.at.y, board.terrain.height) };
    times.reach.push(msOf(() => reachableArea(fieldFor(board, officer), officer.at, moveLeft)));
    times.path.push(
      msOf(() => {
        const to = nearestRoom(fieldFor(board, officer, { into: at }), at);
        // Beyond a walk, the client plans the run as well.
        return to && (['move', 'run'] as const).map((type) => planOrder(board, { type, to }));
      }),
    );
    const foe = minBy(knownFoes(board, officer), (each) => distance(each.at, at));
    if (!foe) continue;
    times.odds.push(
      msOf(() =>
        (['arrest', 'grapple', 'shoot'] as const)
          .map((type) => planOrder(board, orderOn(board, type, foe.id)))
          .map((plan) => plan.ok && plan.check && chanceOf(plan.check)),
      ),
    );
  }
  return times;
}
