import { lookUpOwn, refuse, type Refusal } from '@stakeout/rules/core';
import { diff } from '../../table/patches.ts';
import { STARTER_MISSION_ID } from '../public/prep.ts';
import type { Prepping } from './commands.ts';
import { draftOf, planOf, type Draft } from './draft.ts';
import type { MissionFile } from './file-schema.ts';
import { fileProblem } from './mission-file.ts';
import { findDraft, isPrinted } from './plans.ts';
import { PREP_LIMITS, USUAL_REWARD } from './schemas.ts';
import type { PrepState } from './state.ts';
import { TOO_MANY_TEMPLATES } from './templates.ts';
import { houseIdsIn } from './uses.ts';

export const NO_PLAN = refuse('There is no such mission. It may be in the bin.');
export const STARTER_IS_FIXED = refuse(
  'The starter mission cannot be changed. Copy it, and change the copy.',
);

const BLANK = draftOf({
  title: 'New mission',
  briefing: '',
  summary: '',
  issued: [],
  reward: USUAL_REWARD,
  scenes: [],
  locations: [],
  people: [],
  clues: [],
  handouts: [],
});

function fullProblem({ drafts, bin }: PrepState): Refusal | undefined {
  return Object.keys(drafts).length - bin.length < PREP_LIMITS.missions
    ? undefined
    : refuse(`The library holds ${PREP_LIMITS.missions} missions. Move one to the bin first.`);
}

export function addDraft(prep: PrepState, id: string, draft: Draft = BLANK): PrepState | Refusal {
  if (id === STARTER_MISSION_ID || Object.hasOwn(prep.drafts, id))
    return refuse('A mission has that id already.');
  return fullProblem(prep) ?? { ...prep, drafts: { ...prep.drafts, [id]: draft } };
}

export function copyDraft(prep: PrepState, { plan, from }: Prepping<'prep-copy'>): PrepState | Refusal {
  const draft = findDraft(prep, from);
  if (!draft) return NO_PLAN;
  const longer = `${draft.head.title} (copy)`;
  const title = longer.length > PREP_LIMITS.title ? draft.head.title : longer;
  return addDraft(prep, plan, { ...draft, head: { ...draft.head, title } });
}

export function binDraft(prep: PrepState, id: string): PrepState | Refusal {
  if (id === STARTER_MISSION_ID) return STARTER_IS_FIXED;
  if (!findDraft(prep, id)) return NO_PLAN;
  // The bin never drops anything by itself.
  if (prep.bin.length >= PREP_LIMITS.binned)
    return refuse(`The bin holds ${PREP_LIMITS.binned} missions. Erase one first.`);
  return { ...prep, bin: [...prep.bin, id] };
}

export function takeFromBin(prep: PrepState, id: string, isErased: boolean): PrepState | Refusal {
  if (!prep.bin.includes(id)) return refuse('That mission is not in the bin.');
  const bin = prep.bin.filter((each) => each !== id);
  const { [id]: _erased, ...drafts } = prep.drafts;
  return isErased ? { ...prep, bin, drafts } : (fullProblem(prep) ?? { ...prep, bin });
}

/** A template that the table has already is shared. One that only has the same id is kept beside it. */
function mergeTemplates(
  prep: PrepState,
  file: MissionFile,
): { templates: PrepState['templates']; ids: Map<string, string> } {
  const [templates, ids] = [{ ...prep.templates }, new Map<string, string>()];
  for (const [given, template] of Object.entries(file.templates)) {
    const isFree = (id: string): boolean => diff(lookUpOwn(templates, id) ?? template, template).length === 0;
    let id = given;
    for (let serial = 2; !isFree(id); serial += 1) id = `${given.slice(0, 70)}-${serial}`;
    templates[id] ??= template;
    ids.set(given, id);
  }
  return { templates, ids };
}

export function loadFile(prep: PrepState, { plan, file }: Prepping<'prep-load'>): PrepState | Refusal {
  const problem = fileProblem(file, isPrinted);
  if (problem) return problem;
  const { templates, ids } = mergeTemplates(prep, file);
  if (Object.keys(templates).length > PREP_LIMITS.templates) return TOO_MANY_TEMPLATES;
  const scenes = file.mission.scenes.map(({ map, ...scene }) => ({
    ...scene,
    map: map && {
      ...map,
      cast: map.cast.map((npc) => ({ ...npc, template: ids.get(npc.template) ?? npc.template })),
    },
  }));
  const next = addDraft({ ...prep, templates }, plan, draftOf({ ...file.mission, scenes }));
  if ('ok' in next) return next;
  const offered = { ...file.house, ...prep.borrowed };
  const used = houseIdsIn(Object.values(next.drafts).map(planOf), Object.values(templates), offered);
  return { ...next, borrowed: Object.fromEntries(Object.entries(offered).filter(([id]) => used.has(id))) };
}
