import { must, refuse, sum, type Procedure, type Refusal } from '../core/index.ts';
import { canStand, CM, nearestRoom, within, type Point } from '../geometry/index.ts';
import {
  allModels,
  gapBetween,
  officers,
  suspects,
  type Board,
  type BoardPlay,
  type Officer,
} from './board.ts';
import { missionOf } from './missions/index.ts';
import type { Mission } from './missions/mission.ts';
import { fieldFor } from './movement.ts';
import { kitBudget, type OfficerRecord } from './officers.ts';
import { knownBoard } from './secrets.ts';
import { officerOnBoard } from './spawning.ts';
import { gapToBoardEdge, headingTo, streetMouth, type Edge, type Terrain } from './terrain.ts';

/** The Investigation Campaign: The Budget. */
const STARTING_BUDGET = 100;

export function emptyBoard(mission: Mission, terrain: Terrain, deployEdge: Edge): Board {
  return {
    mission: mission.id,
    terrain,
    deployEdge,
    crowds: [],
    models: {},
    lastSeen: {},
    secrets: { humanity: {} },
    initiative: [],
    turn: null,
    budget: STARTING_BUDGET,
    evidence: { people: 0, place: 0, electronic: 0, financial: 0, physical: 0 },
    ending: null,
  };
}

export function deploymentProblem(board: Board, at: Point, officer?: Officer): Refusal | undefined {
  const { withinCm, clearOfSuspectsCm } = missionOf(board).deploy;
  if (!within(gapToBoardEdge(board.terrain, board.deployEdge, at), withinCm)) {
    return refuse(`Deploy within ${withinCm} cm of the ${board.deployEdge} edge.`);
  }
  const tooNear = suspects(knownBoard(board)).find(
    (suspect) => gapBetween(suspect, { at }) < clearOfSuspectsCm * CM,
  );
  if (tooNear) return refuse(`Deploy at least ${clearOfSuspectsCm} cm from ${tooNear.name}.`);
  return canStand(fieldFor(board, officer), at) ? undefined : refuse('There is no room to stand there.');
}

/** Pays for the mission and the kit, lays out the cast, and puts each officer somewhere legal to start from. */
export function* setUpMission(play: BoardPlay, team: readonly OfficerRecord[]): Procedure {
  const mission = missionOf(play.world);
  const { terrain, deployEdge } = play.world;
  const kit = sum(team.map(kitBudget));
  play.edit((board) => void (board.budget -= mission.cost.budget + kit));
  play.emit('everyone', { type: 'heading', text: mission.title });
  play.emit('everyone', {
    type: 'outcome',
    text: `The mission costs ${mission.cost.budget} Budget and the team’s kit ${kit}.`,
    tone: 'plain',
  });
  yield* mission.setUp(play);
  const mouth = streetMouth(terrain, deployEdge, (mission.deploy.withinCm - 1) * CM);
  for (const record of team) {
    const board = play.world;
    const hasElbowRoom = (at: Point): boolean =>
      officers(board).every((other) => gapBetween(other, { at }) >= CM);
    const at = nearestRoom(
      fieldFor(board),
      mouth,
      (spot) => hasElbowRoom(spot) && !deploymentProblem(board, spot),
    );
    const officer = officerOnBoard(
      record,
      allModels(board).length,
      must(at, 'room to deploy'),
      (headingTo(deployEdge) + 180) % 360,
    );
    play.edit(({ models }) => void Object.assign(models, { [officer.id]: officer }));
  }
}
