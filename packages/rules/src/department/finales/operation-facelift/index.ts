import { atOnce } from '../../../core/index.ts';
import { foesInContact, suspectOf, tally, type Board } from '../../board.ts';
import type { Gauge, Objective } from '../../missions/briefing.ts';
import { arrestOf } from '../../missions/happenings.ts';
import { isStanding } from '../../cast/models.ts';
import { addToTally, type Mission } from '../../play.ts';
import type { ResultId } from '../../subroutines/tables.ts';
import { announce } from '../../telling.ts';
import {
  deductionDeadline,
  deductionTn,
  faceliftPlotOf,
  guestsInQuestion,
  guestsToQuestion,
  inquiryOf,
  unmaskedChristian,
} from './guest-list.ts';
import { generateHall, lobbyOf } from './hall.ts';
import { bestDeducers, inquiryDeeds, questionGuest } from './inquiry.ts';
import { throwTheParty } from './party.ts';
import { isAnyoneHarmed, makeForTheDoor, restraint, shootAmongGuests, talkDown } from './takedown.ts';

const RUNNING: ReadonlySet<ResultId> = new Set(['keep-running', 'leg-it', 'run-and-hide']);

/** Prime Suspects: Operation Facelift. */
export const operationFacelift: Mission = {
  id: 'operation-facelift',
  title: 'Operation Facelift',
  briefing:
    'Christian is one of the guests at this fundraiser. Question them until a Deduction gives you a shortlist, question the shortlist again, and name him with a second Deduction. Then take him before he reaches the door. The clock is short, and guests who see police get nervous.',
  cost: { budget: 20, people: 4, place: 4, electronic: 2, financial: 2, physical: 2 },
  yields: [],
  prohibitions: ['No harm to a guest or a crowd.', 'No lethal force without the Shoot on Sight warrant.'],
  major: 'Christian',
  terrain: (seed, scale) => generateHall(seed, scale),
  deploy: {
    from: 'random-edge',
    withinCm: 6,
    area: { zones: ({ terrain }) => [lobbyOf(terrain)], where: 'just inside the door' },
  },
  setUp: (play, team) => throwTheParty(play, team),
  triggers: [],
  get actions() {
    return { question: questionGuest, negotiate: talkDown, shoot: shootAmongGuests };
  },
  deeds: (board, officer) => inquiryDeeds(board, officer),
  veto: (board, officer, order) => restraint(board, officer, order),

  // A guest in contact usually cooperates, which would let Christian be arrested without a roll.
  activate: (play, suspect) =>
    suspect.role === 'prime' &&
    suspect.subroutine === 'normal' &&
    foesInContact(play.world, suspect).length > 0
      ? atOnce(() => announce(play, suspect.id, 'keeps smiling, and admits nothing.'))
      : undefined,

  overrule: (play, { id, role }, result) =>
    role === 'prime' && RUNNING.has(result) ? makeForTheDoor(play, id) : undefined,

  atRoundEnd: (play) =>
    atOnce(() => {
      if (inquiryOf(play.world) === 'unmasked' || play.world.round < deductionDeadline(play.world)) return;
      addToTally(play, 'out-of-time');
      play.emit('everyone', {
        type: 'outcome',
        text: 'The speeches end, and the team has not named Christian in time.',
        tone: 'bad',
      });
    }),

  objectives(board) {
    const [christian, text] = [unmaskedChristian(board), 'Take Christian'];
    const isHarmed = isAnyoneHarmed(board);
    return [
      ...inquiryObjectives(board),
      christian ? arrestOf(christian, text) : { text, progress: 'Still in disguise', status: 'open' },
      {
        text: 'Harm no guest',
        progress: isHarmed ? 'Someone was hurt' : 'Nobody is hurt',
        status: isHarmed ? 'missed' : board.ending ? 'met' : 'open',
      },
    ];
  },

  isOver(board) {
    const christian = unmaskedChristian(board);
    return isAnyoneHarmed(board) || (christian ? !isStanding(christian) : tally(board, 'out-of-time') > 0);
  },

  gauges(board): Gauge[] {
    const inquiry = inquiryOf(board);
    if (inquiry === 'unmasked' || board.ending) return [];
    const left = deductionDeadline(board) - Math.max(1, board.round);
    const names = bestDeducers(board).map(({ name }) => name);
    return [
      {
        label: 'Deadline',
        value: left > 0 ? `End of round ${deductionDeadline(board)}` : 'This round',
      },
      {
        label: 'Deduction',
        value: `TN${deductionTn(board)}`,
        hint:
          inquiry === 'guest-list'
            ? 'Each guest identified lowers it by 1.'
            : `${names.join(' or ')} rolls it, once all have answered.`,
      },
    ];
  },

  secrets(board) {
    const plot = faceliftPlotOf(board);
    if (!plot) return [];
    // Unmasking takes his guest's name from him, but not his place in the list.
    const nameOf = (id: string): string => `Guest ${suspectOf(board, id).order + 1}`;
    return [
      { label: 'Christian', value: nameOf(plot.christian) },
      { label: 'Shortlist', value: plot.shortlist.map(nameOf).join(', ') },
    ];
  },
};

function inquiryObjectives(board: Board): Objective[] {
  const inquiry = inquiryOf(board);
  const [all, waiting] = [guestsInQuestion(board).length, guestsToQuestion(board).length];
  const inHand = (progress: string): Omit<Objective, 'text'> =>
    tally(board, 'out-of-time') > 0
      ? { progress: 'Out of time', status: 'missed' }
      : { progress: `${all - waiting} of ${all} ${progress}`, status: 'open' };
  const later = { progress: 'It needs the shortlist', status: 'open' } as const;
  const done = { progress: 'Done', status: 'met' } as const;
  return [
    { text: 'Deduce a shortlist', ...(inquiry === 'guest-list' ? inHand('guests identified') : done) },
    {
      text: 'Unmask Christian',
      ...{ 'guest-list': later, shortlist: inHand('on the shortlist questioned'), unmasked: done }[inquiry],
    },
  ];
}
