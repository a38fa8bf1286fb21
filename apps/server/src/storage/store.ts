import { SAVE_FORMAT, type Feed, type TableState } from '@stakeout/engine/table';
import { STORAGE_LIMITS, type SeenLine } from '@stakeout/protocol';
import { must, refuse, type Refusal, type Result } from '@stakeout/rules/core';
import type { Kysely, Updateable } from 'kysely';
import { entryBatch, snapshotBatch, together, type Entry } from './entries.ts';
import { readLines } from './lines.ts';
import { Past } from './past.ts';
import { prepared } from './prepared.ts';
import { quotaProblem, TableFull } from './quota.ts';
import type { Rows } from './rows.ts';
import { DatabaseUnreachable, type Trouble } from './trouble.ts';
import { Uploads } from './uploads.ts';
import { Writer } from './writer.ts';

export type { Entry };

/** Bounds how much of the journal a load reads. */
export const SNAPSHOT_EVERY = 200;
const NEWER_FORMAT = refuse('This table was saved by a newer Stakeout. Upgrade the server to open it.');

export interface Lease {
  readonly tableId: string;
  readonly epoch: number;
}

/** Who has a table. With no room, nobody serves it to other processes. */
export interface Holder {
  readonly epoch: number;
  readonly room: string | null;
}

export interface Loaded {
  readonly lease: Lease;
  readonly seq: number;
  readonly state: TableState;
  readonly invite: string;
  readonly skippedDamagedSnapshot: boolean;
}

const advance = prepared(
  (
    database,
    { id, epoch, seq, bytes, most }: { id: string } & Record<'epoch' | 'seq' | 'bytes' | 'most', number>,
  ) =>
    database
      .updateTable('tables')
      .set((row) => ({ seq, bytes: row('bytes', '+', bytes) }))
      .where((row) => row.and({ id, epoch }))
      .where('bytes', '<=', most),
);

/** Tables at rest. It knows no game: loading applies patches and never runs a rule. */
export class Store {
  private readonly database: Kysely<Rows>;
  private readonly writer: Writer;
  /** Their holders cannot know what the journal holds, so they may write no more. */
  private readonly inDoubt = new WeakSet<Lease>();

  constructor(database: Kysely<Rows>) {
    this.database = database;
    this.writer = new Writer(database);
  }

  check(): Promise<Trouble | undefined> {
    return this.writer.check();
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
    const batch = together([
      snapshotBatch(tableId, 0, blank),
      ...(first ? [entryBatch(tableId, first)] : []),
    ]);
    await this.writer.write(async (database) => {
      await database
        .insertInto('tables')
        .values({
          id: tableId,
          game: blank.game,
          invite,
          format: SAVE_FORMAT,
          epoch: 0,
          seq: first?.seq ?? 0,
          bytes: batch.bytes,
          created_at: at,
        })
        .execute();
      await batch.insert(database);
    });
  }

  /** For a table that nobody has loaded yet. */
  async appendAll(tableId: string, entries: readonly Entry[]): Promise<void> {
    const { seq, state } = must(entries.at(-1));
    const { bytes, insert } = together([
      ...entries.map((entry) => entryBatch(tableId, entry)),
      snapshotBatch(tableId, seq, state),
    ]);
    await this.writer.write(async (database) => {
      await insert(database);
      await database
        .updateTable('tables')
        .set((row) => ({ seq, bytes: row('bytes', '+', bytes) }))
        .where('id', '=', tableId)
        .execute();
    });
  }

  /** Like each write that takes an epoch, it does nothing and returns false if that lease has passed on. */
  deleteTable(tableId: string, epoch?: number): Promise<boolean> {
    return this.writer.write(async (database) => {
      if (!(await updateIfHeld(database, tableId, epoch))) return false;
      await database.deleteFrom('tables').where('id', '=', tableId).execute();
      return true;
    });
  }

  /** Any token that the seat had before stops working. */
  setToken(tableId: string, seat: string, tokenHash: string, epoch?: number): Promise<boolean> {
    return this.writer.write(async (database) => {
      if (!(await updateIfHeld(database, tableId, epoch))) return false;
      await database
        .deleteFrom('seats')
        .where('table_id', '=', tableId)
        .where('seat_id', '=', seat)
        .execute();
      await database
        .insertInto('seats')
        .values({ token_hash: tokenHash, table_id: tableId, seat_id: seat })
        .execute();
      return true;
    });
  }

  setInvite({ tableId, epoch }: Lease, invite: string): Promise<boolean> {
    return this.writer.write((database) => updateIfHeld(database, tableId, epoch, { invite }));
  }

  quotaProblem(more: { tables: number; bytes: number }): Promise<Refusal | undefined> {
    return quotaProblem(this.database, more);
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

  holdersOf(tableIds: readonly string[]): Promise<Holder[]> {
    return this.database.selectFrom('tables').select(['epoch', 'room']).where('id', 'in', tableIds).execute();
  }

  async epochsOf(tableIds: readonly string[]): Promise<Map<string, number>> {
    const tables = this.database.selectFrom('tables').select(['id', 'epoch']).where('id', 'in', tableIds);
    return new Map((await tables.execute()).map(({ id, epoch }) => [id, epoch]));
  }

  /** Takes the lease, so that whoever held the table before can write no more. */
  async load(tableId: string): Promise<Result<Loaded>> {
    return (await this.take(tableId, null)) ?? NEWER_FORMAT;
  }

  /** Takes the lease for a room only if the epoch is still this one, so that of several rivals one wins. */
  async takeOver({ tableId, epoch }: Lease, room: string): Promise<Result<Loaded> | undefined> {
    const taken = await this.take(tableId, room, epoch);
    if (taken) return taken;
    const [holder] = await this.holdersOf([tableId]);
    return holder?.epoch === epoch ? NEWER_FORMAT : undefined;
  }

  async release(tableId: string, room: string): Promise<void> {
    await this.database
      .updateTable('tables')
      .set({ room: null })
      .where('id', '=', tableId)
      .where('room', '=', room)
      .execute();
  }

  private async take(
    tableId: string,
    room: string | null,
    epoch?: number,
  ): Promise<Result<Loaded> | undefined> {
    const newerSnapshots = this.database
      .selectFrom('snapshots')
      .select('seq')
      .where('table_id', '=', tableId)
      .where('format', '>', SAVE_FORMAT);
    // The update waits for any commit that is under way, so `seq` is final.
    const table = await this.database
      .updateTable('tables')
      .set((row) => ({ epoch: row('epoch', '+', 1), room }))
      .where((row) => row.and({ id: tableId, epoch }))
      .where('format', '<=', SAVE_FORMAT)
      .where((row) => row.not(row.exists(newerSnapshots)))
      .returning(['epoch', 'seq', 'invite'])
      .executeTakeFirst();
    if (!table) return undefined;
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

  /**
   * Commits one entry. A throw means that nothing was written. False means that the lease is gone, and the
   * table must be loaded afresh: it has passed to someone else, or the commit's outcome cannot be learned.
   */
  async append(
    lease: Lease,
    entry: Entry,
    { snapshot = entry.seq % SNAPSHOT_EVERY === 0, evenIfFull = false } = {},
  ): Promise<boolean> {
    if (this.inDoubt.has(lease)) return false;
    const { tableId, epoch } = lease;
    const own = entryBatch(tableId, entry);
    const { bytes, insert } = snapshot
      ? together([own, snapshotBatch(tableId, entry.seq, entry.state)])
      : own;
    const most = evenIfFull ? Number.MAX_SAFE_INTEGER : STORAGE_LIMITS.historyBytesPerTable - bytes;
    let isCommitting = false;
    try {
      return await this.writer.share(async (database) => {
        const { numAffectedRows } = await advance(database, {
          id: tableId,
          epoch,
          seq: entry.seq,
          bytes,
          most,
        });
        if (!numAffectedRows) {
          if (await updateIfHeld(database, tableId, epoch)) throw new TableFull();
          return false;
        }
        await insert(database);
        isCommitting = true;
        return true;
      });
    } catch (error) {
      if (!isCommitting || !(error instanceof DatabaseUnreachable)) throw error;
      const seq = await this.settledSeq(lease);
      if (seq === entry.seq) return true;
      if (seq !== undefined) throw error;
      this.inDoubt.add(lease);
      return false;
    }
  }

  /** The lock waits until the lost transaction has ended, one way or the other. */
  private async settledSeq({ tableId, epoch }: Lease): Promise<number | undefined> {
    const table = this.database
      .selectFrom('tables')
      .select('seq')
      .where('id', '=', tableId)
      .where('epoch', '=', epoch);
    return (
      await table
        .forUpdate()
        .executeTakeFirst()
        .catch(() => undefined)
    )?.seq;
  }

  async hasCommand(tableId: string, seat: string, commandId: string): Promise<boolean> {
    const rows = this.database
      .selectFrom('journal')
      .select('seq')
      .where((row) => row.and({ table_id: tableId, seat_id: seat, command_id: commandId }));
    return (await rows.executeTakeFirst()) !== undefined;
  }

  readLines(
    tableId: string,
    feed: Feed,
    streams: readonly string[],
    count: number,
    beforeId?: string,
  ): Promise<SeenLine[]> {
    return readLines(this.database, tableId, { feed, streams, count, beforeId });
  }
}

/** It locks the table's row, so the lease cannot pass on before the transaction ends. */
async function updateIfHeld(
  database: Kysely<Rows>,
  id: string,
  epoch: number | undefined,
  changes: Updateable<Rows['tables']> = { id },
): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable('tables')
    .set(changes)
    .where((row) => row.and({ id, epoch }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
