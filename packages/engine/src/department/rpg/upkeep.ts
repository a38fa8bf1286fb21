import { asPlayed, endingOf, officers, planTest, withModel, type Board } from '@stakeout/rules/department';
import type { GameContext } from '../../table/index.ts';
import type { Progress } from '../flow.ts';
import type { DepartmentState } from '../state.ts';
import { endScene } from './scenes.ts';
import { isPenAndPaper, withSession } from './session.ts';

const MOST_REFERRALS = 30;

/** What the rules have just charged goes to the GM instead of on the record. */
function referCharges({ state, events }: Progress, { newId }: GameContext): Progress {
  const isCharge = ({ event }: Progress['events'][number]): boolean =>
    event.type === 'iap' && event.who.id !== 'team';
  const referrals = events
    .filter(isCharge)
    .flatMap(({ event }) =>
      event.type === 'iap'
        ? { id: newId('referral'), points: event.points, reason: `${event.who.name}: ${event.reason}` }
        : [],
    );
  if (referrals.length === 0) return { state, events };
  return {
    state: withSession(state, {
      referrals: [...state.session.referrals, ...referrals].slice(-MOST_REFERRALS),
    }),
    events: events.filter((each) => !isCharge(each)),
  };
}

/** Every record card shows the team's one total. */
function withTeamIap(board: Board, iap: number): Board {
  return officers(board)
    .filter((officer) => officer.iap !== iap)
    .reduce((next, officer) => withModel(next, { ...officer, iap }), board);
}

/** Keeps a list that has not changed, so that it is not sent again. */
function sameOr<Item>(before: readonly Item[], after: readonly Item[]): readonly Item[] {
  return before.length === after.length && before.every((item, place) => item === after[place])
    ? before
    : after;
}

function inStep(state: DepartmentState): DepartmentState {
  const { board, session } = state;
  if (!board) return state;
  return withSession(
    { ...state, board: withTeamIap(board, session.iap) },
    {
      cast: sameOr(
        session.cast,
        session.cast.map((member) => asPlayed(board, member)),
      ),
      tests: sameOr(
        session.tests,
        session.tests.filter((test) => planTest(board, test).ok),
      ),
    },
  );
}

/** After every command. A scene ends by itself only when the team has withdrawn, or is all down. */
export function keepSession(progress: Progress, context: GameContext): Progress {
  if (!isPenAndPaper(progress.state)) return progress;
  const { state: before, events } = referCharges(progress, context);
  const state = inStep(before);
  if (state.stage.value !== 'playing' || state.paused || !state.board || !endingOf(state.board))
    return { state, events };
  const ended = endScene(state);
  return { state: inStep(ended.state), events: [...events, ...ended.events] };
}
