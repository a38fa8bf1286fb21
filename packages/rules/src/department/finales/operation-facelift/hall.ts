import { seededRandom } from '../../../core/index.ts';
import { CM, type Point, type Rect } from '../../../geometry/index.ts';
import { Plot } from '../../boards/plot.ts';
import { grown, innerSides, WALL, wallsAround } from '../../boards/shapes.ts';
import { SCALES, type Scale, type Terrain } from '../../ground/terrain.ts';

const SIZE = 48 * CM;
const DOORWAY = 6 * CM;
const LOBBY_DEPTH = 6 * CM;
const FLOOR = grown({ x: 0, y: 0, width: SIZE, height: SIZE }, -WALL);
const ROWS = [7.5, 15.5, 24, 32.5, 40.5];
/** Kept free of furniture. */
export const DANCE_FLOOR: Rect = grown(FLOOR, -17.5 * CM);
export const ROSTRUM: Rect = { x: 17 * CM, y: WALL, width: 14 * CM, height: 4 * CM };

/** The only way out, in the south wall. The wall is left whole, so that no guest runs off the board. */
export function hallDoorway({ seed }: Pick<Terrain, 'seed'>): Rect {
  return { x: (15 + (seed % 13)) * CM, y: SIZE - WALL, width: DOORWAY, height: WALL };
}

/** Where the team starts. */
export function lobbyOf(terrain: Pick<Terrain, 'seed'>): Rect {
  const { x, y, width } = hallDoorway(terrain);
  return { x: x - LOBBY_DEPTH, y: y - LOBBY_DEPTH, width: width + 2 * LOBBY_DEPTH, height: LOBBY_DEPTH };
}

/** The places along the doorway from which a base can step out. */
export function thresholdOf(terrain: Terrain): Point[] {
  const { x, y, width } = hallDoorway(terrain);
  const { baseRadius } = terrain;
  return [baseRadius, width / 2, width - baseRadius].map((along) => ({
    x: x + along,
    y: y - baseRadius - CM / 10,
  }));
}

/** A banquet hall: tables round a dance floor, and buffets along the walls. */
export function generateHall(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const walls = wallsAround(FLOOR);
  const plot = new Plot(random, walls, [DANCE_FLOOR, ROSTRUM, grown(lobbyOf({ seed }), CM)]);
  const nudged = (cm: number): number => cm * CM + random(-5, 5) * 10;
  for (const x of ROWS) {
    for (const y of ROWS) {
      const bordersDancing = [x, y].includes(24) && Math.abs(x - y) < 10;
      if (!bordersDancing && random(1, 5) > 1)
        plot.addProp(() => ({ kind: 'table', at: { x: nudged(x), y: nudged(y) }, turn: random(-8, 8) }));
    }
  }
  plot.lean('buffet', innerSides(FLOOR), 4);
  plot.lean('planter', innerSides(FLOOR), 4);
  return {
    seed,
    // The finale draws its own ground, and has none of the club's guards to watch.
    setting: 'street',
    width: SIZE,
    height: SIZE,
    baseRadius: SCALES[scale].baseRadius,
    buildings: [],
    walls,
    doors: [],
    props: plot.props,
    patches: [],
    rooms: [],
  };
}
