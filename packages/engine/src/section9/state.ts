import type { PromptBody, World } from '@stakeout/rules/section9';
import type { Paused, Saved } from '../table/index.ts';
import type { AgentState } from './agents/dossiers.ts';
import type { Call } from './calls.ts';
import type { MissionState } from './missions/progress.ts';
import type { PrepState } from './prep/state.ts';
import type { Opening } from './public/missions.ts';
import type { sceneMachine } from './scene-machine.ts';

export interface Payment {
  readonly by: string;
  readonly points: number;
  readonly inSecret: number;
}

export interface Job extends Paused<Call, PromptBody> {
  /** The job lapses if any of these leaves the map. */
  readonly involves: readonly string[];
  /** The figure that can do nothing else until it is settled. */
  readonly holdsUp: string | null;
  /** The Ghost-Whispers that it has used so far, already taken from each agent. */
  readonly paid: readonly Payment[];
}

export interface Section9State {
  readonly map: Opening;
  readonly flow: Saved<typeof sceneMachine>;
  /** It has no zones until the game begins. */
  readonly world: World;
  readonly agents: AgentState;
  readonly missions: MissionState;
  readonly prep: PrepState;
  /** The action that the whole scene waits on. */
  readonly paused: Paused<Call, PromptBody> | null;
  /** Open items that block nobody else: called Tests, hacks, offers. */
  readonly jobs: readonly Job[];
}
