import { must, refuse, sortBy, type Refusal, type Result } from '../../../core/index.ts';
import { byTest } from '../../actions/action.ts';
import { officers, suspectOf, type Board } from '../../board.ts';
import { gapBetween, isBackup, isStanding, type Officer, type Suspect } from '../../cast/models.ts';
import { chanceOf, diceIn, goalRoll, MOST_FATE_PER_ROLL, poolOf } from '../../dice/pools.ts';
import { addToTally, haltTravel, type Action, type BoardPlay, type Deed, type Plan } from '../../play.ts';
import { reveal } from '../../secrets.ts';
import { castAsPrime } from '../../staging/spawning.ts';
import { announce, tell } from '../../telling.ts';
import {
  answerTally,
  deductionDeadline,
  deductionTn,
  faceliftPlotOf,
  guestsInQuestion,
  guestsToQuestion,
  inquiryOf,
} from './guest-list.ts';

const QUESTION_TN = 2;
/** How many guests the turn's card offers. */
const NEAREST = 3;
/** A worse Deduction would waste the turn and the officer's cover, so it is left off the card until the last round. */
const LONG_SHOT = 0.2;

function planQuestion(board: Board, officer: Officer, guest: Suspect): Result<Plan> {
  const isAmong = (guests: Suspect[]): boolean => guests.some(({ id }) => id === guest.id);
  if (guest.role === 'prime') return refuse('Christian is past questioning');
  if (!isAmong(guestsInQuestion(board))) return refuse(`${guest.name} has been ruled out`);
  if (!isAmong(guestsToQuestion(board))) return refuse(`${guest.name} has answered already`);
  const isFirst = inquiryOf(board) === 'guest-list';
  return byTest(
    {
      title: `Question ${guest.name}`,
      detail: isFirst
        ? 'A pass identifies them, which makes the Deduction easier. It can be tried again.'
        : 'Everyone on the shortlist has to answer before the last Deduction. It can be tried again.',
      verb: 'Question',
      does: `questions ${guest.name}.`,
    },
    goalRoll(board, officer, 'question', 'Question', { skill: 'question', about: guest }),
    QUESTION_TN,
    (play, passed) => {
      reveal(play, officer.id, 'is no longer hidden.');
      if (!passed) return;
      addToTally(play, answerTally(board, guest.id));
      tell(play, guest.id, isFirst ? 'is identified.' : 'has answered.', 'good');
    },
  );
}

/** Finding Christian. A guest need not be calm, or one panic would make the puzzle unsolvable. */
export const questionGuest: Action = {
  name: 'Question',
  kind: 'investigation',
  skill: 'question',
  withinCm: 0,
  plan: planQuestion,
};

/** Whoever still stands with the most Deduction. Equals share the job. */
export function bestDeducers(board: Board): Officer[] {
  const team = officers(board).filter((officer) => isStanding(officer) && !isBackup(officer));
  const dice = (officer: Officer): number =>
    diceIn(poolOf(board, officer, 'task', 'Deduction', { derived: 'deduction' })).dice;
  return team.filter((officer) => dice(officer) === Math.max(...team.map(dice)));
}

function deductionProblem(board: Board, officer: Officer): Refusal | undefined {
  if (isBackup(officer)) return refuse('Backup makes no Deductions');
  if (inquiryOf(board) === 'guest-list') return undefined;
  const [waiting, best] = [guestsToQuestion(board), bestDeducers(board)];
  if (waiting.length > 0) return refuse(`Question ${waiting.map(({ name }) => name).join(', ')} first`);
  return best.some(({ id }) => id === officer.id)
    ? undefined
    : refuse(`It takes the highest Deduction: ${best.map(({ name }) => name).join(' or ')}`);
}

function drawUpShortlist(play: BoardPlay): void {
  const { shortlist } = must(faceliftPlotOf(play.world), 'plot');
  addToTally(play, 'shortlisted-in', play.world.round);
  for (const id of shortlist) addToTally(play, `shortlisted:${id}`);
  const names = shortlist.map((id) => suspectOf(play.world, id).name).join(', ');
  play.emit('everyone', {
    type: 'outcome',
    text: `The shortlist: ${names}. Question each, and name him by the end of round ${deductionDeadline(play.world)}.`,
    tone: 'good',
  });
}

function unmask(play: BoardPlay): void {
  const { christian } = must(faceliftPlotOf(play.world), 'plot');
  reveal(play, christian, 'is picked out.');
  announce(play, christian, 'is Christian.');
  castAsPrime(play, christian, 'christian', {
    weapon: 'knife',
    submits: false,
    warrant: play.world.warrants.includes('shoot-on-sight') ? 'shoot-on-sight' : null,
  });
}

function deduction(board: Board, officer: Officer): Deed {
  const isFirst = inquiryOf(board) === 'guest-list';
  const [title, tn] = [isFirst ? 'Deduce a shortlist' : 'Unmask Christian', deductionTn(board)];
  const wording = {
    title,
    detail: isFirst
      ? 'The TN is the number of guests not yet identified. A pass leaves one suspect for each officer.'
      : 'The TN is the number of guests on the shortlist. A pass names him.',
    verb: 'Deduce',
    does: isFirst ? 'goes over the guest list.' : 'compares the answers.',
  };
  const roll = goalRoll(board, officer, 'task', 'Deduction', { derived: 'deduction' });
  const chance = chanceOf({ roll, target: { tn } }, Math.min(officer.fate, MOST_FATE_PER_ROLL)) ?? 0;
  return {
    id: 'deduce',
    name: `${title} (TN${tn})`,
    kind: 'investigation',
    pressing: !isFirst || board.round === deductionDeadline(board) || chance >= LONG_SHOT,
    plan: () =>
      deductionProblem(board, officer) ??
      byTest(wording, roll, tn, (play, passed) => {
        reveal(play, officer.id, 'is no longer hidden.');
        if (!passed) return;
        haltTravel(play);
        (isFirst ? drawUpShortlist : unmask)(play);
      }),
  };
}

/** The Deduction, and the nearest guests who have still to answer. */
export function inquiryDeeds(board: Board, officer: Officer): Deed[] {
  if (inquiryOf(board) === 'unmasked') return [];
  const nearest = sortBy(guestsToQuestion(board), (guest) => gapBetween(officer, guest)).slice(0, NEAREST);
  return [
    deduction(board, officer),
    ...nearest.map((guest): Deed => {
      const common = { id: `question:${guest.id}`, subject: guest, pressing: true };
      return guest.hidden
        ? { ...common, name: `Go and find ${guest.name}`, plan: () => refuse(`${guest.name} is hidden`) }
        : {
            ...common,
            name: `Question ${guest.name}`,
            kind: 'investigation',
            skill: 'question',
            plan: () => planQuestion(board, officer, guest),
          };
    }),
  ];
}
