import { memoize, must } from '@stakeout/rules/core';
import type { Blueprint } from '@stakeout/rules/department';
import type { Scene } from '../../table/index.ts';
import { GM_ONLY, LEADERS_ONLY, type Outcome, type Request } from '../request.ts';
import type { DepartmentState } from '../state.ts';
import { editAtlas, EMPTY_ATLAS, type Atlas } from './atlas.ts';
import type { MapCommand } from './commands.ts';

/** In pen and paper, the boards are the GM's preparation. */
function isKeptFrom({ briefing }: DepartmentState, isGm: boolean): boolean {
  return briefing.mode === 'rpg' && !isGm;
}

/** A board in play is a copy, so the atlas can be edited at any time. */
export function applyMap({ state, actor }: Request, command: MapCommand): Outcome {
  if (isKeptFrom(state, actor.role === 'gm')) return GM_ONLY;
  const atlas = actor.leads ? editAtlas(state.briefing.atlas, command) : LEADERS_ONLY;
  return 'ok' in atlas ? atlas : { state: { ...state, briefing: { ...state.briefing, atlas } }, events: [] };
}

interface AtlasDocs {
  readonly atlas?: Omit<Atlas, 'boards'> & { readonly ids: readonly string[] };
  readonly [id: `board:${string}`]: Blueprint;
}

/** One document for each board, so that an edit resends only that one. */
const docsOf = memoize(({ boards, ...rest }: Atlas) => ({
  atlas: { ...rest, ids: Object.keys(boards) },
  ...Object.fromEntries(Object.entries(boards).map(([id, map]) => [`board:${id}`, map])),
}));

export function atlasDocs(state: DepartmentState, isGm: boolean): Scene['docs'] {
  return isKeptFrom(state, isGm) ? {} : docsOf(state.briefing.atlas);
}

export function readAtlas(documents: Scene['docs']): Atlas {
  const docs = documents as AtlasDocs;
  if (!docs.atlas) return EMPTY_ATLAS;
  const { ids, ...rest } = docs.atlas;
  return { ...rest, boards: Object.fromEntries(ids.map((id) => [id, must(docs[`board:${id}`])])) };
}
