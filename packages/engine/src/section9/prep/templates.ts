import { lookUpOwn, refuse, type Refusal } from '@stakeout/rules/core';
import { PLAIN_SHEET } from '@stakeout/rules/section9';
import type { Cast } from '../content/templates.ts';
import type { Prepping } from './commands.ts';
import { planOf } from './draft.ts';
import { findTemplate } from './plans.ts';
import { PREP_LIMITS, type OwnTemplate } from './schemas.ts';
import type { PrepState } from './state.ts';
import { templatesIn } from './uses.ts';

export const NO_TEMPLATE = refuse('There is no such template.');
export const TOO_MANY_TEMPLATES = refuse(
  `A table has at most ${PREP_LIMITS.templates} templates of its own.`,
);

const BLANK: Cast = { kind: 'npc', name: 'New NPC', summary: '', sheet: PLAIN_SHEET };

function withTemplate(prep: PrepState, id: string, template: OwnTemplate): PrepState {
  return { ...prep, templates: { ...prep.templates, [id]: template } };
}

export function addTemplate(
  prep: PrepState,
  { template, from }: Prepping<'prep-add-template'>,
): PrepState | Refusal {
  const cast = from === null ? BLANK : findTemplate(prep, from);
  if (!cast) return NO_TEMPLATE;
  if (cast.arms?.chassis) return refuse('A vehicle cannot be copied. Refit it once it is on the map.');
  if (Object.hasOwn(prep.templates, template)) return refuse('A template has that id already.');
  if (Object.keys(prep.templates).length >= PREP_LIMITS.templates) return TOO_MANY_TEMPLATES;
  const { kind, name, summary, sheet, weapons = [], jamming = false, kit } = cast;
  return withTemplate(prep, template, {
    kind: kind === 'device' ? kind : 'npc',
    name,
    summary,
    sheet,
    weapons,
    jamming,
    militaryGrade: kit?.militaryGrade ?? false,
  });
}

export function editTemplate(
  prep: PrepState,
  { template, changes }: Prepping<'prep-template'>,
): PrepState | Refusal {
  const old = lookUpOwn(prep.templates, template);
  if (!old) return NO_TEMPLATE;
  return withTemplate(prep, template, { ...old, ...changes, sheet: { ...old.sheet, ...changes.sheet } });
}

/** A mission in the bin counts, since it has to work when it is restored. */
export function removeTemplate(prep: PrepState, id: string): PrepState | Refusal {
  const { [id]: removed, ...templates } = prep.templates;
  if (!removed) return NO_TEMPLATE;
  const users = Object.entries(prep.drafts)
    .filter(([, draft]) => templatesIn(planOf(draft)).includes(id))
    .map(([plan, { head }]) => `“${head.title}”${prep.bin.includes(plan) ? ' (in the bin)' : ''}`);
  return users.length > 0
    ? refuse(`${removed.name} is placed in ${users.join(', ')}. Take them off those maps first.`)
    : { ...prep, templates };
}
