import { memoize } from '@stakeout/rules/core';
import { isStanding, type Board, type Room, type Terrain } from '@stakeout/rules/department';
import { centreOf, CM, distanceToRegion, isInside, type Point } from '@stakeout/rules/geometry';

const terrainOf = memoize((terrain: Terrain) =>
  memoize((floor: Room): Terrain => {
    const isHere = (at: Point): boolean => distanceToRegion(floor, at) <= CM;
    return {
      ...terrain,
      walls: terrain.walls.filter((wall) => isHere(centreOf(wall))),
      props: terrain.props.filter(({ at }) => isHere(at)),
    };
  }),
);

/**
 * The board without the other floors' clutter, for finding paths on. A search that fails tries every
 * corner on the board, and in a crowded stairwell most do. Whoever is standing stays, as Negotiate counts them.
 */
export function onlyFloor(board: Board, floor: Room): Board {
  const models = Object.entries(board.models).filter(
    ([, model]) => isStanding(model) || isInside(floor, model.at),
  );
  return { ...board, terrain: terrainOf(board.terrain)(floor), models: Object.fromEntries(models) };
}
