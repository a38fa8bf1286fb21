import { must, refuse, type Procedure, type Refusal } from '../../core/index.ts';
import {
  ahead,
  canStand,
  centreOf,
  CM,
  isInside,
  nearestRoom,
  TOLERANCE,
  type Point,
  type Rect,
} from '../../geometry/index.ts';
import { allModels, fromEdgeOf, NO_EVIDENCE, officers, suspects, type Board } from '../board.ts';
import type { BoardPlay, Mission } from '../play.ts';
import { drawnCrowds } from './crowds.ts';
import { headcount, type Deployed, type DeploymentOrder } from './deployment-order.ts';
import type { HouseRules } from '../house-rules.ts';
import { isReachable, NoRoom, openSpot } from '../maps/open-ground.ts';
import { missionOf } from '../missions/index.ts';
import { gapBetween, isBackup, type Officer } from '../cast/models.ts';
import { fieldAt, fieldFor } from '../ground/movement.ts';
import { knownBoard } from '../secrets.ts';
import { levelAt } from '../ground/survey.ts';
import { headingTo, roomOf, roomsOf, streetMouth, type Edge, type Terrain } from '../ground/terrain.ts';
import { placeInStairwell } from './stairwells.ts';
import { fullFate } from '../dice/pools.ts';
import { hasTrait } from '../cast/traits.ts';
import { UNHURT } from './spawning.ts';

const SURVEILLANCE_CM = 6;

export function emptyBoard(mission: Mission, rules: HouseRules, terrain: Terrain, deployEdge: Edge): Board {
  return {
    mission: mission.id,
    prime: null,
    round: 0,
    rules,
    terrain,
    deployEdge,
    warrants: [],
    majorIs: null,
    crowds: drawnCrowds(terrain),
    sites: [],
    markers: [],
    doors: {},
    chips: {},
    tallies: {},
    models: {},
    lastSeen: {},
    secrets: { humanity: {}, chips: {} },
    declassified: false,
    initiative: [],
    turn: null,
    budget: rules.options.startingBudget,
    evidence: NO_EVIDENCE,
    ending: null,
    won: false,
  };
}

/** Where an officer's base has to touch. */
export function deploymentZones(board: Board): Rect[] {
  const { terrain, deployEdge, warrants } = board;
  const { from, withinCm, area } = missionOf(board).deploy;
  const extra = warrants.includes('enhanced-surveillance') ? SURVEILLANCE_CM * CM : 0;
  if (from === 'stairwell' || area) {
    return (area?.zones(board) ?? [roomOf(terrain, 'stairwell-1'), roomOf(terrain, 'stairwell-6')]).map(
      ({ x, y, width, height }) => ({
        x: x - extra,
        y: y - extra,
        width: width + 2 * extra,
        height: height + 2 * extra,
      }),
    );
  }
  const [{ width, height }, depth] = [terrain, withinCm * CM + extra + terrain.baseRadius + TOLERANCE];
  const strips = {
    north: { x: 0, y: 0, width, height: depth },
    south: { x: 0, y: height - depth, width, height: depth },
    west: { x: 0, y: 0, width: depth, height },
    east: { x: width - depth, y: 0, width: depth, height },
  };
  return from === 'any-edge' ? Object.values(strips) : [strips[deployEdge]];
}

export function describeDeployment(board: Board): string {
  const { from, withinCm, area } = missionOf(board).deploy;
  const extra = board.warrants.includes('enhanced-surveillance') ? SURVEILLANCE_CM : 0;
  if (area) return `${area.where}${extra > 0 ? `, or ${extra} cm further in` : ''}`;
  if (from === 'stairwell')
    return `${extra > 0 ? `within ${extra} cm of` : 'in'} the stairwell of floor 1 or 6`;
  return `within ${withinCm + extra} cm of ${from === 'any-edge' ? 'any' : `the ${board.deployEdge}`} edge`;
}

export function deploymentProblem(whole: Board, at: Point, officer?: Officer): Refusal | undefined {
  const board = fromEdgeOf(whole, officer?.team);
  const { clearOfSuspectsCm = 0, area } = missionOf(board).deploy;
  const isIndoors =
    !area &&
    [...roomsOf(board.terrain, 'hall'), ...roomsOf(board.terrain, 'office')].some((room) =>
      isInside(room, at),
    );
  if (
    isIndoors ||
    levelAt(board.terrain, at).heightCm > 0 ||
    !deploymentZones(board).some((zone) => isInside(zone, at))
  )
    return refuse(`Deploy ${describeDeployment(board)}.`);
  const tooNear = suspects(knownBoard(board)).find(
    (suspect) => gapBetween(suspect, { at }) < clearOfSuspectsCm * CM,
  );
  if (tooNear) return refuse(`Deploy at least ${clearOfSuspectsCm} cm from ${tooNear.name}.`);
  if (!canStand(fieldAt(board, at, officer), at)) return refuse('There is no room to stand there.');
  return isReachable(board.terrain, at) ? undefined : refuse('That is cut off from the rest of the board.');
}

/** The legal place nearest the middle of the team's edge that is `apart` from the other officers. */
export function drawnPlaceToStart(board: Board, apart: number): Point | undefined {
  const { terrain, deployEdge } = board;
  const mouth = streetMouth(terrain, deployEdge, (missionOf(board).deploy.withinCm - 1) * CM);
  const [team, street] = [officers(board), fieldFor(board)];
  return openSpot(
    terrain,
    deploymentZones(board),
    mouth,
    // Most places fail the two quick tests.
    (at) =>
      team.every((other) => gapBetween(other, { at }) >= apart) &&
      canStand(street, at) &&
      !deploymentProblem(board, at),
  );
}

export function startOnDrawnBoard(board: Board): Point {
  const at = drawnPlaceToStart(board, CM / 2) ?? drawnPlaceToStart(board, 0);
  if (!at) throw new NoRoom(`to deploy everyone ${describeDeployment(board)}`, true);
  return at;
}

/** Those for whom floors 1 and 6 have no room wait on the stairs between (H-15). */
function startingPlace(board: Board): Point | undefined {
  const { terrain, deployEdge } = board;
  if (terrain.drawn) return startOnDrawnBoard(board);
  const { from, withinCm, area } = missionOf(board).deploy;
  const hasElbowRoom = (at: Point): boolean =>
    officers(board).every((other) => gapBetween(other, { at }) >= CM);
  if (area) {
    const middle = centreOf(must(area.zones(board)[0]));
    const nearest = (accept: (at: Point) => boolean): Point | undefined =>
      nearestRoom(fieldAt(board, middle), middle, (at) => accept(at) && !deploymentProblem(board, at));
    return (from === 'any-edge' ? nearest(hasElbowRoom) : undefined) ?? nearest(() => true);
  }
  if (from === 'stairwell')
    return [1, 6, 2, 5, 3, 4]
      .map((floor) => placeInStairwell(board, roomOf(terrain, `stairwell-${floor}`)))
      .find(Boolean);
  const mouth = streetMouth(terrain, deployEdge, (withinCm - 1) * CM);
  // A large team spreads along the edge, where a search from the mouth alone is too coarse to find room.
  for (const asideCm of [0, 8, -8, 16, -16, 22, -22]) {
    const from = ahead(mouth, headingTo(deployEdge) + 90, asideCm * CM);
    const spot = nearestRoom(
      fieldFor(board),
      from,
      (at) => hasElbowRoom(at) && !deploymentProblem(board, at),
    );
    if (spot) return spot;
  }
  return nearestRoom(fieldFor(board), mouth, (at) => !deploymentProblem(board, at));
}

/** Lays out the cast, and puts each officer somewhere legal to start from. */
export function* setUpMission(
  play: BoardPlay,
  { team, prime, warrants, majorIs, budget, match }: DeploymentOrder,
): Procedure {
  const mission = play.mission;
  play.edit((board) => void Object.assign(board, { prime, warrants, majorIs, budget }, match && { match }));
  play.emit('everyone', { type: 'heading', text: mission.title });
  if (!match)
    play.emit('everyone', {
      type: 'outcome',
      text: `The mission and the team’s kit leave ${budget} Budget.`,
      tone: 'plain',
    });
  yield* mission.setUp(play, headcount(team));
  for (const deployed of team) {
    const board = fromEdgeOf(play.world, deployed.team);
    const facing = (headingTo(board.deployEdge) + 180) % 360;
    const officer = newOfficer(
      board,
      deployed,
      allModels(board).length,
      must(startingPlace(board), 'room to deploy'),
      facing,
    );
    play.edit(({ models }) => void Object.assign(models, { [officer.id]: officer }));
  }
}

/** Outside a match, any blaster starts on stun. Backup is never hidden (R-19), and nor is anyone Famous. */
export function newOfficer(
  board: Pick<Board, 'rules' | 'terrain' | 'mission'>,
  deployed: Deployed,
  order: number,
  at: Point,
  facing: number,
): Officer {
  const {
    id,
    name,
    sex,
    profile,
    weapons,
    gear,
    lockedToStun = false,
    veteranSkill = null,
    partner = null,
    vitality = profile.vitality,
    standIn = false,
  } = deployed;
  return {
    id,
    name,
    order,
    side: 'police',
    ...(deployed.team && { team: deployed.team }),
    sex,
    profile,
    weapon: weapons[0] ?? 'fists',
    weapons,
    gear,
    at,
    radius: board.terrain.baseRadius,
    facing,
    vitality,
    ...UNHURT,
    hidden: !missionOf(board).deploy.inTheOpen && !isBackup(deployed) && !hasTrait(deployed, 'famous'),
    fate: fullFate(board.rules, deployed),
    iap: 0,
    standIn,
    feats: [],
    fellToStun: false,
    setToStun: !deployed.team,
    lockedToStun,
    medKitUses: gear.includes('med-kit') ? 2 : 0,
    askedAssociates: false,
    veteranSkill,
    partner,
    heading: null,
  };
}
