import { hash } from 'node:crypto';
import {
  SAVE_FORMAT,
  type Mark,
  type Feed,
  type Line,
  type Patch,
  type TableState,
} from '@stakeout/engine/table';
import type { SeenLine } from '@stakeout/protocol';
import { must, refuse, type Result } from '@stakeout/rules/core';
import type { Insertable, Kysely } from 'kysely';
import { Past } from './past.ts';
import type { Rows } from './rows.ts';
import { Uploads } from './uploads.ts';

/** Bounds how much of the journal a load reads. */
export const SNAPSHOT_EVERY = 200;
/** Room for one command's lines between two `seq`s. */
const LINES_PER_ENTRY = 100_000;

export interface Lease {
  readonly tableId: string;
  readonly epoch: number;
}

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

export interface Loaded {
  readonly lease: Lease;
  readonly seq: number;
  readonly state: TableState;
  readonly invite: string;
  readonly skippedDamagedSnapshot: boolean;
}

function snapshotRow(tableId: string, seq: number, state: TableState): Insertable<Rows['snapshots']> {
  const json = JSON.stringify(state);
  return { table_id: tableId, seq, format: SAVE_FORMAT, state: json, checksum: hash('sha256', json) };
}

/** Tables at rest. It knows no game: loading applies patches and never runs a rule. */
export class Store {
  private readonly database: Kysely<Rows>;

  constructor(database: Kysely<Rows>) {
    this.database = database;
  }

  /** Returns the setting, storing `initial` if it has none. */
  async remember(name: string, initial: string): Promise<string> {
    await this.database
      .insertInto('settings')
      .values({ name, value: initial })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (
      await this.database
        .selectFrom('settings')
        .select('value')
        .where('name', '=', name)
        .executeTakeFirstOrThrow()
    ).value;
  }

  /** With no `first` entry it is an import, whose rows follow. */
  async createTable(
    tableId: string,
    invite: string,
    blank: TableState,
    at: number,
    first?: Entry,
  ): Promise<void> {
    await this.database.transaction().execute(async (database) => {
      await database
        .insertInto('tables')
        .values({
          id: tableId,
          game: blank.game,
          invite,
          format: SAVE_FORMAT,
          epoch: 0,
          seq: first?.seq ?? 0,
          created_at: at,
        })
        .execute();
      await database
        .insertInto('snapshots')
        .values(snapshotRow(tableId, 0, blank))
        .execute();
      if (first) await insertEntry(database, tableId, first);
    });
  }

  /** For a table that nobody has loaded yet. */
  async appendAll(tableId: string, entries: readonly Entry[]): Promise<void> {
    await this.database.transaction().execute(async (database) => {
      for (const entry of entries) await insertEntry(database, tableId, entry);
      const { seq, state } = must(entries.at(-1));
      await database
        .insertInto('snapshots')
        .values(snapshotRow(tableId, seq, state))
        .execute();
      await database.updateTable('tables').set({ seq }).where('id', '=', tableId).execute();
    });
  }

  async deleteTable(tableId: string): Promise<void> {
    await this.database.deleteFrom('tables').where('id', '=', tableId).execute();
  }

  /** Any token that the seat had before stops working. */
  async setToken(tableId: string, seat: string, tokenHash: string): Promise<void> {
    await this.database.transaction().execute(async (database) => {
      await database
        .deleteFrom('seats')
        .where('table_id', '=', tableId)
        .where('seat_id', '=', seat)
        .execute();
      await database
        .insertInto('seats')
        .values({ token_hash: tokenHash, table_id: tableId, seat_id: seat })
        .execute();
    });
  }

  uploadsOf(tableId: string): Uploads {
    return new Uploads(this.database, tableId);
  }

  async findByInvite(invite: string): Promise<string | undefined> {
    return (
      await this.database.selectFrom('tables').select('id').where('invite', '=', invite).executeTakeFirst()
    )?.id;
  }

  async findSeat(tableId: string, tokenHash: string): Promise<string | undefined> {
    const seats = this.database
      .selectFrom('seats')
      .select('seat_id')
      .where('token_hash', '=', tokenHash)
      .where('table_id', '=', tableId);
    return (await seats.executeTakeFirst())?.seat_id;
  }

  /** Takes the lease, so that whoever held the table before can write no more. */
  async load(tableId: string): Promise<Result<Loaded>> {
    const table = await this.database
      .updateTable('tables')
      .set((row) => ({ epoch: row('epoch', '+', 1) }))
      .where('id', '=', tableId)
      .where('format', '<=', SAVE_FORMAT)
      .returning(['epoch', 'seq', 'invite'])
      .executeTakeFirst();
    if (!table) return refuse('This table was saved by a newer Stakeout. Upgrade the server to open it.');
    const rebuilt = await this.pastOf(tableId).stateAt(table.seq);
    if (!rebuilt)
      return refuse('Every snapshot of this table is damaged. Restore the database from a backup.');
    return {
      ok: true,
      lease: { tableId, epoch: table.epoch },
      seq: table.seq,
      invite: table.invite,
      ...rebuilt,
    };
  }

  pastOf(tableId: string): Past {
    return new Past(this.database, tableId);
  }

  /** Commits one entry. Returns false, having written nothing, if the lease has passed to someone else. */
  append(
    { tableId, epoch }: Lease,
    entry: Entry,
    { snapshot = entry.seq % SNAPSHOT_EVERY === 0 } = {},
  ): Promise<boolean> {
    return this.database.transaction().execute(async (database) => {
      const { numUpdatedRows } = await database
        .updateTable('tables')
        .set({ seq: entry.seq })
        .where('id', '=', tableId)
        .where('epoch', '=', epoch)
        .executeTakeFirst();
      if (numUpdatedRows === 0n) return false;
      await insertEntry(database, tableId, entry);
      if (snapshot)
        await database
          .insertInto('snapshots')
          .values(snapshotRow(tableId, entry.seq, entry.state))
          .execute();
      return true;
    });
  }

  async hasCommand(tableId: string, seat: string, commandId: string): Promise<boolean> {
    const rows = this.database
      .selectFrom('journal')
      .select('seq')
      .where('table_id', '=', tableId)
      .where('seat_id', '=', seat)
      .where('command_id', '=', commandId);
    return (await rows.executeTakeFirst()) !== undefined;
  }

  /** The last `count` lines of these streams, oldest first. A cursor from any other stream finds nothing. */
  async readLines(
    tableId: string,
    feed: Feed,
    streams: readonly string[],
    count: number,
    beforeId?: string,
  ): Promise<SeenLine[]> {
    const lines = this.database.selectFrom('lines').where('table_id', '=', tableId);
    const cursor =
      beforeId === undefined
        ? { position: Number.MAX_SAFE_INTEGER }
        : await lines
            .select('position')
            .where('id', '=', beforeId)
            .where('stream', 'in', streams)
            .executeTakeFirst();
    if (!cursor) return [];
    // A query for each stream walks its index backwards, however long the history is.
    const pages = await Promise.all(
      streams.map((stream) =>
        lines
          .select(['id', 'at', 'event', 'position'])
          .where('feed', '=', feed)
          .where('stream', '=', stream)
          .where('position', '<', cursor.position)
          .orderBy('position', 'desc')
          .limit(count)
          .execute(),
      ),
    );
    return pages
      .flat()
      .toSorted((a, b) => a.position - b.position)
      .slice(-count)
      .map(({ id, at, event }) => ({ id, at, event: JSON.parse(event) as unknown }));
  }
}

async function insertEntry(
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
  await database
    .insertInto('journal')
    .values({
      table_id: tableId,
      seq,
      at,
      seat_id: sender?.seat,
      command_id: sender?.commandId,
      command: JSON.stringify(command),
      dice: JSON.stringify(dice),
      events: JSON.stringify(lines.map(({ id, event }) => ({ id, event }))),
      patch: JSON.stringify(patch),
    })
    .execute();
  if (lineRows.length > 0) await database.insertInto('lines').values(lineRows).execute();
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
