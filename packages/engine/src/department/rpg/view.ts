import { memoize } from '@stakeout/rules/core';
import type { Scene, Viewer } from '../../table/index.ts';
import type { DepartmentState } from '../state.ts';
import { isPenAndPaper, type Session } from './session.ts';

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

export function withSessionDocs(scene: Scene, state: DepartmentState, { role }: Viewer): Scene {
  if (!isPenAndPaper(state)) return scene;
  const { cast, referrals, directed } = state.session;
  const secrets = role === 'gm' && { cast, referrals, directed };
  return { ...scene, docs: { ...scene.docs, session: sharedPart(state.session), ...secrets } };
}

export function readSession(docs: Scene['docs']): SessionView {
  const { session, cast = [], referrals = [], directed = [] } = docs;
  return { ...(session as object), cast, referrals, directed } as SessionView;
}
