import { atOnce, seededRandom, sortBy, type Procedure, type Result } from '../../core/index.ts';
import { bearing, CM, distance, type Point } from '../../geometry/index.ts';
import { byTest } from '../actions/action.ts';
import { officerOf, officers, suspects, tally, type Board, type Crowd } from '../board.ts';
import { generateCity } from '../boards/city.ts';
import { addSite, addToTally, change, changeSite, type BoardPlay, type Mission, type Plan } from '../play.ts';
import { placeCrowds } from '../staging/crowds.ts';
import type { D6Table } from '../dice/goals.ts';
import { gainEvidence, testSkill } from '../interviews.ts';
import { isStanding, lacksSkill, type ModelId, type Subroutine } from '../cast/models.ts';
import { goalRoll } from '../dice/pools.ts';
import { orderedRoll } from '../dice/rolls.ts';
import { knownSuspects } from '../secrets.ts';
import { spawn } from '../staging/spawning.ts';
import { charge } from '../subroutines/aggression.ts';
import { CROWD_RADIUS } from '../ground/terrain.ts';
import { announce, tell } from '../telling.ts';
import {
  arrestOf,
  crowdsToInvestigate,
  flee,
  investigateCrowd,
  rollEvent,
  rollForGang,
  type Happening,
} from './happenings.ts';
import { besideCrowd, centrePlace, drawPlaces, fitsCrowd, pointNear } from './placement.ts';
import { SCENE, sceneOf } from './local-rules.ts';

const MOST_FROM_SCENE = 3;

export const theMurderSweep: Mission = {
  id: 'the-murder-sweep',
  number: 3,
  title: 'The Murder Sweep',
  briefing:
    'The body is still warm, and the killer may be among the onlookers. Get within 3 cm of every crowd, and Process Evidence at the chalk outline: each officer gets one try.',
  cost: { budget: 2 },
  yields: ['place', 'people'],
  prohibitions: [],
  major: 'the murderer',
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5 },

  setUp: (play) =>
    atOnce(() => {
      const board = play.world;
      const random = seededRandom(board.terrain.seed);
      const scene = { at: centrePlace(board), radius: 1.5 * CM };
      addSite(play, { id: SCENE, kind: 'murder-scene', name: 'the murder scene', ...scene });
      const touching = scene.radius + CROWD_RADIUS;
      const crowds = drawPlaces<Point>(board, 6, ([first, ...others]) => {
        const spot = first
          ? pointNear(scene.at, random, touching + 6 * CM, touching + 12 * CM)
          : pointNear(scene.at, random, touching, touching + 6 * CM);
        const isApart = !first || distance(first, spot) >= 2 * CROWD_RADIUS + 6 * CM;
        return isApart && fitsCrowd(board, spot, others) ? spot : undefined;
      });
      placeCrowds(play, crowds);
    }),

  triggers: [
    {
      withinCm: 3,
      subjects: (board) => crowdsToInvestigate(board),
      resolve: (play, officer, id) =>
        rollEvent(play, 'crowd', CROWD, { officer, crowd: investigateCrowd(play, officer, id) }),
    },
    {
      withinCm: 3,
      subjects: (board) => (tally(board, 'scene-seen') > 0 ? [] : [sceneOf(board)]),
      resolve(play, officer) {
        announce(play, officer, 'reaches the murder scene.');
        addToTally(play, 'scene-seen');
        return rollEvent(play, 'scene', AT_THE_SCENE, officer);
      },
    },
  ],

  deeds(board, officer) {
    const scene = sceneOf(board);
    if (isSceneDone(board) || scene.triedBy.includes(officer.id)) return [];
    const wording = {
      title: 'Process the murder scene',
      detail: 'One try, for 1 Place evidence.',
      verb: 'Process',
      does: 'goes over the murder scene.',
    };
    const roll = goalRoll(board, officer, 'process-evidence', 'Process Evidence', {
      skill: 'process-evidence',
    });
    const plan = (): Result<Plan> =>
      byTest(wording, roll, 3 + tally(board, 'scene-tn'), (play, passed) =>
        collect(play, officer.id, passed),
      );
    return [
      {
        id: `process:${SCENE}`,
        clickable: true,
        name: wording.title,
        kind: 'investigation',
        skill: 'process-evidence',
        subject: scene,
        withinCm: 1,
        pressing: true,
        plan,
      },
    ];
  },

  activate(play, { id, quarry, subroutine }) {
    if (quarry === null || subroutine !== 'hostile' || !isStanding(officerOf(play.world, quarry)))
      return undefined;
    announce(play, id, `goes for ${officerOf(play.world, quarry).name}.`);
    return charge(play, id, quarry);
  },

  *react(play) {
    const [murderer] = suspects(play.world, 'murderer');
    if (!murderer?.quarry || !isStanding(murderer) || isStanding(officerOf(play.world, murderer.quarry)))
      return;
    change(play, murderer.id, { quarry: null });
    flee(play, murderer.id);
    yield* rollForGang(
      play,
      murderer.quarry,
      sortBy(play.world.crowds, (crowd) => distance(crowd, murderer.at)).slice(0, 1),
    );
  },

  objectives(board) {
    const [left, found, [murderer]] = [
      crowdsToInvestigate(board).length,
      tally(board, 'collected'),
      knownSuspects(board, 'murderer'),
    ];
    return [
      {
        text: 'Process the murder scene',
        progress: `${found} evidence, ${sceneOf(board).triedBy.length} tried`,
        status: isSceneDone(board) ? 'met' : 'open',
      },
      {
        text: 'Investigate every crowd',
        progress: `${6 - left} of 6 done`,
        status: left === 0 ? 'met' : 'open',
      },
      ...(murderer ? [{ ...arrestOf(murderer, 'Catch the murderer'), optional: true }] : []),
    ];
  },

  //
  isOver: (board) =>
    isSceneDone(board) &&
    crowdsToInvestigate(board).length === 0 &&
    !knownSuspects(board, 'murderer').some(isStanding),
};

/** It has given all it can, counting what was spoiled, or everyone still able has had their try. */
function isSceneDone(board: Board): boolean {
  const { triedBy } = sceneOf(board);
  const able = officers(board).filter(
    (officer) => isStanding(officer) && !lacksSkill(officer, 'process-evidence'),
  );
  return (
    tally(board, 'collected') + tally(board, 'spoiled') >= MOST_FROM_SCENE ||
    (triedBy.length > 0 && able.every(({ id }) => triedBy.includes(id)))
  );
}

function collect(play: BoardPlay, officer: ModelId, passed: boolean): void {
  changeSite(play, SCENE, { triedBy: [...sceneOf(play.world).triedBy, officer] });
  if (passed && tally(play.world, 'contaminated') > tally(play.world, 'spoiled')) {
    addToTally(play, 'spoiled');
    tell(play, officer, 'finds something, but it is contaminated.', 'bad');
  } else if (passed) {
    addToTally(play, 'collected');
    gainEvidence(play, officer, 'place');
  }
  if (isSceneDone(play.world)) changeSite(play, SCENE, { state: 'done' });
}

interface Canvassing {
  readonly officer: ModelId;
  readonly crowd: Crowd;
}

const CROWD: D6Table<Happening<Canvassing>> = [
  {
    upTo: 1,
    text: 'Someone is staring with hatred.',
    resolve: (play, scene) => unmask(play, scene, 'hostile'),
  },
  {
    upTo: 2,
    text: 'The onlookers will not keep quiet: −1D within 12 cm of the scene.',
    resolve: (play) => addToTally(play, 'distracted'),
  },
  { upTo: 5, text: 'Nobody saw anything.' },
  { upTo: 6, text: 'Someone is edging away.', resolve: (play, scene) => unmask(play, scene, 'fleeing') },
];

/** there is one murderer, so a second such result is nothing. */
function* unmask(play: BoardPlay, { officer, crowd }: Canvassing, subroutine: Subroutine): Procedure {
  if (suspects(play.world, 'murderer').length > 0)
    return tell(play, officer, 'finds only a nervous bystander.');
  const threat = officerOf(play.world, officer).at;
  const isEnraged = subroutine === 'hostile';
  const at = besideCrowd(play.world, crowd, bearing(crowd, threat) + (isEnraged ? 0 : 180), true);
  const casting = {
    name: 'Murderer',
    role: 'murderer',
    rank: 'major',
    weapon: 'knife',
    wanted: true,
  } as const;
  const id = yield* spawn(play, {
    ...casting,
    at,
    facing: bearing(at, threat),
    subroutine,
    lastSawOfficerAt: threat,
    quarry: isEnraged ? officer : null,
  });
  tell(play, id, isEnraged ? 'comes out of the crowd with a knife.' : 'bolts from the crowd.', 'bad');
  return isEnraged ? undefined : yield* rollForGang(play, officer, [crowd]);
}

const AT_THE_SCENE: D6Table<Happening<ModelId>> = [
  { upTo: 1, text: 'It is a bad one.', resolve: gore },
  {
    upTo: 2,
    text: 'Someone has poured cleaner over it: +1 TN.',
    resolve: (play) => addToTally(play, 'scene-tn', 1),
  },
  { upTo: 4, text: 'It is as it was left.' },
  {
    upTo: 5,
    text: 'The local police kept it perfectly: −1 TN.',
    resolve: (play) => addToTally(play, 'scene-tn', -1),
  },
  { upTo: 6, text: 'Something glints.', resolve: clue },
];

function* gore(play: BoardPlay, officer: ModelId): Procedure {
  const roll = goalRoll(play.world, officerOf(play.world, officer), 'nerve', 'Resolve', {
    derived: 'resolve',
  });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    { tn: 2 },
    'Keep your lunch down',
    'Fail, and the scene gives 1 evidence less.',
  );
  if (verdict !== 'passed') addToTally(play, 'contaminated');
}

function* clue(play: BoardPlay, officer: ModelId): Procedure {
  const { verdict } = yield* testSkill(
    play,
    officer,
    'notice',
    { tn: 3 },
    'Look closer',
    'Pass for 1 Physical evidence.',
  );
  if (verdict === 'passed') gainEvidence(play, officer, 'physical');
}
