import { lookUpOwn, must } from '@stakeout/rules/core';
import { FRESH_KIT, VEHICLES } from '@stakeout/rules/section9';
import { vehicleCast } from '../arms/machines.ts';
import { STARTER_MISSION } from '../content/starter/index.ts';
import { TEMPLATES, type Cast } from '../content/templates.ts';
import type { MissionPlan, PlannedScene } from '../public/plan.ts';
import { STARTER_MISSION_ID } from '../public/prep.ts';
import type { Layout } from '../staging.ts';
import type { Section9State } from '../state.ts';
import { draftOf, planOf, type Draft } from './draft.ts';
import type { PrepState } from './state.ts';

export const STARTER_DRAFT = draftOf(STARTER_MISSION);

const PRINTED: Readonly<Record<string, Cast>> = {
  ...TEMPLATES,
  ...Object.fromEntries(VEHICLES.map((model) => [model, { ...vehicleCast(model, 'hostile'), summary: '' }])),
};

/** The starter mission, or one of the table's own that is not in the bin. */
export function findDraft({ drafts, bin }: PrepState, id: string): Draft | undefined {
  if (id === STARTER_MISSION_ID) return STARTER_DRAFT;
  return bin.includes(id) ? undefined : lookUpOwn(drafts, id);
}

export function findPlan({ prep }: Section9State, id: string): MissionPlan | undefined {
  const draft = findDraft(prep, id);
  return draft && { ...planOf(draft), id };
}

/** A printed template, or one of the table's own. */
export function findTemplate({ templates }: PrepState, id: string): Cast | undefined {
  const own = lookUpOwn(templates, id);
  if (!own) return lookUpOwn(PRINTED, id);
  const { militaryGrade, ...cast } = own;
  return { ...cast, kit: { ...FRESH_KIT, militaryGrade } };
}

export function isPrinted(template: string): boolean {
  return Object.hasOwn(PRINTED, template);
}

export function layoutOf(
  { prep }: Section9State,
  plan: MissionPlan,
  { id, title, map }: PlannedScene,
): Layout {
  const { cast, ...ground } = must(map);
  return {
    ...ground,
    title,
    source: `${plan.id}/${id}`,
    cast: cast.map((npc) => ({ ...npc, template: must(findTemplate(prep, npc.template)) })),
  };
}
