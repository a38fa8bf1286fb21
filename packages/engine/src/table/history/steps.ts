import type { SeatId } from '../game.ts';

/** Somewhere to go back to. `seq` counts the journal's rows, so no player is ever sent it. */
export interface Destination {
  readonly seq: number;
  readonly label: string;
}

/** An action in the log's words, as they reached the seat that took it. */
export interface Deed {
  readonly text: string;
  readonly isPublic: boolean;
}

/** One action, with all its costs and consequences. */
export interface Step extends Destination {
  readonly by: SeatId;
  readonly deed: Deed | null;
  /** Its player has learned nothing since, and nobody else has moved. */
  readonly isFree: boolean;
  /** Some player has seen a die or a secret since. */
  readonly isKnown: boolean;
}

export interface Motion extends Destination {
  readonly by: SeatId;
  readonly deed: Deed | null;
  readonly isRewind: boolean;
  readonly isKnown: boolean;
  readonly waitingFor: readonly SeatId[];
}

export interface History {
  /** The last of each seat. Going back brings back the ones before. */
  readonly steps: Readonly<Record<SeatId, Step>>;
  readonly latest: SeatId | null;
  readonly motion: Motion | null;
  /** For each chapter whose secrets the GM has let out, the journal's length then. What follows stays secret. */
  readonly released: Readonly<Record<number, number>>;
}

export const NO_HISTORY: History = { steps: {}, latest: null, motion: null, released: {} };

/** The server has the past, so it finishes this with `goBack`. */
export interface Return extends Destination {
  readonly by: SeatId;
  readonly deed: Deed | null;
  readonly isRewind: boolean;
}
