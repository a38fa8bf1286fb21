import { must, seededRandom, type Procedure } from '../../core/index.ts';
import { suspectOf } from '../board.ts';
import { generateCity, shuffled } from '../boards/city.ts';
import { switchSubroutine } from '../combat/combat.ts';
import type { BoardPlay, Mission } from '../play.ts';
import { placeCrowds } from '../staging/crowds.ts';
import type { D6Table } from '../dice/goals.ts';
import {
  chargeForBullying,
  gainEvidence,
  gainPeopleOrPlace,
  intimidationTarget,
  testSkill,
} from '../interviews.ts';
import { isApprehended, isStanding, type ModelId } from '../cast/models.ts';
import { rollD3 } from '../dice/rolls.ts';
import { knownSuspects } from '../secrets.ts';
import { spawn } from '../staging/spawning.ts';
import type { Objective } from './briefing.ts';
import {
  flee,
  isLost,
  isOpenLead,
  leadsToMeet,
  meet,
  rollEvent,
  rollForGang,
  type Happening,
} from './happenings.ts';
import { scatter } from './placement.ts';

const LOCALS = ['Courier', 'Busker', 'Mechanic', 'Night nurse', 'Card sharp', 'Hawker', 'Doorman', 'Cabbie'];

export const grassTheNeighborhood: Mission = {
  id: 'grass-the-neighborhood',
  number: 1,
  title: 'Grass the Neighborhood',
  briefing:
    'Somebody on this block knows something. Get within 3 cm of each person of interest and hear them out. Stay unnoticed as long as you can, and bring in anyone who turns out to be a runner, or starts a fight.',
  cost: { budget: 5 },
  yields: ['people'],
  prohibitions: [],
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5, clearOfSuspectsCm: 8 },

  *setUp(play) {
    const random = seededRandom(play.world.terrain.seed);
    const names = shuffled(LOCALS, random);
    const places = scatter(play.world, random, (yield* rollD3('persons-of-interest')) + 1, 12);
    placeCrowds(
      play,
      places.slice(0, 2).map(({ crowd }) => crowd),
    );
    for (const [index, { at }] of places.entries())
      yield* spawn(play, {
        name: must(names[index]),
        role: 'lead',
        at,
        facing: random(0, 359),
        lead: 'open',
      });
  },

  triggers: [
    {
      withinCm: 3,
      subjects: (board) => leadsToMeet(board),
      *resolve(play, officer, person) {
        meet(play, officer, person);
        yield* rollEvent(play, 'person-of-interest', PERSON_OF_INTEREST, { officer, person });
      },
    },
  ],

  objectives(board) {
    const cast = knownSuspects(board);
    const leads = cast.filter(({ lead }) => lead !== 'none');
    const open = leads.filter(isOpenLead).length;
    const wanted = cast.filter(
      (suspect) => suspect.wanted || (suspect.lead === 'open' && !isStanding(suspect)),
    );
    const [held, lost] = [wanted.filter(isApprehended).length, wanted.filter(isLost).length];
    const arrests: Objective['status'] = held === wanted.length && open === 0 ? 'met' : 'open';
    return [
      {
        text: 'Investigate every lead',
        progress: `${leads.length - open} of ${leads.length} done`,
        status: open === 0 ? 'met' : 'open',
      },
      {
        text: 'Apprehend every suspect',
        progress:
          wanted.length === 0
            ? 'Nobody is wanted'
            : `${held} of ${wanted.length} in custody${lost > 0 ? `, ${lost} lost` : ''}`,
        status: lost > 0 ? 'missed' : arrests,
      },
    ];
  },

  // R-47: the escaped count as investigated; runners and gunmen must be dealt with or gone.
  isOver: (board) =>
    !knownSuspects(board).some((suspect) => isOpenLead(suspect) || (suspect.wanted && isStanding(suspect))),
};

interface Meeting {
  readonly officer: ModelId;
  readonly person: ModelId;
}

const PERSON_OF_INTEREST: D6Table<Happening<Meeting>> = [
  { upTo: 1, text: 'An ordinary citizen who knows nothing.' },
  { upTo: 2, text: 'Knows something, and will not say.', resolve: unwilling },
  { upTo: 4, text: 'A concerned citizen with something to tell.', resolve: concernedCitizen },
  { upTo: 5, text: 'Has a record, and would rather not be taken in.', resolve: minorRecord },
  { upTo: 6, text: 'A runner!', resolve: runner },
];

function* unwilling(play: BoardPlay, { officer, person }: Meeting): Procedure {
  const suspect = suspectOf(play.world, person);
  const target = intimidationTarget(suspect);
  const stakes = 'They will not say what they know. Pass for 1 People evidence; push too hard and they run.';
  const { verdict, goals } = yield* testSkill(
    play,
    officer,
    'intimidate',
    target,
    `Intimidate ${suspect.name}`,
    stakes,
    person,
  );
  if (verdict === 'passed') gainEvidence(play, officer, 'people');
  if (verdict !== 'exceeded') return;
  chargeForBullying(play, officer, goals, target);
  switchSubroutine(play, person, 'fleeing');
}

function* concernedCitizen(play: BoardPlay, { officer, person }: Meeting): Procedure {
  const stakes = 'They have something to tell. Every 2 goals earn 1 People or Place evidence.';
  const { verdict, goals } = yield* testSkill(
    play,
    officer,
    'question',
    { tn: 2 },
    `Question ${suspectOf(play.world, person).name}`,
    stakes,
    person,
  );
  for (let left = verdict === 'passed' ? goals : 0; left >= 2; left -= 2)
    yield* gainPeopleOrPlace(play, officer);
}

function* minorRecord(play: BoardPlay, { officer, person }: Meeting): Procedure {
  const stakes = 'They have a record to worry about. Pass for 1 Place evidence.';
  const { verdict } = yield* testSkill(
    play,
    officer,
    'negotiate',
    { tn: 1 },
    `Negotiate with ${suspectOf(play.world, person).name}`,
    stakes,
    person,
  );
  if (verdict === 'passed') gainEvidence(play, officer, 'place');
}

function* runner(play: BoardPlay, { officer, person }: Meeting): Procedure {
  flee(play, person);
  yield* rollForGang(play, officer, play.world.crowds);
}
