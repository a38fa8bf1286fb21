import { must, refuse, seededRandom, type Result } from '../../../core/index.ts';
import {
  ahead,
  CM,
  distance,
  distanceToRegion,
  isInside,
  rounded,
  type Point,
  type Rect,
} from '../../../geometry/index.ts';
import { allModels, type Board } from '../../board.ts';
import { shuffled } from '../../boards/city.ts';
import { grown, spanning } from '../../boards/shapes.ts';
import {
  EDGES,
  headingTo,
  outlineOf,
  PROPS,
  SCALES,
  type Edge,
  type Prop,
  type Scale,
  type Terrain,
} from '../../ground/terrain.ts';

export const APPROACH_CM = 48;
const BOARD: Rect = { x: 0, y: 0, width: APPROACH_CM * CM, height: APPROACH_CM * CM };
const BARRICADES = 10 * CM;
const NAMES = ['Depot', 'Canteen', 'Stores', 'Dispatch', 'Garage', 'Showroom'];

type Seeded = Pick<Terrain, 'seed'>;

/** Another board turns the plant round, which stands for the players' choice of side. */
export function gatesOf({ seed }: Seeded): Edge {
  return must(EDGES[seed % EDGES.length]);
}

/** The point so far in from the mob's edge, and so far along it. */
export function onApproach(terrain: Seeded, inCm: number, alongCm: number): Point {
  const [heading, half] = [headingTo(gatesOf(terrain)), APPROACH_CM / 2];
  const level = ahead({ x: half * CM, y: half * CM }, heading, (inCm - half) * CM);
  return rounded(ahead(level, heading - 90, (alongCm - half) * CM));
}

/** Three buildings, each in its own third of the ground between the rioters and the gates. */
export function generateApproach(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const [names, setBacks] = [shuffled(NAMES, random), shuffled([19, 21, 24], random)];
  const buildings = [3, 20, 36].map((left, index) => {
    const [near, along] = [must(setBacks[index]) + random(0, 1), left + random(0, 1)];
    const corners = [
      onApproach({ seed }, near, along),
      onApproach({ seed }, near + random(7, 8), along + random(7, 8)),
    ] as const;
    return { name: must(names[index]), parts: [spanning(...corners)] };
  });
  return {
    seed,
    setting: 'street',
    width: BOARD.width,
    height: BOARD.height,
    baseRadius: SCALES[scale].baseRadius,
    buildings,
    walls: [],
    doors: [],
    props: [],
    patches: [],
    rooms: [],
  };
}

export function barricadesLeft({ terrain }: Board): number {
  return BARRICADES / PROPS.barricade.length - terrain.props.length;
}

function withBarricades(board: Board, props: readonly Prop[]): Board {
  return { ...board, terrain: { ...board.terrain, props } };
}

export function clearBarricades(board: Board): Board {
  return withBarricades(board, []);
}

/** Rioters never vault, so a barricade leaves a way past each wall, and nobody can be walled in. */
export function placeBarricade(board: Board, at: Point, turn: number): Result<{ board: Board }> {
  const { buildings, props, baseRadius } = board.terrain;
  if (barricadesLeft(board) === 0)
    return refuse('All 10 cm of barricade are out. Clear them to start again.');
  if (turn % 90 !== 0) return refuse('A barricade runs east to west, or north to south.');
  const barricade: Prop = { kind: 'barricade', at, turn };
  const outline = outlineOf(barricade);
  const footprint = spanning(must(outline[0]), must(outline[2]));
  const passage = 2 * baseRadius + CM / 4;
  const room = grown(footprint, passage);
  if (!outline.every((corner) => isInside(grown(BOARD, -passage), corner)))
    return refuse('Leave room to walk between a barricade and the edge.');
  const building = buildings.find(({ parts }) => parts.some((part) => overlaps(part, room)));
  if (building)
    return refuse(`Leave room to walk between a barricade and the ${building.name.toLowerCase()}.`);
  const model = allModels(board).find((each) => distanceToRegion(footprint, each.at) < each.radius);
  if (model) return refuse(`${model.name} is standing there.`);
  return props.some((other) => distance(other.at, at) < CM)
    ? refuse('There is a barricade there already.')
    : { ok: true, board: withBarricades(board, [...props, barricade]) };
}

function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
