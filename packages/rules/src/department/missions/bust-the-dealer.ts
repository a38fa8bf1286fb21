import { must, range, seededRandom, type Procedure } from '../../core/index.ts';
import { ahead, bearing, canStand, CM, distance, ring, type Point } from '../../geometry/index.ts';
import { foesInContact, officerOf, suspectOf, suspects, tally, type Board } from '../board.ts';
import { generateCity } from '../boards/city.ts';
import { switchSubroutine } from '../combat/combat.ts';
import { addToTally, change, type BoardPlay, type Mission } from '../play.ts';
import { placeCrowds } from '../staging/crowds.ts';
import type { D6Table } from '../dice/goals.ts';
import { chargeIap } from '../internal-affairs.ts';
import { gainEvidence } from '../interviews.ts';
import { isStanding, type ModelId, type Subroutine, type Suspect } from '../cast/models.ts';
import { fieldFor } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { choose, orderedRoll, rollD3 } from '../dice/rolls.ts';
import { knownSuspects, reveal } from '../secrets.ts';
import { nextName, spawn } from '../staging/spawning.ts';
import { strikeAt } from '../subroutines/aggression.ts';
import { getAway, surrender } from '../subroutines/flight.ts';
import { CROWD_RADIUS } from '../ground/terrain.ts';
import { announce, tell } from '../telling.ts';
import {
  arrestOf,
  canAfford,
  crowdsToInvestigate,
  investigateCrowd,
  payOff,
  rollEvent,
  type Happening,
} from './happenings.ts';
import { centrePlace, drawPlaces, fitsCrowd, roomNear } from './placement.ts';

const MUGGING_BUDGET = 2;

export const bustTheDealer: Mission = {
  id: 'bust-the-dealer',
  number: 4,
  title: 'Bust the Dealer',
  briefing:
    'A dealer hears everything on his corner. Get into base contact while he is still calm, and he may come quietly. He has eyes in the crowds, and anything can happen within 6 cm of one.',
  cost: { budget: 5, people: 1 },
  yields: ['people', 'place', 'financial'],
  prohibitions: [],
  major: 'the dealer',
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'any-edge', withinCm: 6 },

  *setUp(play) {
    const board = play.world;
    const { seed, width, height, baseRadius } = board.terrain;
    const random = seededRandom(seed);
    const at = centrePlace(board);
    const inset = 6 * CM + CROWD_RADIUS;
    const crowds = drawPlaces<Point>(board, 3, (placed) => {
      const spot = { x: random(inset, width - inset), y: random(inset, height - inset) };
      return distance(spot, at) >= CROWD_RADIUS + baseRadius + 3 * CM && fitsCrowd(board, spot, placed)
        ? spot
        : undefined;
    });
    placeCrowds(play, crowds);
    yield* spawn(play, {
      name: 'Dealer',
      role: 'dealer',
      rank: 'major',
      sex: 'male',
      at,
      facing: random(0, 359),
      wanted: true,
    });
    for (const n of range(1, (yield* rollD3('bodyguards')) - 1)) {
      const facing = random(0, 359);
      yield* spawn(play, {
        name: `Bodyguard ${n}`,
        role: 'bodyguard',
        weapon: 'sub-machine-gun',
        at: roomNear(play.world, ahead(at, facing, 4 * CM)),
        facing,
      });
    }
  },

  triggers: [
    {
      withinCm: 6,
      subjects: (board) => crowdsToInvestigate(board),
      resolve(play, officer, id) {
        investigateCrowd(play, officer, id);
        return rollEvent(play, 'crowd', CROWD, officer);
      },
    },
  ],

  // his own table is rolled on his activation.
  activate(play, suspect) {
    const [officer] = foesInContact(play.world, suspect);
    if (suspect.role !== 'dealer' || suspect.subroutine !== 'normal' || !officer) return undefined;
    announce(play, suspect.id, `sizes up ${officer.name}.`);
    return rollEvent(play, 'dealer', DEALER, officer.id);
  },

  objectives: (board) => [
    tally(board, 'deal') > 0
      ? { text: 'Arrest the dealer', progress: 'Let go, for a price', status: 'missed' }
      : arrestOf(dealerOf(board), 'Arrest the dealer'),
  ],

  //
  isOver: (board) => !isStanding(dealerOf(board)),
};

function dealerOf(board: Board): Suspect {
  return must(knownSuspects(board, 'dealer')[0], 'dealer');
}

/** The dealer switches subroutine, and his bodyguards turn on that officer. */
function alert(play: BoardPlay, officer: ModelId, dealer: Subroutine): void {
  const threat = officerOf(play.world, officer).at;
  for (const { id, role } of suspects(play.world, 'dealer', 'bodyguard')) {
    change(play, id, { lastSawOfficerAt: threat });
    switchSubroutine(play, id, role === 'dealer' ? dealer : 'hostile');
  }
}

const CROWD: D6Table<Happening<ModelId>> = [
  { upTo: 1, text: 'The dealer has a lookout here.', resolve: lookout },
  { upTo: 2, text: 'An addict pulls a knife.', resolve: mugging },
  { upTo: 5, text: 'Nobody pays any attention.' },
  {
    upTo: 6,
    text: 'A neighbor has had enough of the dealer.',
    resolve: (play, officer) => gainEvidence(play, officer, 'people'),
  },
];

function* lookout(play: BoardPlay, officer: ModelId): Procedure {
  const roll = goalRoll(play.world, officerOf(play.world, officer), 'task', 'Intuition', {
    attribute: 'intuition',
  });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    { tn: 2 },
    'Spot the lookout first',
    'Fail, and the dealer runs while his bodyguards fight.',
  );
  if (verdict !== 'passed') alert(play, officer, 'fleeing');
}

/** the Grapple alerts the dealer, pass or fail, and costs no action or IAP. */
function* mugging(play: BoardPlay, id: ModelId): Procedure {
  const officer = officerOf(play.world, id);
  const field = fieldFor(play.world);
  const at =
    ring({ at: officer.at, radius: 2 * officer.radius }, 24, officer.facing).find((spot) =>
      canStand(field, spot),
    ) ?? roomNear(play.world, officer.at);
  const mugger = yield* spawn(play, {
    name: nextName(play.world, 'Mugger'),
    role: 'mugger',
    weapon: 'knife',
    at,
    facing: bearing(at, officer.at),
    lastSawOfficerAt: officer.at,
  });
  const choice = yield* choose<'pay' | 'grapple'>(
    id,
    'mugging',
    `${officer.name} is being mugged`,
    'A scuffle alerts the dealer, win or lose.',
    {
      ...(canAfford(play.world, MUGGING_BUDGET) && {
        pay: { label: 'Pay up', hint: `${MUGGING_BUDGET} Budget, 1 IAP` },
      }),
      grapple: { label: 'Grapple', hint: 'TN3' },
    },
  );
  if (choice === 'pay') {
    payOff(play, id, MUGGING_BUDGET, 'Gave the department’s money to a mugger.');
    return getAway(play, mugger);
  }
  reveal(play, id, 'is no longer hidden.');
  const roll = goalRoll(play.world, officer, 'hold', 'Grapple', {
    skill: 'grapple',
    about: suspectOf(play.world, mugger),
  });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    { tn: 3 },
    'Grapple the mugger',
    'Pass to make the arrest.',
  );
  if (verdict === 'passed') {
    change(play, mugger, { condition: 'restrained', wanted: true });
    tell(play, mugger, 'is restrained, and counts as apprehended.', 'good');
  } else switchSubroutine(play, mugger, 'hostile');
  return alert(play, id, 'fleeing');
}

const DEALER: D6Table<Happening<ModelId>> = [
  {
    upTo: 1,
    text: 'He swings.',
    resolve(play, officer) {
      alert(play, officer, 'hostile');
      return strikeAt(play, dealerOf(play.world).id, officer);
    },
  },
  { upTo: 3, text: 'He wants to make a deal.', resolve: deal },
  { upTo: 6, text: 'He holds out his wrists.', resolve: (play) => surrender(play, dealerOf(play.world).id) },
];

function* deal(play: BoardPlay, officer: ModelId): Procedure {
  const choice = yield* choose(
    officer,
    'deal',
    'The dealer offers a deal',
    'He gives 2 People and 2 Financial evidence, and walks.',
    {
      accept: { label: 'Let him go', hint: '3 IAP' },
      refuse: { label: 'Refuse', hint: 'He and his bodyguards fight' },
    },
  );
  if (choice === 'refuse') return alert(play, officer, 'hostile');
  gainEvidence(play, officer, 'people', 2);
  gainEvidence(play, officer, 'financial', 2);
  chargeIap(play, officer, { points: 3, reason: 'Let a dealer walk.' });
  addToTally(play, 'deal');
  return getAway(play, dealerOf(play.world).id);
}
