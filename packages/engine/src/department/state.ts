import type { Board, PromptBody } from '@stakeout/rules/department';
import type { Paused, Saved } from '../table/index.ts';
import type { Call } from './calls.ts';
import type { missionMachine } from './mission-machine.ts';
import type { roundMachine } from './round-machine.ts';

export interface DepartmentState {
  readonly mission: string;
  readonly stage: Saved<typeof missionMachine>;
  readonly round: Saved<typeof roundMachine>;
  readonly board: Board | null;
  readonly paused: Paused<Call, PromptBody> | null;
}
