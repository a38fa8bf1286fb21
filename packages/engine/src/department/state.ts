import type { Board, DepartmentEvent, DeploymentOrder, PromptBody } from '@stakeout/rules/department';
import type { Paused, Saved } from '../table/index.ts';
import type { BriefingState } from './briefing/state.ts';
import type { Call } from './calls.ts';
import { campaignMachine } from './campaign/machine.ts';
import { missionMachine } from './mission-machine.ts';
import { roundMachine } from './round-machine.ts';
import type { Session } from './rpg/session.ts';
import type { Addressed } from '@stakeout/rules/core';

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
