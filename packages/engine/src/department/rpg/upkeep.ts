import { changedKeys, memoize } from '@stakeout/rules/core';
import { asPlayed, endingOf, officers, planTest, withModel, type Board } from '@stakeout/rules/department';
import type { GameContext } from '../../table/index.ts';
import type { DepartmentState, Progress } from '../state.ts';
import { endScene } from './scenes.ts';
import { isPenAndPaper, withSession } from './session.ts';

type Cast = DepartmentState['session']['cast'];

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

const membersOf = memoize((cast: Cast) => new Map(cast.map((member) => [member.id, member])));

/** `earlier` was in step already, so only the models that differ from its own can have changed the cast. */
function castAsPlayed(cast: Cast, board: Board, earlier: DepartmentState): Cast {
  const changed =
    earlier.board && earlier.session.cast === cast && changedKeys(earlier.board.models, board.models);
  const isInStep = (id: string): boolean => {
    const member = membersOf(cast).get(id);
    return !member || asPlayed(board, member) === member;
  };
  if (changed && changed.every(isInStep)) return cast;
  return sameOr(
    cast,
    cast.map((member) => asPlayed(board, member)),
  );
}

function inStep(state: DepartmentState, earlier: DepartmentState): DepartmentState {
  const { board, session } = state;
  if (!board) return state;
  const cast = castAsPlayed(session.cast, board, earlier);
  const tests = sameOr(
    session.tests,
    session.tests.filter((test) => planTest(board, test).ok),
  );
  const next = { ...state, board: withTeamIap(board, session.iap) };
  return cast === session.cast && tests === session.tests ? next : withSession(next, { cast, tests });
}

/** After every command. A scene ends by itself only when the team has withdrawn, or is all down. */
export function keepSession(earlier: DepartmentState, progress: Progress, context: GameContext): Progress {
  if (!isPenAndPaper(progress.state)) return progress;
  const { state: before, events } = referCharges(progress, context);
  const state = inStep(before, earlier);
  if (state.stage.value !== 'playing' || state.paused || !state.board || !endingOf(state.board))
    return { state, events };
  const ended = endScene(state);
  return { state: inStep(ended.state, state), events: [...events, ...ended.events] };
}
