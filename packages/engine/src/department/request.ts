import { refuse, type Refusal } from '@stakeout/rules/core';
import type { EventFromLogic } from 'xstate';
import { revive, type Actor, type GameContext } from '../table/index.ts';
import type { DepartmentState, Progress } from './state.ts';
import { missionMachine } from './mission-machine.ts';

export interface Request {
  readonly state: DepartmentState;
  readonly actor: Actor;
  readonly context: GameContext;
}

export type Outcome = Progress | Refusal;

export const LEADERS_ONLY = refuse('Only the host or the GM can do that.', 'not-allowed');
export const PLAYERS_ONLY = refuse('Only a player or the GM can do that.', 'not-allowed');
export const GM_ONLY = refuse('Only the GM can do that.', 'not-allowed');

const STAGES = {
  briefing: 'The mission has not started.',
  deployment: 'The officers are still deploying.',
  playing: 'The mission is under way.',
  debrief: 'The mission is over.',
} as const;

export function wrongStage(
  { stage }: DepartmentState,
  event: EventFromLogic<typeof missionMachine>,
): Refusal | undefined {
  return revive(missionMachine, stage).can(event) ? undefined : refuse(STAGES[stage.value], 'not-now');
}
