import type { TableView } from '@stakeout/engine/table';

/** A player that has one seat's view and nothing else. */
export interface Bot {
  readonly game: string;
  /** The seat's next command, or nothing if the table is not waiting on it. */
  readonly decide: (view: TableView) => { readonly type: string } | undefined;
  readonly result: (view: TableView) => 'won' | 'lost' | undefined;
}
