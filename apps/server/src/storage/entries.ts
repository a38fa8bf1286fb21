import { hash } from 'node:crypto';
import { SAVE_FORMAT, type Line, type Mark, type Patch, type TableState } from '@stakeout/engine/table';
import type { Kysely } from 'kysely';
import { prepared } from './prepared.ts';
import type { Rows } from './rows.ts';

/** Room for one command's lines between two `seq`s. */
const LINES_PER_ENTRY = 100_000;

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
const insertLine = prepared((database, row: Rows['lines']) => database.insertInto('lines').values(row));

export async function insertSnapshot(
  database: Kysely<Rows>,
  tableId: string,
  seq: number,
  state: TableState,
): Promise<void> {
  const json = JSON.stringify(state);
  await database
    .insertInto('snapshots')
    .values({ table_id: tableId, seq, format: SAVE_FORMAT, state: json, checksum: hash('sha256', json) })
    .execute();
}

export async function insertEntry(
  database: Kysely<Rows>,
  tableId: string,
  { seq, at, sender, command, dice, lines, patch, marks, newSeat }: Entry,
): Promise<void> {
  const lineRows = lines.map(({ id, feed, stream, event }, index) => ({
    table_id: tableId,
    feed,
    stream,
    position: seq * LINES_PER_ENTRY + index,
    id,
    at,
    event: JSON.stringify(event),
  }));
  await insertRow(database, {
    table_id: tableId,
    seq,
    at,
    seat_id: sender?.seat ?? null,
    command_id: sender?.commandId ?? null,
    command: JSON.stringify(command),
    dice: JSON.stringify(dice),
    events: JSON.stringify(lines.map(({ id, event }) => ({ id, event }))),
    patch: JSON.stringify(patch),
  });
  if (lineRows.length > 1) await database.insertInto('lines').values(lineRows).execute();
  else if (lineRows[0]) await insertLine(database, lineRows[0]);
  const markRows = marks.map(({ depth, label, secret, target = seq }, index) => ({
    table_id: tableId,
    position: seq * LINES_PER_ENTRY + index,
    seq,
    target,
    at,
    depth,
    label,
    secret: Number(secret),
  }));
  if (markRows.length > 0) await database.insertInto('marks').values(markRows).execute();
  if (newSeat)
    await database
      .insertInto('seats')
      .values({ token_hash: newSeat.tokenHash, table_id: tableId, seat_id: newSeat.seat })
      .execute();
}
