import { memoize, must } from '@stakeout/rules/core';
import type { Viewer } from '../../table/index.ts';
import { TEMPLATES } from '../content/templates.ts';
import { STARTER_MISSION_ID, type PlanEntry, type PrepView } from '../public/prep.ts';
import type { Template } from '../public/scene.ts';
import type { Section9State } from '../state.ts';
import type { Draft } from './draft.ts';
import { STARTER_DRAFT } from './plans.ts';
import type { PrepState } from './state.ts';

const NOTHING: PrepView = { plans: [], bin: [], drafts: {}, templates: {}, borrowed: {} };

function entryOf(id: string, { head: { title, briefing } }: Draft): PlanEntry {
  return { id, title, briefing };
}

const gmView = memoize(({ drafts, bin, templates, borrowed }: PrepState): PrepView => {
  const kept = Object.entries({ [STARTER_MISSION_ID]: STARTER_DRAFT, ...drafts }).filter(
    ([id]) => !bin.includes(id),
  );
  return {
    plans: kept.map(([id, draft]) => entryOf(id, draft)),
    bin: bin.map((id) => entryOf(id, must(drafts[id]))),
    drafts: Object.fromEntries(kept),
    templates,
    borrowed,
  };
});

export function viewPrep({ prep }: Section9State, { role }: Viewer): PrepView {
  return role === 'gm' ? gmView(prep) : NOTHING;
}

/** What the GM can add to a map. */
export const templatesOf = memoize((own: PrepState['templates']): readonly Template[] =>
  Object.entries({ ...TEMPLATES, ...own }).map(([id, { name, kind, summary }]) => ({
    id,
    name,
    kind,
    summary,
  })),
);
