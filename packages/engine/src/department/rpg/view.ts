import { memoize } from '@stakeout/rules/core';
import type { Scene } from '../../table/index.ts';
import type { DepartmentState, Session } from '../state.ts';
import { isPenAndPaper } from './session.ts';

export interface SessionView extends Omit<Session, 'scene' | 'carried'> {
  readonly scene: Session['scene']['value'];
  readonly spent: number;
}

/** It lists what the players are shown, so anything new is secret until it is added. */
const sharedPart = memoize(({ scene, title, iap, thresholds, tests, carried }: Session) => ({
  scene: scene.value,
  title,
  iap,
  thresholds,
  tests,
  spent: carried.spent,
}));

export function sessionDocs(state: DepartmentState, isGm: boolean): Scene['docs'] {
  if (!isPenAndPaper(state)) return {};
  const { cast, referrals, directed } = state.session;
  return { session: sharedPart(state.session), ...(isGm && { cast, referrals, directed }) };
}

export function readSession(docs: Scene['docs']): SessionView {
  const { session, cast = [], referrals = [], directed = [] } = docs;
  return { ...(session as object), cast, referrals, directed } as SessionView;
}
