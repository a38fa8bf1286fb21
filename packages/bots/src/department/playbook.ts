import type { OpenPrompt } from '@stakeout/engine/table';
import type { Board, ItemId, Officer, Order, PromptBody } from '@stakeout/rules/department';
import type { Point } from '@stakeout/rules/geometry';

interface ShoppingList {
  /** For each officer, on top of the suggested kit. */
  readonly items?: readonly ItemId[];
  /** Riot officers make the team up to this many. */
  readonly strength?: number;
  readonly arrestWarrant?: boolean;
}

/** How bots play one mission. */
export interface Playbook {
  readonly order: (board: Board, officer: Officer) => Order | undefined;
  /** In rounds. A suspect who cannot be found or reached would otherwise keep the mission open for ever. */
  readonly patience: number;
  readonly shopping?: ShoppingList;
  /** Where the officer should start. It must give nothing once they are there. */
  readonly deployAt?: (board: Board, officer: Officer) => Point | undefined;
  /** The next of the mission's pieces to set out. */
  readonly piece?: (board: Board) => { at: Point; turn: number } | undefined;
  readonly answer?: (board: Board, prompt: OpenPrompt<PromptBody>) => string | undefined;
}
