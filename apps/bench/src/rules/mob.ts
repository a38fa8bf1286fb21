import { must, range, seededRandom } from '@stakeout/rules/core';
import {
  allModels,
  fieldFor,
  isReachable,
  newSuspect,
  officers,
  suspects,
  withModel,
  type Board,
} from '@stakeout/rules/department';
import { bearing, CM, nearestRoom } from '@stakeout/rules/geometry';

const SUBROUTINES = ['hostile', 'normal', 'hostile', 'fleeing'] as const;

/** Makes the suspects up to `count`, round the officers. Half are gunmen who know where the officers are. */
export function withMob(start: Board, count: number, seed: number): Board {
  const random = seededRandom(seed);
  const { terrain } = start;
  const lead = must(officers(start)[0]).at;
  const spread = Math.round(8 * CM * Math.sqrt(count));
  const near = (middle: number, size: number): number =>
    random(Math.max(0, middle - spread), Math.min(size, middle + spread));
  return range(suspects(start).length + 1, count).reduce((board, number) => {
    const wanted = { x: near(lead.x, terrain.width), y: near(lead.y, terrain.height) };
    const field = { ...fieldFor(board), bases: allModels(board) };
    const at = must(nearestRoom(field, wanted, (spot) => isReachable(terrain, spot)));
    const id = `extra-${number}`;
    const suspect = newSuspect(board, id, allModels(board).length, {
      name: `Extra ${number}`,
      at,
      facing: bearing(at, lead),
      subroutine: must(SUBROUTINES[number % SUBROUTINES.length]),
      weapon: 'slug-pistol',
      lastSawOfficerAt: lead,
    });
    const secrets = { ...board.secrets, humanity: { ...board.secrets.humanity, [id]: 'human' as const } };
    return { ...withModel(board, suspect), secrets };
  }, start);
}
