import { lookUpOwn, memoize, refuse, type Result } from '../../core/index.ts';
import { CM } from '../../geometry/index.ts';
import type { Board } from '../board.ts';
import type { Mission } from '../play.ts';
import { drawnPlaceToStart, emptyBoard } from '../staging/deployment.ts';
import type { HouseRules } from '../house-rules.ts';
import { BOARD_SCENE } from '../rpg/scenes.ts';
import { MATCH_ID } from '../teams/match.ts';
import { EDGES, type Edge } from '../ground/terrain.ts';
import { terrainFrom, type Blueprint } from './blueprint.ts';
import { NoRoom } from './open-ground.ts';

/** These missions' rules are about a place of their own. */
const NEEDS: Readonly<Record<string, string>> = {
  'the-nightclub': 'the club’s hall, offices and guarded doors',
  'bust-the-lab': 'six floors with stairwells',
  'compound-buster': 'the compound and its one door',
  'night-of-the-fabricant': 'the tenements that are searched',
  dragnet: 'the yard',
  'operation-facelift': 'the party’s hall',
  'defend-the-eagle': 'the plaza',
  'defend-the-plant': 'the approach to the plant',
};

/** The cast keeps 10 cm from every edge. */
const LEAST_SIDE_CM = 30;

/** Tried after the rolled seed, so that a board that the lobby found to fit always does. */
const SPARE_SEEDS = [1, 2, 3];

interface Roll {
  readonly seed?: number;
  readonly edge?: Edge;
}

/** Sets a mission out on a drawn board, from the rolled edge or the next with room, or says why it does not fit. */
export function fitOnto<Value>(
  map: Blueprint,
  mission: Mission,
  rules: HouseRules,
  { seed: rolled, edge = 'west' }: Roll,
  setOut: (board: Board) => Value,
): Result<{ value: Value }> {
  const needs = lookUpOwn(NEEDS, mission.id);
  if (needs) return refuse(`${mission.title} needs ${needs}, which only its own board has.`);
  if (mission !== BOARD_SCENE && Math.min(map.width, map.height) < LEAST_SIDE_CM * CM)
    return refuse(`${map.name} is too small: a mission needs ${LEAST_SIDE_CM} cm each way.`);
  const first = EDGES.indexOf(edge);
  const edges = [...EDGES.slice(first), ...EDGES.slice(0, first)];
  let lack = '';
  for (const seed of rolled === undefined ? SPARE_SEEDS : [rolled, ...SPARE_SEEDS]) {
    const terrain = terrainFrom(map, seed, rules.options.scale);
    const boards = edges.map((each) => emptyBoard(mission, rules, terrain, each));
    const isOpen = memoize((board: Board) => drawnPlaceToStart(board, 0) !== undefined);
    const hasRoom = (wanted: Edge): boolean =>
      boards.some((board) => board.deployEdge === wanted && isOpen(board));
    if (!boards.some(isOpen) || (mission.id === MATCH_ID && !(hasRoom('west') && hasRoom('east'))))
      return refuse(
        `${map.name} has no room to deploy: its open ground must come within ${mission.deploy.withinCm} cm of ${mission.id === MATCH_ID ? 'the west and east edges' : 'an edge'}.`,
      );
    for (const board of boards) {
      if (!isOpen(board)) continue;
      try {
        return { ok: true, value: setOut(board) };
      } catch (error) {
        if (!(error instanceof NoRoom)) throw error;
        lack = error.message;
        if (!error.isAtEdge) break;
      }
    }
  }
  return refuse(`${map.name} has no room ${lack}. Make it larger, or open it up.`);
}
