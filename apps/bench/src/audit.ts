import { hash } from 'node:crypto';
import { findGame } from '@stakeout/engine';
import { patched, viewTable, type Patch, type TableState } from '@stakeout/engine/table';
import { must, sum } from '@stakeout/rules/core';
import type { Database } from 'better-sqlite3';
import { digest, digestView, type Ledger } from './ledger.ts';

export interface Findings {
  /** Acknowledged commands and granted seats that the database does not hold. */
  readonly lost: number;
  /** Journal rows beyond the number of times that their seat had that command acknowledged. */
  readonly duplicated: number;
  /** Views, lines and snapshots that differ from what the journal gives. */
  readonly diverged: number;
}

interface Row {
  readonly seq: number;
  readonly seat: string | null;
  readonly id: string | null;
  readonly command: string;
  readonly events: string;
  readonly patch: string;
}

/** Compares what clients were told with the file. It shares none of the server's code for loading. */
export function audit(database: Database, ledgers: readonly Ledger[]): Findings {
  const found = ledgers.map((ledger): Findings => {
    const rows = database
      .prepare<[string], Row>(
        'select seq, seat_id as seat, command_id as id, command, events, patch from journal where table_id = ? order by seq',
      )
      .all(ledger.tableId);
    return {
      lost: lostCommands(ledger, rows) + lostSeats(ledger, database),
      duplicated: surplusRows(ledger, rows),
      diverged: divergedStates(ledger, rows, database) + divergedLines(ledger, rows),
    };
  });
  const total = (key: keyof Findings): number => sum(found.map((each) => each[key]));
  return { lost: total('lost'), duplicated: total('duplicated'), diverged: total('diverged') };
}

function lostCommands({ sent }: Ledger, rows: readonly Row[]): number {
  const keyOf = ({ seat, id, command }: Pick<Row, 'seat' | 'id' | 'command'>): string =>
    `${seat} ${id} ${command}`;
  const saved = new Set(rows.map(keyOf));
  return sent.filter((each) => each.outcome === 'acknowledged' && !saved.has(keyOf(each))).length;
}

function lostSeats({ tokens }: Ledger, database: Database): number {
  const seat = database.prepare('select 1 from seats where token_hash = ?');
  return tokens.filter((token) => !seat.get(hash('sha256', token))).length;
}

/** By content, since the database's own constraint would hide a count by id. */
function surplusRows({ sent }: Ledger, rows: readonly Row[]): number {
  const keyOf = ({ seat, command }: Pick<Row, 'seat' | 'command'>): string => `${seat} ${command}`;
  const allowed = Map.groupBy(
    sent.filter(({ outcome }) => outcome !== 'refused'),
    keyOf,
  );
  return rows.filter((row) => row.seat !== null && !allowed.get(keyOf(row))?.pop()).length;
}

/** A party has one command under way at a time, so its sender saw exactly the state after that row. */
function divergedStates({ tableId, game, sent }: Ledger, rows: readonly Row[], database: Database): number {
  const snapshots = new Map(
    database
      .prepare<[string], { seq: number; state: string }>(
        'select seq, state from snapshots where table_id = ?',
      )
      .all(tableId)
      .map(({ seq, state }) => [seq, JSON.parse(state) as TableState]),
  );
  const byId = new Map(sent.map((each) => [each.id, each]));
  let [state, diverged] = [snapshots.get(0), 0];
  if (!state) return 1;
  try {
    for (const { seq, id, patch } of rows) {
      state = patched(state, JSON.parse(patch) as Patch[]);
      if (snapshots.has(seq) && digest(snapshots.get(seq)) !== digest(state)) diverged += 1;
      const told = byId.get(id ?? '');
      if (!told?.view) continue;
      if (told.view !== digestView(viewTable(must(findGame(game)), state, told.seat, () => false)))
        diverged += 1;
    }
  } catch {
    // A journal with a hole in it cannot be replayed any further.
    diverged += 1;
  }
  return diverged;
}

/** A die that was shown and then rolled again after a crash would turn up here. */
function divergedLines({ lines }: Ledger, rows: readonly Row[]): number {
  const saved = new Map(
    rows
      .flatMap(({ events }) => JSON.parse(events) as { id: string; event: unknown }[])
      .map(({ id, event }) => [id, JSON.stringify(event)]),
  );
  return [...lines].filter(([id, versions]) => [...versions].some((shown) => shown !== saved.get(id))).length;
}
