import type { Addressed, Result } from '@stakeout/rules/core';
import type { Chance, SeatId } from './game.ts';
import type { Destination, Return } from './history/steps.ts';
import type { ChatEvent, Line } from './lines.ts';
import type { TableState } from './state.ts';

export interface Surroundings extends Chance {
  readonly now: number;
  readonly isOnline: (seat: SeatId) => boolean;
  /** How many rows the journal has. */
  readonly seq: number;
  /** The place on the timeline that the command names, if there is one. */
  readonly mark?: Destination | undefined;
}

export type Applied = Result<{ state: TableState; lines: readonly Line[]; returnTo?: Return }>;

export type TableOutcome = Result<{ state: TableState; events: readonly Addressed<ChatEvent>[] }>;
