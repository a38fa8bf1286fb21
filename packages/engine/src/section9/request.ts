import { refuse, type Refusal } from '@stakeout/rules/core';
import type { World } from '@stakeout/rules/section9';
import type { Actor, GameContext } from '../table/index.ts';
import type { Progress } from './flow.ts';
import type { Section9State } from './state.ts';

export interface Request {
  readonly state: Section9State;
  readonly actor: Actor;
  readonly context: GameContext;
  /** The world as the sender knows it. Every refusal is judged on this, so none gives a secret away. */
  readonly known: World;
}

export type Step = Progress | Refusal;

export const GM_ONLY = refuse('Only the GM can do that.', 'not-allowed');
