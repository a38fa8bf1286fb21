import { refuse, type Addressed, type Refusal } from '@stakeout/rules/core';
import { NO_EVIDENCE, SAMPLE_THRESHOLDS, type DepartmentEvent } from '@stakeout/rules/department';
import type { EventFromLogic } from 'xstate';
import { begin, revive, send } from '../../table/index.ts';
import type { DepartmentState, Session } from '../state.ts';
import { sessionMachine } from './machine.ts';

export function newSession(): Session {
  return {
    scene: begin(sessionMachine),
    title: '',
    iap: 0,
    thresholds: SAMPLE_THRESHOLDS,
    tests: [],
    cast: [],
    referrals: [],
    directed: [],
    carried: { wounds: {}, spent: 0, evidence: NO_EVIDENCE },
  };
}

export function isPenAndPaper({ briefing }: DepartmentState): boolean {
  return briefing.mode === 'rpg';
}

export function withSession(state: DepartmentState, changes: Partial<Session>): DepartmentState {
  return { ...state, session: { ...state.session, ...changes } };
}

type SessionEvent = EventFromLogic<typeof sessionMachine>;

export function toSession(state: DepartmentState, type: SessionEvent['type']): DepartmentState {
  return withSession(state, { scene: send(sessionMachine, state.session.scene, { type }) });
}

const SCENES = {
  lobby: 'The story has not started.',
  story: 'The story is under way, and nobody is fighting.',
  fight: 'A fight is under way.',
  board: 'A scene is under way on the board.',
} as const;

export function wrongScene(
  { session: { scene } }: DepartmentState,
  type: SessionEvent['type'],
): Refusal | undefined {
  return revive(sessionMachine, scene).can({ type }) ? undefined : refuse(SCENES[scene.value], 'not-now');
}

export function toAll(event: DepartmentEvent): Addressed<DepartmentEvent> {
  return { audience: 'everyone', event };
}
