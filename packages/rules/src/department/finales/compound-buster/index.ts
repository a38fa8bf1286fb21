import { atOnce, must } from '../../../core/index.ts';
import { bearing, centreOf, CM, isInside, TOLERANCE, type Rect } from '../../../geometry/index.ts';
import { shoot } from '../../actions/fighting.ts';
import { officers, tally, type Board } from '../../board.ts';
import type { Objective } from '../../missions/briefing.ts';
import { wayOut } from '../../missions/leaving.ts';
import { floorAt, stairDeeds } from '../../missions/stairs.ts';
import { isApprehended, isBackup, isStanding, type Officer } from '../../cast/models.ts';
import { addToTally, type Action, type Mission } from '../../play.ts';
import { knownSuspects } from '../../secrets.ts';
import { fightOn } from '../../subroutines/last-stand.ts';
import { EDGES, headingTo, roomOf, type Edge } from '../../ground/terrain.ts';
import {
  alarmGauges,
  checkAlarm,
  isAlarmRaised,
  landWave,
  listenForTrouble,
  noteSightings,
  turnAllHostile,
} from './alarm.ts';
import { lockDeeds } from './door.ts';
import { doorwayOf, hideGarrison, meetGarrison, postGuards } from './garrison.ts';
import { COMPOUND_FLOORS, isCompoundEntered, isNickDead, plotOf, surfaceOf, unmetGarrison } from './plot.ts';
import { clearStairs, hunt, isAlone, letRunnersGo, reinforce, runForDesert } from './pursuit.ts';
import { generateCompound } from './terrain.ts';

const DEPLOY_WITHIN_CM = 5;

export const compoundBuster: Mission = {
  id: 'compound-buster',
  title: 'Compound Buster',
  briefing:
    'Nick is on the bottom floor of a bunker in the New Mexico desert. Get past two guards and a locked door, and take the stairs down. Once the alarm is raised you have six rounds before his people start arriving. Take him alive and it is over; kill him, and you have to fight your way out. Everyone here is a fabricant and may be shot on sight.',
  cost: { budget: 15, people: 2, place: 4, electronic: 1, financial: 3, physical: 1 },
  yields: [],
  prohibitions: [],
  terrain: (seed, scale) => generateCompound(seed, scale),
  deploy: {
    from: 'any-edge',
    withinCm: DEPLOY_WITHIN_CM,
    area: { zones: desertRim, where: `within ${DEPLOY_WITHIN_CM} cm of any edge of the desert` },
  },

  *setUp(play) {
    // The team starts on a side that has no guard.
    const front = bearing(centreOf(surfaceOf(play.world)), doorwayOf(play.world));
    const flank = must(EDGES.find((edge) => headingTo(edge) === (Math.round(front) + 90) % 360));
    play.edit((board) => void (board.deployEdge = flank));
    yield* postGuards(play);
    yield* hideGarrison(play);
  },

  triggers: [],

  *atRoundStart(play) {
    yield* checkAlarm(play);
    yield* landWave(play);
  },
  afterNpcs: (play) => atOnce(() => noteSightings(play)),

  *react(play) {
    yield* listenForTrouble(play);
    yield* meetGarrison(play);
    clearStairs(play);
    letRunnersGo(play);
    if (!isNickDead(play.world) || tally(play.world, 'avenging') > 0) return;
    addToTally(play, 'avenging');
    play.emit('everyone', {
      type: 'outcome',
      text: 'Nick is dead, and his people will fight to the last. Get everyone off the edge of the desert.',
      tone: 'bad',
    });
    turnAllHostile(play);
  },

  // Read when it is needed, as the actions import the missions.
  get actions() {
    return { shoot: loudly(shoot) };
  },

  deeds: (board, officer) => [
    ...lockDeeds(board, officer),
    ...(isCompoundEntered(board, 'compound') ? stairDeeds(board, officer, wantsStairs(board, officer)) : []),
    ...(isNickDead(board) && isInside(surfaceOf(board), officer.at)
      ? [wayOut(surfaceOf(board), officer, true)]
      : []),
  ],

  activate: (play, suspect) => reinforce(play, suspect),

  overrule(play, suspect, result) {
    if (result === 'keep-running') return runForDesert(play, suspect);
    if (result === 'root-them-out' && suspect.role === 'reinforcement' && isAlone(play.world, suspect))
      return hunt(play, suspect);
    return isNickDead(play.world) ? fightOn(play, suspect, result) : undefined;
  },

  isNoBomb: ({ role }) => role === 'guard',
  gauges: (board) => alarmGauges(board),

  secrets(board) {
    const { wave } = plotOf(board);
    const unmet = COMPOUND_FLOORS.map(({ room }) => ({
      label: roomOf(board.terrain, room).name,
      value: unmetGarrison(board)
        .filter((post) => post.room === room)
        .map(({ name }) => name)
        .join(', '),
    }));
    return [
      ...unmet.filter(({ value }) => value),
      ...(wave ? [{ label: 'Next wave', value: `${wave.count}, from the ${wave.edge}` }] : []),
    ];
  },

  objectives: (board) => [
    {
      text: 'Get into the compound',
      ...(isCompoundEntered(board, 'compound')
        ? { progress: 'The door is open', status: 'met' }
        : { progress: 'Pick the lock or force the door', status: 'open' }),
      optional: true,
    },
    takingNick(board),
    ...(isNickDead(board) ? [gettingOut(board)] : []),
  ],

  // After a kill it ends as any mission does, when no officer is left standing on the board.
  isOver: (board) =>
    knownSuspects(board, 'prime').some((nick) => isApprehended(nick) || nick.condition === 'escaped'),
};

/** The default edge comes first. */
function desertRim(board: Board): Rect[] {
  const surface = surfaceOf(board);
  const { x, y, width, height } = surface;
  const depth = DEPLOY_WITHIN_CM * CM + board.terrain.baseRadius + TOLERANCE;
  const strips: Record<Edge, Rect> = {
    north: { x, y, width, height: depth },
    south: { x, y: y + height - depth, width, height: depth },
    west: { x, y, width: depth, height },
    east: { x: x + width - depth, y, width: depth, height },
  };
  return [...new Set([board.deployEdge, ...EDGES])].map((edge) => strips[edge]);
}

function loudly(action: Action): Action {
  return {
    ...action,
    plan(board, ...rest) {
      const plan = action.plan(board, ...rest);
      return plan.ok && !isAlarmRaised(board)
        ? { ...plan, warnings: [...(plan.warnings ?? []), 'A shot raises the alarm.'] }
        : plan;
    },
  };
}

/** The way on is down until Nick is dead, and then up. */
function wantsStairs(board: Board, { at }: Officer): boolean {
  const [nick] = knownSuspects(board, 'prime');
  const goal = isNickDead(board) ? 'floor-g' : nick ? floorAt(board, nick.at)?.id : 'floor-b2';
  return floorAt(board, at)?.id !== goal;
}

function takingNick(board: Board): Objective {
  const [nick] = knownSuspects(board, 'prime');
  const text = 'Arrest or kill Nick';
  if (!nick) return { text, progress: 'Take the stairs to the bottom floor', status: 'open' };
  if (isStanding(nick)) return { text, progress: 'Taking him alive wins at once', status: 'open' };
  if (nick.condition === 'escaped') return { text, progress: 'He got away', status: 'missed' };
  return { text, progress: nick.condition === 'dead' ? 'Dead' : 'In custody', status: 'met' };
}

function gettingOut(board: Board): Objective {
  const team = officers(board).filter((officer) => !isBackup(officer));
  const gone = team.filter(({ condition }) => condition === 'escaped').length;
  return {
    text: 'Leave by any edge of the desert',
    progress: `${gone} of ${team.length} out. Withdrawing loses`,
    status: gone > 0 && !team.some(isStanding) ? 'met' : 'open',
  };
}
