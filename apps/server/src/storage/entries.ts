import { hash } from 'node:crypto';
import { SAVE_FORMAT, type Line, type Mark, type Patch, type TableState } from '@stakeout/engine/table';
import { sum } from '@stakeout/rules/core';
import type { Kysely } from 'kysely';
import { indexLines } from './lines.ts';
import { prepared } from './prepared.ts';
import { positionOf, type Rows } from './rows.ts';

export interface Entry {
  readonly seq: number;
  readonly at: number;
  readonly sender?: { readonly seat: string; readonly commandId?: string };
  readonly command: unknown;
  readonly dice: readonly (readonly [key: string, face: number])[];
  readonly lines: readonly Line[];
  readonly patch: readonly Patch[];
  /** Each leads back to this entry, unless it names another. */
  readonly marks: readonly (Mark & { readonly target?: number })[];
  /** The state after this entry, in case a snapshot is due. */
  readonly state: TableState;
  readonly newSeat?: { readonly seat: string; readonly tokenHash: string };
}

const insertRow = prepared((database, row: Rows['journal']) => database.insertInto('journal').values(row));

/** What is to be written, already as text. */
export interface Batch {
  /** About what it will take. */
  readonly bytes: number;
  readonly insert: (database: Kysely<Rows>) => Promise<void>;
}

export function snapshotBatch(tableId: string, seq: number, state: TableState): Batch {
  const json = JSON.stringify(state);
  const row = { table_id: tableId, seq, format: SAVE_FORMAT, state: json, checksum: hash('sha256', json) };
  return {
    bytes: Buffer.byteLength(json),
    async insert(database) {
      await indexLines(database, tableId);
      await database.insertInto('snapshots').values(row).execute();
    },
  };
}

export function entryBatch(tableId: string, entry: Entry): Batch {
  const { seq, at, sender, command, dice, lines, patch, marks, newSeat } = entry;
  const row = {
    table_id: tableId,
    seq,
    at,
    seat_id: sender?.seat ?? null,
    command_id: sender?.commandId ?? null,
    command: JSON.stringify(command),
    dice: JSON.stringify(dice),
    events: JSON.stringify(lines.map(({ id, event }) => ({ id, event }))),
    patch: JSON.stringify(patch),
  };
  const markRows = marks.map(({ depth, label, secret, target = seq }, index) => ({
    table_id: tableId,
    position: positionOf(seq, index),
    seq,
    target,
    at,
    depth,
    label,
    secret: Number(secret),
  }));
  return {
    // Its lines are stored twice.
    bytes: Buffer.byteLength(row.command + row.dice + row.patch) + 2 * Buffer.byteLength(row.events),
    async insert(database) {
      await insertRow(database, row);
      if (markRows.length > 0) await database.insertInto('marks').values(markRows).execute();
      if (newSeat)
        await database
          .insertInto('seats')
          .values({ token_hash: newSeat.tokenHash, table_id: tableId, seat_id: newSeat.seat })
          .execute();
    },
  };
}

export function together(batches: readonly Batch[]): Batch {
  return {
    bytes: sum(batches.map(({ bytes }) => bytes)),
    async insert(database) {
      for (const { insert } of batches) await insert(database);
    },
  };
}
