import { dayAndTime, ROUND_SECONDS } from '@stakeout/rules/section9';
import type { GameContext } from '../../table/index.ts';
import type { Progress } from '../flow.ts';
import type { Section9State } from '../state.ts';
import { headline, inOrder } from './calls.ts';
import { withMissions } from './state.ts';

export function later(state: Section9State, seconds: number): Section9State {
  return withMissions(state, { clock: state.missions.clock + seconds });
}

/** Each round is put on the clock as it begins. */
export function countRounds(before: Section9State, after: Section9State): Section9State {
  const begun = after.flow.context.round - before.flow.context.round;
  return begun > 0 ? later(after, begun * ROUND_SECONDS) : after;
}

export function setClock(state: Section9State, context: GameContext, clock: number): Progress {
  return inOrder(withMissions(state, { clock }), context, headline(dayAndTime(clock)));
}

/** Unlike setting the clock, this runs down whatever is timed. */
export function passTime(state: Section9State, context: GameContext, minutes: number): Progress {
  return inOrder(state, context, (next) => setClock(next, context, next.missions.clock + minutes * 60), {
    does: 'pass-time',
    minutes,
  });
}
