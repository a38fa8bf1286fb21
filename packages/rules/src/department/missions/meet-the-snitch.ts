import { atOnce, minBy, must, seededRandom, type Procedure } from '../../core/index.ts';
import { CM, endOf, within, type Path, type Point } from '../../geometry/index.ts';
import { baseAt, officers, suspects, tally, type Board, type Crowd } from '../board.ts';
import { generateCity } from '../boards/city.ts';
import { addToTally, change, haltTravel, type BoardPlay, type Mission } from '../play.ts';
import { changeCrowd, gapFromCrowd, markerOf, placeCrowds } from '../staging/crowds.ts';
import type { D6Table } from '../dice/goals.ts';
import { chargeIap } from '../internal-affairs.ts';
import { gainEvidence, testSkill } from '../interviews.ts';
import {
  gapBetween,
  isApprehended,
  isBackup,
  isStanding,
  type ModelId,
  type Suspect,
} from '../cast/models.ts';
import { choose } from '../dice/rolls.ts';
import { knownSuspects } from '../secrets.ts';
import { spawn } from '../staging/spawning.ts';
import { rollOnTable } from '../subroutines/activation.ts';
import { charge } from '../subroutines/aggression.ts';
import { CROWD_RADIUS } from '../ground/terrain.ts';
import { announce } from '../telling.ts';
import type { Objective } from './briefing.ts';
import {
  arrestOf,
  canAfford,
  emerge,
  flee,
  isLost,
  leadsToMeet,
  meet,
  payOff,
  rollEvent,
  type Happening,
} from './happenings.ts';
import { crowdTouching, centrePlace, drawPlaces, fitsCrowd, pointNear } from './placement.ts';

const SNITCHS_CROWD = 'crowd-1';
const LEDGERS_BUDGET = 3;

export const meetTheSnitch: Mission = {
  id: 'meet-the-snitch',
  number: 2,
  title: 'Meet the Snitch',
  briefing:
    'An informant will talk, but only on his own street, where everyone knows a cop on sight. Get within 3 cm of him. Any move that starts or ends within 6 cm of a crowd may start a riot, and you cannot leave one burning.',
  cost: { budget: 5 },
  yields: ['financial', 'people'],
  prohibitions: [
    '1 IAP for attacking the snitch before meeting him.',
    '1 IAP for each lethal attack on a rioter.',
    '1 IAP each if the snitch is killed, or knocked out without having run.',
  ],
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5, inTheOpen: true },

  *setUp(play) {
    const board = play.world;
    const random = seededRandom(board.terrain.seed);
    const at = centrePlace(board);
    const touching = CROWD_RADIUS + board.terrain.baseRadius;
    const crowds = drawPlaces<Point>(board, 3, (placed) => {
      if (placed.length === 0) return crowdTouching(board, at, random, []);
      const spot = pointNear(at, random, touching + 2 * CM, touching + 12 * CM);
      return fitsCrowd(board, spot, placed) ? spot : undefined;
    });
    placeCrowds(play, crowds);
    yield* spawn(play, {
      name: 'Snitch',
      role: 'snitch',
      sex: 'male',
      at,
      facing: random(0, 359),
      lead: 'open',
    });
  },

  triggers: [
    {
      withinCm: 3,
      subjects: (board) => leadsToMeet(board),
      *resolve(play, officer, snitch) {
        meet(play, officer, snitch);
        yield* rollEvent(play, 'snitch', SNITCH, { officer, snitch });
      },
    },
    {
      withinCm: 3,
      subjects: ({ crowds }) =>
        crowds
          .filter(({ mood }) => mood === 'protesting')
          .map((crowd) => ({ id: crowd.id, name: 'the protest', ...markerOf(crowd) })),
    },
  ],

  warnings: (board, officer, path) =>
    crowdsPassed(board, officer.id, path).length > 0
      ? ['It starts or ends within 6 cm of a crowd, which may riot.']
      : [],

  *afterWalk(play, officer, path) {
    for (const crowd of crowdsPassed(play.world, officer, path)) {
      addToTally(play, passedBy(officer) + crowd.id);
      yield* rollEvent(play, `riot:${crowd.id}`, RIOT, { officer, crowd }, -crowd.protests);
    }
  },

  activate(play, suspect) {
    if (suspect.role === 'rioter' && suspect.subroutine === 'hostile') return rampage(play, suspect);
    // He asked for this meeting, so he does not slip away from it (H-13).
    return suspect.role === 'snitch' && suspect.subroutine === 'normal'
      ? atOnce(() => change(play, suspect.id, { submits: true }))
      : undefined;
  },

  react: (play) =>
    atOnce(() => {
      forgetEarlierMoves(play);
      if (!isHarmed(play.world) || tally(play.world, 'snitch-harmed') > 0) return;
      addToTally(play, 'snitch-harmed');
      for (const { id } of officers(play.world).filter((officer) => !isBackup(officer)))
        chargeIap(play, id, { points: 1, reason: 'The snitch was not kept safe.' });
    }),

  objectives(board) {
    const snitch = snitchOf(board);
    const riots = board.crowds.filter(({ mood }) => mood === 'rioting').length;
    return [
      hasRun(board) ? arrestOf(snitch, 'Take the snitch in') : meetingWith(snitch),
      {
        text: 'Keep him safe',
        progress: snitch.condition === 'dead' ? 'Dead' : isHarmed(board) ? 'Knocked out' : 'Alive',
        status: isHarmed(board) ? 'missed' : board.ending ? 'met' : 'open',
      },
      {
        text: 'Leave no riot behind',
        progress: riots > 0 ? `${riots} to disperse` : 'None',
        status: riots === 0 && board.ending ? 'met' : 'open',
        optional: true,
      },
    ];
  },

  // a fleeing snitch keeps it open until he is caught or gone.
  isOver(board) {
    const snitch = snitchOf(board);
    const isDone = isApprehended(snitch) || (snitch.lead === 'followed' && !snitch.wanted);
    return (
      isLost(snitch) ||
      snitch.condition === 'knocked-out' ||
      (isDone && board.crowds.every(({ mood }) => mood !== 'rioting'))
    );
  },
};

function snitchOf(board: Board): Suspect {
  return must(knownSuspects(board, 'snitch')[0], 'snitch');
}

function hasRun(board: Board): boolean {
  return tally(board, 'snitch-ran') > 0;
}

function takeFright(play: BoardPlay, snitch: ModelId): void {
  addToTally(play, 'snitch-ran');
  flee(play, snitch);
}

/** Once he has run, knocking him out is one way to take him in. */
function isHarmed(board: Board): boolean {
  const { condition } = snitchOf(board);
  return condition === 'dead' || (condition === 'knocked-out' && !hasRun(board));
}

function meetingWith(snitch: Suspect): Objective {
  const text = 'Meet the snitch';
  if (snitch.lead === 'followed') return { text, progress: 'Heard', status: 'met' };
  return isStanding(snitch)
    ? { text, progress: 'Not yet', status: 'open' }
    : { text, progress: 'Never heard', status: 'missed' };
}

const PASSED = 'passed by ';

function passedBy(officer: ModelId): string {
  return `${PASSED}${officer} `;
}

function forgetEarlierMoves(play: BoardPlay): void {
  const { tallies, turn } = play.world;
  for (const key of Object.keys(tallies))
    if (key.startsWith(PASSED) && !(turn && key.startsWith(passedBy(turn.officer))))
      play.edit((board) => void delete board.tallies[key]);
}

/** one roll for each crowd not yet rioting, however many steps a turn's Move is taken in. */
function crowdsPassed(board: Board, officer: ModelId, path: Path): Crowd[] {
  const ends = [must(path[0]), endOf(path)].map((at) => baseAt(board, at));
  return board.crowds.filter(
    (crowd) =>
      crowd.mood !== 'rioting' &&
      tally(board, passedBy(officer) + crowd.id) === 0 &&
      ends.some((base) => within(gapFromCrowd(crowd, base), 6)),
  );
}

interface Passing {
  readonly officer: ModelId;
  readonly crowd: Crowd;
}

const RIOT: D6Table<Happening<Passing>> = [
  { upTo: 1, text: 'The crowd boils over!', resolve: riot },
  {
    upTo: 2,
    text: 'The crowd protests, and stops anyone who comes within 3 cm.',
    resolve(play, { crowd }) {
      changeCrowd(play, crowd.id, { mood: 'protesting', protests: crowd.protests + 1 });
      haltTravel(play);
    },
  },
  { upTo: 6, text: 'A crowd nearby only glares.' },
];

function* riot(play: BoardPlay, { officer, crowd }: Passing): Procedure {
  changeCrowd(play, crowd.id, { mood: 'rioting', dispersesOn: 6 });
  yield* emerge(play, 'rioters', crowd, officer, {
    name: 'Rioter',
    role: 'rioter',
    weapon: 'improvised-weapon',
    touching: true,
  });
  const snitch = snitchOf(play.world);
  if (crowd.id !== SNITCHS_CROWD || !isStanding(snitch)) return;
  change(play, snitch.id, { lead: 'followed' });
  takeFright(play, snitch.id);
}

/** Rioters roll on no table. They go for the nearest officer, or for the snitch once he has been seen talking. */
function* rampage(play: BoardPlay, rioter: Suspect): Procedure {
  const snitches = suspects(play.world, 'snitch').filter(({ lead }) => lead === 'followed');
  const victim = minBy(
    [...officers(play.world), ...snitches].filter((model) => isStanding(model) && !model.hidden),
    (model) => gapBetween(rioter, model),
  );
  if (!victim) return yield* rollOnTable(play, rioter.id);
  announce(play, rioter.id, `goes for ${victim.name}.`);
  return yield* charge(play, rioter.id, victim.id);
}

interface Meeting {
  readonly officer: ModelId;
  readonly snitch: ModelId;
}

const SNITCH: D6Table<Happening<Meeting>> = [
  {
    upTo: 1,
    text: 'He panics and runs. Bring him in.',
    resolve: (play, { snitch }) => takeFright(play, snitch),
  },
  { upTo: 2, text: 'He is sure that he was followed.', resolve: paranoid },
  { upTo: 4, text: 'He has figures to show you.', resolve: information },
  { upTo: 6, text: 'He has figures, and ledgers to sell.', resolve: ledgers },
];

function* paranoid(play: BoardPlay, { officer, snitch }: Meeting): Procedure {
  const { verdict } = yield* testSkill(
    play,
    officer,
    'negotiate',
    { tn: 2 },
    'Calm the snitch',
    'Fail, and he runs.',
    snitch,
  );
  if (verdict !== 'passed') takeFright(play, snitch);
}

function* information(play: BoardPlay, { officer, snitch }: Meeting): Procedure {
  const { verdict, goals } = yield* testSkill(
    play,
    officer,
    'process-evidence',
    { tn: 1 },
    'Go through his figures',
    '1 goal is 1 Financial evidence, and 3 goals are 2.',
    snitch,
  );
  if (verdict === 'passed') gainEvidence(play, officer, 'financial', goals >= 3 ? 2 : 1);
}

function* ledgers(play: BoardPlay, meeting: Meeting): Procedure {
  yield* information(play, meeting);
  if (!canAfford(play.world, LEDGERS_BUDGET)) return;
  const choice = yield* choose(
    meeting.officer,
    'ledgers',
    'Buy the ledgers?',
    'They are worth 1 Financial evidence.',
    {
      buy: { label: 'Pay him', hint: `${LEDGERS_BUDGET} Budget, 1 IAP` },
      refuse: { label: 'Refuse' },
    },
  );
  if (choice !== 'buy') return;
  payOff(play, meeting.officer, LEDGERS_BUDGET, 'Paid an informant off the books.');
  gainEvidence(play, meeting.officer, 'financial');
}
