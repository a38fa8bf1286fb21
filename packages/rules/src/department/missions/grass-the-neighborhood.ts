import { must, pickAtRandom, range, rollDie, seededRandom, type Procedure } from '../../core/index.ts';
import { bearing } from '../../geometry/index.ts';
import {
  change,
  isApprehended,
  isStanding,
  officerOf,
  suspectOf,
  suspects,
  type BoardPlay,
  type ModelId,
  type Suspect,
} from '../board.ts';
import { shuffled } from '../city.ts';
import { switchSubroutine } from '../combat.ts';
import { announce } from '../events.ts';
import { lookUp, type D6Table, type Target, type Verdict } from '../goals.ts';
import { chargeForBullying, gainEvidence, gainPeopleOrPlace, intimidationTarget } from '../interviews.ts';
import { goalRoll } from '../pools.ts';
import { SKILLS } from '../profiles.ts';
import { orderedRoll, rollD3 } from '../rolls.ts';
import { knownSuspects, reveal } from '../secrets.ts';
import { spawnMinorSuspect } from '../spawning.ts';
import type { Mission, Objective } from './mission.ts';
import { besideCrowd, scatter } from './placement.ts';

const LOCALS = ['Courier', 'Busker', 'Mechanic', 'Night nurse', 'Card sharp', 'Hawker', 'Doorman', 'Cabbie'];

export const grassTheNeighborhood: Mission = {
  id: 'grass-the-neighborhood',
  number: 1,
  title: 'Grass the Neighborhood',
  source: 'Missions: Mission 1',
  briefing:
    'Somebody on this block knows something. Get within 3 cm of each person of interest and hear them out. Stay unnoticed as long as you can, and bring in anyone who turns out to be a runner, or starts a fight.',
  cost: { budget: 5 },
  deploy: { withinCm: 5, clearOfSuspectsCm: 8 },

  *setUp(play) {
    const random = seededRandom(play.world.terrain.seed);
    const names = shuffled(LOCALS, random);
    const places = scatter(play.world, random, (yield* rollD3('persons-of-interest')) + 1, 12);
    play.edit((board) => void (board.crowds = places.slice(0, 2).map(({ crowd }) => crowd)));
    for (const [index, { at }] of places.entries()) {
      yield* spawnMinorSuspect(play, { name: must(names[index]), at, facing: random(0, 359), lead: 'open' });
    }
  },

  triggers: [
    {
      withinCm: 3,
      // Someone who has started a fight is past talking (H-7).
      subjects: (board) =>
        suspects(board).filter((suspect) => isOpenLead(suspect) && suspect.subroutine !== 'hostile'),
      resolve: approach,
    },
  ],

  objectives(board) {
    const cast = knownSuspects(board);
    const leads = cast.filter(({ lead }) => lead !== 'none');
    const open = leads.filter(isOpenLead).length;
    const wanted = cast.filter(
      (suspect) => suspect.wanted || (suspect.lead === 'open' && !isStanding(suspect)),
    );
    const held = wanted.filter(isApprehended).length;
    const lost = wanted.filter(({ condition }) => condition === 'escaped' || condition === 'dead').length;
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

function isOpenLead(suspect: Suspect): boolean {
  return suspect.lead === 'open' && isStanding(suspect);
}

interface Meeting {
  readonly play: BoardPlay;
  readonly officer: ModelId;
  readonly person: ModelId;
}

const PERSON_OF_INTEREST: D6Table<{ text: string; resolve?: (meeting: Meeting) => Procedure }> = [
  { upTo: 1, text: 'An ordinary citizen who knows nothing.' },
  { upTo: 2, text: 'Knows something, and will not say.', resolve: unwilling },
  { upTo: 4, text: 'A concerned citizen with something to tell.', resolve: concernedCitizen },
  { upTo: 5, text: 'Has a record, and would rather not be taken in.', resolve: minorRecord },
  { upTo: 6, text: 'A runner!', resolve: runner },
];

function* approach(play: BoardPlay, officer: ModelId, person: ModelId): Procedure {
  reveal(play, person, 'turns up close by.');
  const [{ name, at }, officerAt] = [suspectOf(play.world, person), officerOf(play.world, officer).at];
  announce(play, officer, `approaches ${name}.`);
  reveal(play, officer, 'shows a badge, and is no longer hidden.');
  change(play, person, { lead: 'followed', facing: bearing(at, officerAt), lastSawOfficerAt: officerAt });
  const face = yield* rollDie('person-of-interest');
  const { row } = lookUp(PERSON_OF_INTEREST, face);
  play.emit('everyone', { type: 'table-roll', face, text: row.text });
  if (row.resolve) yield* row.resolve({ play, officer, person });
}

/** The test is part of the event and costs no action (R-47). */
function talk(
  { play, officer, person }: Meeting,
  skill: 'intimidate' | 'question' | 'negotiate',
  target: Target,
  stakes: string,
): Procedure<{ verdict: Verdict; goals: number }> {
  const { name } = SKILLS[skill];
  const roll = goalRoll(play.world, officerOf(play.world, officer), skill, name, { skill });
  const verb = skill === 'negotiate' ? 'Negotiate with' : name;
  return orderedRoll(play, roll, target, `${verb} ${suspectOf(play.world, person).name}`, stakes);
}

function* unwilling(meeting: Meeting): Procedure {
  const { play, officer, person } = meeting;
  const target = intimidationTarget(suspectOf(play.world, person));
  const { verdict, goals } = yield* talk(
    meeting,
    'intimidate',
    target,
    'They will not say what they know. Pass for 1 People evidence; push too hard and they run.',
  );
  if (verdict === 'passed') gainEvidence(play, 'people');
  if (verdict !== 'exceeded') return;
  chargeForBullying(play, officer, goals, target);
  switchSubroutine(play, person, 'fleeing');
}

function* concernedCitizen(meeting: Meeting): Procedure {
  const { goals } = yield* talk(
    meeting,
    'question',
    { tn: 2 },
    'They have something to tell. Every 2 goals earn 1 People or Place evidence.',
  );
  for (let left = goals; left >= 2; left -= 2) yield* gainPeopleOrPlace(meeting.play);
}

function* minorRecord(meeting: Meeting): Procedure {
  const { verdict } = yield* talk(
    meeting,
    'negotiate',
    { tn: 1 },
    'They have a record to worry about. Pass for 1 Place evidence.',
  );
  if (verdict === 'passed') gainEvidence(meeting.play, 'place');
}

function* runner({ play, officer, person }: Meeting): Procedure {
  change(play, person, { wanted: true });
  switchSubroutine(play, person, 'fleeing');
  const face = yield* rollDie('gang');
  play.emit('everyone', {
    type: 'table-roll',
    face,
    text: face >= 4 ? 'The runner is in a gang.' : 'Nobody comes to help.',
  });
  if (face < 4) return;
  const count = yield* rollDie('gunmen');
  const crowd = yield* pickAtRandom('gang-crowd', play.world.crowds);
  play.emit('everyone', {
    type: 'table-roll',
    face: count,
    text: `${count === 1 ? 'A gunman steps' : `${count} gunmen step`} out of a crowd.`,
  });
  const threat = officerOf(play.world, officer).at;
  const earlier = suspects(play.world).filter(({ lead }) => lead === 'none').length;
  for (const n of range(1, count)) {
    const at = besideCrowd(play.world, crowd, bearing(crowd, threat) + (n * 360) / count);
    yield* spawnMinorSuspect(play, {
      name: `Gunman ${earlier + n}`,
      at,
      facing: bearing(at, threat),
      weapon: 'slug-pistol',
      subroutine: 'hostile',
      wanted: true,
      lastSawOfficerAt: threat,
    });
  }
}
