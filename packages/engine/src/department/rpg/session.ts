import { refuse, type Addressed, type Refusal } from '@stakeout/rules/core';
import {
  NO_EVIDENCE,
  SAMPLE_THRESHOLDS,
  type CalledTest,
  type CastMember,
  type DepartmentEvent,
  type Evidence,
  type ModelId,
  type Threshold,
} from '@stakeout/rules/department';
import type { EventFromLogic } from 'xstate';
import { begin, revive, send, type Saved } from '../../table/index.ts';
import type { DepartmentState } from '../state.ts';
import { sessionMachine } from './machine.ts';

/** Points that the rules would charge, for the GM to award or waive. */
export interface Referral {
  readonly id: string;
  readonly points: number;
  readonly reason: string;
}

/** What a pen-and-paper game keeps besides its scene, which is the table's board. */
export interface Session {
  readonly scene: Saved<typeof sessionMachine>;
  readonly title: string;
  readonly iap: number;
  readonly thresholds: readonly Threshold[];
  readonly tests: readonly CalledTest[];
  /** The next three are the GM's alone. */
  readonly cast: readonly CastMember[];
  readonly referrals: readonly Referral[];
  /** The NPCs who have been given something to do in this NPC phase. */
  readonly directed: readonly ModelId[];
  /** Kept while the table is back in the lobby. `spent` is the Budget that has gone on anything but kit. */
  readonly carried: {
    readonly wounds: Readonly<Record<ModelId, number>>;
    readonly spent: number;
    readonly evidence: Evidence;
  };
}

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
