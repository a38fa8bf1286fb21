import { atOnce } from '../../core/index.ts';
import { CM } from '../../geometry/index.ts';
import type { Board } from '../board.ts';
import { generateCity } from '../boards/city.ts';
import { SCALES, type Scale, type Terrain } from '../ground/terrain.ts';
import type { Mission } from '../play.ts';

/** Nobody sees it. It is where the board's rules measure the ranges that the GM has named. */
function openGround(seed: number, scale: Scale): Terrain {
  const nothing = { buildings: [], walls: [], doors: [], props: [], patches: [], rooms: [] };
  const { baseRadius } = SCALES[scale];
  return { seed, setting: 'street', width: 120 * CM, height: 120 * CM, baseRadius, ...nothing };
}

/** Appendix I. The GM supplies the plot, so a scene has no cost, events or objectives of its own. */
export const BOARDLESS_SCENE: Mission = {
  id: 'boardless-scene',
  title: 'Pen and paper',
  briefing: 'The GM sets the scene.',
  cost: { budget: 0 },
  yields: [],
  prohibitions: [],
  terrain: openGround,
  deploy: { from: 'any-edge', withinCm: 8, inTheOpen: true },
  setUp: () => atOnce(() => undefined),
  triggers: [],
  objectives: () => [],
  isOver: () => false,
  // An activation is only what befalls an NPC. What they do is the GM's to say.
  activate: () => atOnce(() => undefined),
};

export const BOARD_SCENE: Mission = {
  ...BOARDLESS_SCENE,
  id: 'board-scene',
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'any-edge', withinCm: 8 },
};

export const RPG_SCENES: readonly Mission[] = [BOARDLESS_SCENE, BOARD_SCENE];

export function isBoardless({ mission }: Pick<Board, 'mission'>): boolean {
  return mission === BOARDLESS_SCENE.id;
}
