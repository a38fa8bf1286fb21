import { lookUpOwn } from '@stakeout/rules/core';
import type { GameContext } from '../../table/index.ts';
import { doing } from '../agents/calls.ts';
import type { Progress } from '../flow.ts';
import type { MissionPlan } from '../public/plan.ts';
import type { Section9State } from '../state.ts';
import { withBorrowed } from './house.ts';
import { houseIdsIn, templatesIn } from './uses.ts';

function adopt(
  state: Section9State,
  context: GameContext,
  plans: readonly MissionPlan[],
  cast: readonly string[],
): Progress {
  const { templates, borrowed } = state.prep;
  const used = houseIdsIn(
    plans,
    cast.flatMap((id) => lookUpOwn(templates, id) ?? []),
    borrowed,
  );
  const needed = Object.fromEntries(Object.entries(borrowed).filter(([id]) => used.has(id)));
  const house = withBorrowed(state.world.house, needed);
  return house === state.world.house
    ? { state, events: [] }
    : doing(state, context, { does: 'keep-house', house });
}

/** The house content that came in a mission's file joins the table's own when the mission starts. */
export function adoptForPlan(state: Section9State, context: GameContext, plan: MissionPlan): Progress {
  return adopt(state, context, [plan], templatesIn(plan));
}

export function adoptForTemplate(state: Section9State, context: GameContext, template: string): Progress {
  return adopt(state, context, [], [template]);
}
