import type { Feed, SeatView } from '@stakeout/engine/table';
import type { Enquire, Links, Replay, SeatPass } from '@stakeout/protocol';
import type { Snapshot, TableClient } from '@stakeout/protocol/client';
import { must } from '@stakeout/rules/core';
import { createContext, use, useEffect } from 'react';
import { noteTurn } from '../away/turn-alert.ts';
import type { GameClient } from '../game-client.ts';
import { rememberTable } from '../seating/memory.ts';

export type Command = { readonly type: string } & Readonly<Record<string, unknown>>;

export interface Table {
  readonly game: GameClient;
  readonly pass: SeatPass;
  readonly links: Links;
  readonly snapshot: Snapshot;
  readonly connection: number;
  readonly me: SeatView & { readonly id: string };
  /** The host or the GM. */
  readonly leads: boolean;
  /** A command is on its way, or there is no connection to send one on. */
  readonly busy: boolean;
  /** The commands that the server has yet to answer, so that a move can show at once. */
  readonly pending?: readonly Command[];
  /** Shows any refusal, and resolves to whether the command was applied. */
  readonly send: (command: Command) => Promise<boolean>;
  /** The same, but it does nothing while another is on its way, so a double click acts once. */
  readonly command: (command: Command) => void;
  /** For the GM: whose view is being shown instead of their own. */
  readonly viewAs:
    | { readonly seat: string | undefined; readonly set: (seat: string | undefined) => void }
    | undefined;
  readonly loadEarlier: (feed: Feed) => Promise<number>;
  readonly enquire: Enquire;
  /** Carries pings, rulers and plans. It is absent inside a replay. */
  readonly pointer: Pick<TableClient, 'point' | 'onGesture'> | undefined;
  /** Shows a replay in place of the table. It is absent inside one. */
  readonly openReplay: ((replay: Replay) => void) | undefined;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return must(use(TableContext), 'table');
}

export function seatsInOrder({ seats }: Snapshot): (SeatView & { id: string })[] {
  return Object.entries(seats)
    .map(([id, seat]) => ({ ...seat, id }))
    .toSorted((a, b) => a.order - b.order);
}

/** Keeps the tab's title and the home page's list up to date, and says when the turn comes round. */
export function useTableSummary(title: string, summary: string, badge?: string): void {
  const { pass, openReplay, viewAs } = useTable();
  const isOwn = viewAs?.seat === undefined;
  const isLive = openReplay !== undefined;
  useEffect(() => {
    if (!isLive) return;
    rememberTable(pass, { title, summary, badge });
    document.title = `${badge === 'Your turn' ? '● Your turn · ' : ''}${title} · Stakeout`;
    if (isOwn) noteTurn(pass.tableId, title, badge === 'Your turn');
  }, [isLive, isOwn, pass, title, summary, badge]);
}
