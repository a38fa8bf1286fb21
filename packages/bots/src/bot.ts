import type { TableCommand, TableView } from '@stakeout/engine/table';
import type { Random } from '@stakeout/rules/core';

/** A player that has one seat's view and nothing else. */
export interface Bot {
  readonly game: string;
  /** It plays the GM too, from a seat of its own. */
  readonly needsGm?: boolean;
  /** The seat's next command, or nothing if the table is not waiting on it. It may vary its play by `random`. */
  readonly decide: (view: TableView, random?: Random) => { readonly type: string } | undefined;
  /** What a command of its own is counted as, besides its type. */
  kindsOf?(command: { readonly type: string }): readonly string[];
  readonly result: (view: TableView) => 'won' | 'lost' | undefined;
  /** How many turns a campaign has run to, or nothing if this is none. */
  readonly turns?: (view: TableView) => number | undefined;
}

/** Before a game: each player takes the first free character, and then the host sends `start`. */
export function pickCharacter<Start>(
  { table: { me, control }, seats }: TableView,
  characters: readonly { id: string }[],
  start: Start,
): TableCommand | Start | undefined {
  const holders = Object.values(control);
  const free = characters.find(({ id }) => !(id in control));
  if (free && !holders.includes(me) && seats[me]?.role === 'player')
    return { type: 'assign', character: free.id, seat: me };
  const everyoneHasOne =
    !free || Object.entries(seats).every(([id, { role }]) => role !== 'player' || holders.includes(id));
  return seats[me]?.isHost && everyoneHasOne ? start : undefined;
}
