import {
  describeEvidence,
  describeTarget,
  EDGE_DICE,
  findModel,
  formatCm,
  isStanding,
  knownSuspects,
  missionOf,
  modelOf,
  officerOf,
  officers,
  shifted,
  type RollEvent,
  type Suspect,
} from '@stakeout/rules/department';
import { listOf, plural } from '../../shell/ui/words.ts';
import type { Control } from './controls.ts';
import { checkOf, planOf, type Moment } from './moment.ts';

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** What makes it matter now, if anything does. */
  readonly cue: (moment: Moment) => string | false | undefined;
  /** What it is about, on the screen. */
  readonly about?: Control;
}

/** By then a team that is getting nowhere should know the way out. */
const LONG_MISSION = 8;

/** The newest roll by an officer, for the lesson on goals to show. */
export function lastRoll({ lines, view: { board } }: Moment): RollEvent | undefined {
  return lines
    .map(({ event }) => event)
    .filter((event) => event.type === 'roll')
    .findLast(({ who, faces }) => faces.length > 0 && findModel(board, who.id)?.side === 'police');
}

function anyone({ view: { board } }: Moment, fits: (suspect: Suspect) => boolean): string | undefined {
  return knownSuspects(board).find((suspect) => isStanding(suspect) && fits(suspect))?.name;
}

function saying(subject: string | undefined, words: string): string | undefined {
  return subject && `${subject} ${words}`;
}

/** The first that is unread and has a cue is the one shown, so those about the card come before the rest. */
const LESSONS: readonly Lesson[] = [
  {
    id: 'job',
    title: 'The job',
    text: 'You are police, and you win or lose together. The table rolls the dice, measures, and plays everyone else. Nothing happens until you confirm it, so try things freely.',
    about: 'objectives',
    cue: ({ view: { board, stage } }) =>
      stage !== 'debrief' &&
      `Tonight: ${listOf(
        missionOf(board)
          .objectives(board)
          .map(({ text }) => text.toLowerCase()),
      )}.`,
  },
  {
    id: 'hiding',
    title: 'Hiding',
    text: 'Suspects ignore a hidden officer until they win a Notice roll. Showing a badge or attacking gives you away. To vanish again, stand by a car, a corner or a crowd and choose Hide, under More.',
    cue: ({ view: { board } }) =>
      saying(
        officers(board).find(({ hidden }) => hidden)?.name,
        'is hidden: just another face in the street.',
      ),
  },
  {
    id: 'goals',
    title: 'The goal roll',
    text: 'Every roll is a handful of dice: 5D means five. A 4 or a 5 is one goal, a 6 is two, and the rest are nothing. Open any roll in the log to see where its dice came from.',
    about: 'log',
    cue(moment) {
      const roll = lastRoll(moment);
      return roll && `${roll.who.name} rolled ${plural(roll.goals, 'goal')}:`;
    },
  },
  {
    id: 'initiative',
    title: 'Initiative and the Edge',
    text: `Each round the officers roll Reaction, and take their turns from most goals to fewest. Whoever is first has the Edge: ${EDGE_DICE} more dice on every roll in that turn.`,
    about: 'turnOrder',
    cue: ({ view: { board } }) =>
      board.turn !== null &&
      board.initiative[0] &&
      `${modelOf(board, board.initiative[0].officer).name} goes first this round.`,
  },
  {
    id: 'moving',
    title: 'Your turn',
    text: 'A turn is one move and one action, in either order. Pick a spot on the board to plan a move, or take a suggestion from the card. The lit area is how far you can walk.',
    about: 'suggestion',
    cue: ({ orders, view: { board } }) =>
      orders &&
      board.turn !== null &&
      board.turn.moveLeft > 0 &&
      `${modelOf(board, board.turn.officer).name} can walk ${formatCm(board.turn.moveLeft)}.`,
  },
  {
    id: 'interview',
    title: 'Interviews',
    text: 'A die decides who you have met: a bystander, a witness or a runner. A witness calls for a roll with a target number. TN2 means that you need 2 goals, and the card gives the exact odds.',
    about: 'odds',
    cue(moment) {
      const check = checkOf(moment);
      return (
        check?.target &&
        ['question', 'intimidate', 'negotiate'].includes(check.roll.purpose) &&
        `This ${check.roll.label} roll needs ${plural(shifted(check.roll, check.target).tn, 'goal')}.`
      );
    },
  },
  {
    id: 'threshold',
    title: 'Not too hard',
    text: 'A number in brackets is a ceiling. Score more goals than that and you have gone too far: the roll fails, and Internal Affairs hears of it. Press − to hold dice back, and watch the odds.',
    about: 'stepper',
    cue(moment) {
      const check = checkOf(moment);
      return (
        check?.target?.threshold !== undefined &&
        `This roll is ${describeTarget(shifted(check.roll, check.target))}.`
      );
    },
  },
  {
    id: 'harm',
    title: 'Under attack',
    text: 'You dodge, and a tie goes to you. If you are hit, roll to resist: each goal short of the damage number costs 1 Vitality. At none you may be knocked out. Hard cover adds 2 dice to a dodge.',
    about: 'odds',
    cue(moment) {
      const roll = checkOf(moment)?.roll;
      return (
        (roll?.purpose === 'defense' || roll?.purpose === 'resist') &&
        `${modelOf(moment.view.board, roll.by).name} is being attacked.`
      );
    },
  },
  {
    id: 'fate',
    title: 'Fate',
    text: 'Each point of Fate buys one more die, up to 3 on a roll. Press + before you roll. It all comes back at the start of the next round, so do not hoard it.',
    about: 'stepper',
    cue(moment) {
      const check = checkOf(moment);
      const officer = check && officerOf(moment.view.board, check.roll.by);
      return officer && officer.fate > 0 && `${officer.name} has ${officer.fate} Fate.`;
    },
  },
  {
    id: 'internal-affairs',
    title: 'Internal Affairs',
    text: 'Bullying a witness, force on someone calm, lethal force on someone who has not attacked, and shooting near a crowd all earn Internal Affairs points (IAP). The card always warns you first. In a campaign they can end a career.',
    cue: (moment) =>
      planOf(moment)?.iap?.length
        ? 'What you are planning could cost IAP.'
        : saying(officers(moment.view.board).find(({ iap }) => iap > 0)?.name, 'has earned IAP.'),
  },
  {
    id: 'running',
    title: 'Running',
    text: 'A run takes the whole turn, and adds 1 cm for each goal. For a long way, “Keep going until something happens” plays that officer’s turns for you, and stops when there is news.',
    cue: ({ orders }) => orders?.proposal?.order.type === 'run' && 'That is too far to walk.',
  },
  {
    id: 'approach',
    title: 'Following a lead',
    text: 'A star marks a lead: someone who may know something. Come within 3 cm and you stop, show your badge and hear them out. That costs no action.',
    cue: (moment) =>
      saying(
        anyone(moment, ({ id, lead }) => lead === 'open' && id === moment.orders?.intent.target),
        'is a lead.',
      ),
  },
  {
    id: 'evidence',
    title: 'Evidence',
    text: 'Evidence comes in five kinds, and belongs to the whole team. You keep it even if the mission goes wrong. In a campaign it buys warrants and opens harder missions.',
    about: 'evidence',
    cue({ view: { board } }) {
      const haul = describeEvidence(board.evidence);
      return haul !== '' && `The team has found ${haul}.`;
    },
  },
  {
    id: 'subduing',
    title: 'Shooting and subduing',
    text: 'Bring the wanted in alive. Win a Grapple in contact, Shoot with a blaster on stun, or Negotiate with a Hostile suspect whom you outnumber. Pick the suspect on the board, and the card offers a way that costs no IAP.',
    about: 'actions',
    cue: (moment) =>
      saying(
        anyone(moment, ({ wanted }) => wanted),
        'is wanted.',
      ),
  },
  {
    id: 'suspects',
    title: 'How suspects think',
    text: 'A suspect is Normal, Fleeing or Hostile, and rolls on a table for that mood each round. One who flees off the board is gone. One who hides leaves a marker: use Notice, or walk up to it.',
    about: 'log',
    cue: (moment) =>
      saying(
        anyone(moment, ({ subroutine }) => subroutine !== 'normal'),
        'is no longer calm.',
      ),
  },
  {
    id: 'round',
    title: 'The round',
    text: 'Every round goes the same way: Fate refills, the suspects act, the officers roll initiative, and then each takes a turn. The log says what each suspect did, and why.',
    about: 'turnOrder',
    cue: ({ view: { round, stage } }) => stage === 'playing' && round > 1 && `This is round ${round}.`,
  },
  {
    id: 'humanity',
    title: 'Human or fabricant?',
    text: 'Anyone may be a fabricant, an artificial person whom the law protects far less. A Verbal test in contact, or a Scan from 10 cm, settles it. Both are under More, and until then they count as human.',
    cue: (moment) =>
      saying(
        anyone(moment, ({ lead, humanity }) => lead === 'followed' && humanity === 'unknown'),
        'looks human enough.',
      ),
  },
  {
    id: 'ending',
    title: 'Ending a mission',
    text: 'A mission ends by itself when its work is done, or no officer stands. You can also Withdraw, under More, and keep your evidence and prisoners. Get out of a gunman’s sight first.',
    about: 'objectives',
    cue({ view: { board, stage, round } }) {
      if (stage === 'debrief') return 'That is the end of this one.';
      const hostile = knownSuspects(board).filter(
        (each) => isStanding(each) && each.subroutine === 'hostile',
      );
      if (hostile.length > officers(board).filter(isStanding).length)
        return 'The team is outnumbered, and there is no shame in leaving.';
      if (round >= LONG_MISSION) return `The team has been out for ${round} rounds.`;
      const met = missionOf(board)
        .objectives(board)
        .find(({ status }) => status === 'met');
      return met && `“${met.text}” is done.`;
    },
  },
];

/** It comes last, after whatever the dice never brought up. */
export const CAMPAIGN: Lesson = {
  id: 'campaign',
  title: 'What a campaign adds',
  text: 'A campaign is a string of missions against one prime suspect, paid for from one Budget. Between them you heal, gain experience, question prisoners and face Internal Affairs. Gather the evidence for the finale before the money runs out.',
  cue: ({ view: { stage, board } }) =>
    stage === 'debrief' &&
    (board.won ? 'You know enough to work a whole case.' : 'In a case, a bad night is only a setback.'),
};

export const ALL_LESSONS = [...LESSONS, CAMPAIGN];

/** The lesson for this moment, with the reason for it. */
export function dueLesson(
  moment: Moment,
  read: readonly string[],
): { lesson: Lesson; cue?: string } | undefined {
  const unread = ALL_LESSONS.filter(({ id }) => !read.includes(id));
  const [cued] = unread.flatMap((lesson) => {
    const cue = lesson.cue(moment);
    return cue ? [{ lesson, cue }] : [];
  });
  const missed = cued?.lesson === CAMPAIGN && unread.find((lesson) => lesson !== CAMPAIGN);
  return missed ? { lesson: missed, cue: 'One for next time.' } : cued;
}
