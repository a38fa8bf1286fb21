import type { Draft } from '../prep/draft.ts';
import type { Borrowed, OwnTemplate } from '../prep/schemas.ts';
import type { MissionPlan } from './plan.ts';

export type { MapEdit, PrepCommand } from '../prep/commands.ts';
export * from '../prep/draft.ts';
export { withBorrowed } from '../prep/house.ts';
export { MISSION_FILE, readMissionFile, writeMissionFile } from '../prep/mission-file.ts';
export { isIssuable } from '../prep/references.ts';
export { PREP_LIMITS, type OwnTemplate } from '../prep/schemas.ts';
export { ENOUGH_CLUES, trailsIn, type Trail } from '../prep/trails.ts';

export const STARTER_MISSION_ID = 'starter';
export const STARTER_MISSION_TITLE = 'The Night Shift';

export type PlanEntry = Pick<MissionPlan, 'id' | 'title' | 'briefing'>;

/** All of it is empty for anyone but the GM. */
export interface PrepView {
  readonly plans: readonly PlanEntry[];
  readonly bin: readonly PlanEntry[];
  readonly drafts: Readonly<Record<string, Draft>>;
  readonly templates: Readonly<Record<string, OwnTemplate>>;
  readonly borrowed: Borrowed;
}

const DRAFT = 'prep/';

/** Each shelf of each mission is a document, so that an edit sends one shelf. */
export function prepDocs({ plans, bin, drafts, templates, borrowed }: PrepView): Record<string, unknown> {
  const shelves = Object.entries(drafts).flatMap(([id, draft]) =>
    Object.entries(draft).map(([shelf, doc]): [string, unknown] => [`${DRAFT}${id}/${shelf}`, doc]),
  );
  return { prep: { plans, bin, borrowed }, 'prep-templates': templates, ...Object.fromEntries(shelves) };
}

export function readPrep(docs: Readonly<Record<string, unknown>>): PrepView {
  const drafts: Record<string, object> = {};
  for (const key of Object.keys(docs).filter((each) => each.startsWith(DRAFT))) {
    const [, id = '', shelf = ''] = key.split('/');
    drafts[id] = { ...drafts[id], [shelf]: docs[key] };
  }
  return { ...(docs['prep'] as PrepView), templates: docs['prep-templates'], drafts } as PrepView;
}
