import type { Draft } from './draft.ts';
import type { Borrowed, OwnTemplate } from './schemas.ts';

export interface PrepState {
  readonly drafts: Readonly<Record<string, Draft>>;
  /** The ids of the deleted drafts, oldest first. */
  readonly bin: readonly string[];
  readonly templates: Readonly<Record<string, OwnTemplate>>;
  readonly borrowed: Borrowed;
}

export function startPrep(): PrepState {
  return { drafts: {}, bin: [], templates: {}, borrowed: {} };
}
