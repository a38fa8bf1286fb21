import { memoize, must, range, seededRandom } from '../../../core/index.ts';
import { canStand, CM, prepareGround, type Field, type Point } from '../../../geometry/index.ts';
import { shuffled } from '../../boards/city.ts';
import { Plot, pointIn } from '../../boards/plot.ts';
import { grown, outerSides, wallsAround } from '../../boards/shapes.ts';
import { spreadOut } from '../../missions/placement.ts';
import { streetOf } from '../../ground/survey.ts';
import { SCALES, type Scale, type Terrain } from '../../ground/terrain.ts';

export const TOKEN_RADIUS = CM / 2;
const BOARD = { x: 0, y: 0, width: 24 * CM, height: 24 * CM };
const BUILDING = 4 * CM;
const LANE = 3 * CM;
const TOKENS_FROM_EDGE = 6 * CM;
const NAMES = ['Depot', 'Mill', 'Pumps', 'Forge', 'Works', 'Store', 'Plant', 'Silo'];

/** Six sheds on six of nine lots, with a lane round every one. */
export function generateYard(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const start = (lot: number): number => LANE + lot * (BUILDING + LANE) + random(-1, 1) * 25;
  const names = shuffled(NAMES, random);
  const sheds = shuffled(range(0, 8), random)
    .slice(0, 6)
    .map((lot) => ({ x: start(lot % 3), y: start(Math.floor(lot / 3)), width: BUILDING, height: BUILDING }));
  const plot = new Plot(random, [...sheds, ...wallsAround(BOARD)], []);
  plot.lean('dumpster', sheds.flatMap(outerSides), 2);
  plot.scatter('drum', grown(BOARD, -LANE), 2);
  return {
    seed,
    setting: 'street',
    width: BOARD.width,
    height: BOARD.height,
    baseRadius: SCALES[scale].baseRadius,
    buildings: sheds.map((shed, index) => ({ name: must(names[index]), parts: [shed] })),
    walls: [],
    doors: [],
    props: plot.props,
    patches: [],
    rooms: [],
  };
}

/** Where a token can lie. Tokens are never in each other's way. */
export const tokenField = memoize((terrain: Terrain): Field => ({
  ground: prepareGround(terrain.width, terrain.height, streetOf(terrain).ground.solids, TOKEN_RADIUS),
  bases: [],
  difficult: [],
}));

/** They overlap only when a large team brings more than the middle of the board can hold. */
export function scatterTokens(terrain: Terrain, count: number): Point[] {
  const random = seededRandom(terrain.seed);
  const middle = grown(BOARD, -TOKENS_FROM_EDGE - TOKEN_RADIUS);
  const candidates = range(1, 10 * count + 100)
    .map(() => pointIn(middle, random))
    .filter((at) => canStand(tokenField(terrain), at));
  return spreadOut(candidates, count, 3 * TOKEN_RADIUS);
}
