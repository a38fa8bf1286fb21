import type {
  Board,
  CalledTest,
  CastMember,
  DepartmentEvent,
  DeploymentOrder,
  Evidence,
  ModelId,
  PromptBody,
  Threshold,
} from '@stakeout/rules/department';
import type { Paused, Saved } from '../table/index.ts';
import type { BriefingState } from './briefing/state.ts';
import type { Call } from './calls.ts';
import { campaignMachine } from './campaign/machine.ts';
import { missionMachine } from './mission-machine.ts';
import { roundMachine } from './round-machine.ts';
import type { sessionMachine } from './rpg/machine.ts';
import type { Addressed } from '@stakeout/rules/core';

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

export interface DepartmentState {
  readonly briefing: BriefingState;
  readonly campaign: Saved<typeof campaignMachine>;
  /** What the mission was started with, so that another board has the same team and costs nothing more. */
  readonly signedOut: DeploymentOrder | null;
  /** Used only by a pen-and-paper game. */
  readonly session: Session;
  readonly stage: Saved<typeof missionMachine>;
  readonly round: Saved<typeof roundMachine>;
  readonly board: Board | null;
  /** The GM keeps each mission's secrets back from its debrief. */
  readonly holdsSecrets: boolean;
  readonly paused: Paused<Call, PromptBody> | null;
}

export interface Progress {
  readonly state: DepartmentState;
  readonly events: readonly Addressed<DepartmentEvent>[];
}
