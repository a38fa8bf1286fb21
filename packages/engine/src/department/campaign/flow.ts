import { atOnce, must, type Procedure } from '@stakeout/rules/core';
import {
  allInUnits,
  billOf,
  holdHearings,
  isSolved,
  payForMission,
  payHospital,
  postBattleQueue,
  PRIMES,
  type CasePlay,
  type DepartmentEvent,
} from '@stakeout/rules/department';
import type { EventFromLogic } from 'xstate';
import { runProcedure, send, type GameContext } from '../../table/index.ts';
import { caseworkOf, outfittingOf } from '../briefing/state.ts';
import type { DepartmentState, Progress } from '../state.ts';
import { campaignMachine } from './machine.ts';

const OUT_OF_BUDGET = 'The Budget has run out.';

export function announcing({ state, events }: Progress, text: string): Progress {
  const event: DepartmentEvent = { type: 'heading', text };
  return { state, events: [...events, { audience: 'everyone', event }] };
}

export function toCampaign(
  { state, events }: Progress,
  event: EventFromLogic<typeof campaignMachine>,
): Progress {
  return { state: { ...state, campaign: send(campaignMachine, state.campaign, event) }, events };
}

/** No rule of the case asks anything midway, so none is ever paused. */
export function work(
  { state, events }: Progress,
  context: GameContext,
  script: (play: CasePlay) => Procedure,
): Progress {
  const { briefing } = state;
  const done = runProcedure(script, must(caseworkOf(briefing)), null, context);
  return {
    state: { ...state, briefing: { ...briefing, file: done.world.file } },
    events: [...events, ...allInUnits(briefing.rules, done.events)],
  };
}

export function throwOff(progress: Progress, reason: string): Progress {
  return announcing(toCampaign(progress, { type: 'thrown-off', reason }), `Off the case. ${reason}`);
}

/** A one-off has nobody to charge. */
export function payForOutfitting(state: DepartmentState, context: GameContext): Progress {
  const progress = { state, events: [] };
  if (state.campaign.value !== 'outfit') return progress;
  const { starting, left, evidence } = billOf(outfittingOf(state.briefing, context.control));
  return toCampaign(
    work(progress, context, (play) =>
      atOnce(() => payForMission(play, state.briefing.mission, starting - left, evidence)),
    ),
    { type: 'paid' },
  );
}

/** Goes through the steps that need nobody, until the case has to wait for a person. */
export function advanceCase(before: DepartmentState, from: Progress, context: GameContext): Progress {
  const progress = from.state.campaign.value === 'postBattle' ? leavePostBattle(from, context) : from;
  const hasArrived =
    progress.state.campaign.value === 'internalAffairs' && before.campaign.value !== 'internalAffairs';
  return hasArrived ? work(progress, context, holdHearings) : progress;
}

function leavePostBattle(from: Progress, context: GameContext): Progress {
  const casework = must(caseworkOf(from.state.briefing));
  const { file } = casework;
  if (isSolved(file))
    return announcing(
      toCampaign(from, { type: 'solved' }),
      `Case closed: ${PRIMES[file.prime].name} is finished`,
    );
  if (file.budget <= 0) return throwOff(from, OUT_OF_BUDGET);
  if (postBattleQueue(casework).length > 0) return from;
  const billed = work(announcing(from, 'The station'), context, (play) => atOnce(() => payHospital(play)));
  return must(billed.state.briefing.file).budget <= 0
    ? throwOff(billed, 'The hospital bills took the last of the Budget.')
    : toCampaign(billed, { type: 'recovered', atStation: file.aftermath.atStation });
}
