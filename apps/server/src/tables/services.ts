import { randomInt } from 'node:crypto';
import type { Chance, Game, Partner } from '@stakeout/engine/table';
import type { Logger } from 'pino';
import type { Store } from '../storage/store.ts';
import { randomCode } from './tokens.ts';

/** Everything impure that a table uses. Tests replace the clock, the dice and the ids. */
export interface Services {
  readonly store: Store;
  readonly logger: Logger;
  readonly findGame: (id: string) => Game | undefined;
  readonly findPartner: (game: string) => Partner | undefined;
  /** The least time between one bot's command and the next, so that people can follow. */
  readonly botPauseMs: number;
  readonly now: () => number;
  readonly chanceFor: (tableId: string) => Chance;
}

/** The leading letter keeps an id from looking like an array index, which objects sort first. */
const chance: Chance = { dice: (_key, sides) => randomInt(1, sides + 1), newId: () => `i${randomCode(8)}` };

export const realWorld: Pick<Services, 'now' | 'chanceFor' | 'botPauseMs'> = {
  now: Date.now,
  chanceFor: () => chance,
  botPauseMs: 800,
};
