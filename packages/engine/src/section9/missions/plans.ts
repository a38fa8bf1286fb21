import { lookUpOwn, must } from '@stakeout/rules/core';
import { TEMPLATES, type Cast } from '../content/templates.ts';
import type { MissionPlan, PlannedScene } from '../public/plan.ts';
import type { Layout } from '../staging.ts';
import type { Section9State } from '../state.ts';

export function findPlan(_state: Section9State, _id: string): MissionPlan | undefined {
  return undefined;
}

export function layoutOf(_state: Section9State, _plan: MissionPlan, { title, map }: PlannedScene): Layout {
  const { cast, ...ground } = must(map);
  return {
    ...ground,
    title,
    cast: cast.map((npc) => ({ ...npc, template: must(lookUpOwn<Cast>(TEMPLATES, npc.template)) })),
  };
}
