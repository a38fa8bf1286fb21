import { hash } from 'node:crypto';
import { patched, type Mark, type Patch, type TableState } from '@stakeout/engine/table';
import type { Kysely } from 'kysely';
import type { Rows } from './rows.ts';

/** The largest `seq` that PostgreSQL's column takes. */
const MOST_ROWS = 2 ** 31 - 1;

export interface StoredMark extends Mark {
  /** The row that made it, and the row that going there returns to. */
  readonly seq: number;
  readonly target: number;
  readonly at: number;
}

export interface PastRow {
  readonly at: number;
  readonly patch: Patch[];
  readonly events: { readonly id: string; readonly event: unknown }[];
}

/** Reads a table's history. It never runs a rule. */
export class Past {
  private readonly database: Kysely<Rows>;
  private readonly tableId: string;

  constructor(database: Kysely<Rows>, tableId: string) {
    this.database = database;
    this.tableId = tableId;
  }

  /** The newest sound snapshot up to that row, plus patches. */
  async stateAt(seq: number): Promise<{ state: TableState; skippedDamagedSnapshot: boolean } | undefined> {
    for (let [before, skippedDamagedSnapshot] = [seq + 1, false]; ;) {
      const snapshot = await this.database
        .selectFrom('snapshots')
        .selectAll()
        .where('table_id', '=', this.tableId)
        .where('seq', '<', before)
        .orderBy('seq', 'desc')
        .limit(1)
        .executeTakeFirst();
      if (!snapshot) return undefined;
      if (hash('sha256', snapshot.state) === snapshot.checksum) {
        const rows = await this.journal(snapshot.seq, seq).select('patch').execute();
        const patches = rows.flatMap(({ patch }) => JSON.parse(patch) as Patch[]);
        return { state: patched(JSON.parse(snapshot.state) as TableState, patches), skippedDamagedSnapshot };
      }
      [before, skippedDamagedSnapshot] = [snapshot.seq, true];
    }
  }

  async rowsBetween(after: number, upTo: number): Promise<PastRow[]> {
    const rows = await this.journal(after, upTo).select(['at', 'patch', 'events']).execute();
    return rows.map(({ at, patch, events }) => ({
      at,
      patch: JSON.parse(patch) as PastRow['patch'],
      events: JSON.parse(events) as PastRow['events'],
    }));
  }

  async eventsAfter(after: number): Promise<(Pick<PastRow, 'at' | 'events'> & { seq: number })[]> {
    const rows = await this.journal(after, MOST_ROWS).select(['seq', 'at', 'events']).execute();
    return rows.map(({ seq, at, events }) => ({ seq, at, events: JSON.parse(events) as PastRow['events'] }));
  }

  /** As lines of JSON. The columns are JSON already, so they are not parsed. */
  async linesOfJournal(after: number, upTo: number): Promise<string[]> {
    const rows = await this.journal(after, upTo).selectAll().execute();
    return rows.map(
      ({ at, seat_id: seat, command, dice, events, patch }) =>
        `{"at":${at},"seat":${JSON.stringify(seat)},"command":${command},"dice":${dice},"events":${events},"patch":${patch}}`,
    );
  }

  async chapters(): Promise<(StoredMark & { position: number })[]> {
    const rows = await this.marks().where('depth', '=', 0).execute();
    return rows.map((row) => ({ ...row, secret: false }));
  }

  /** From one chapter's own mark up to the next's. */
  async marksBetween(from: number, before = Number.MAX_SAFE_INTEGER): Promise<StoredMark[]> {
    const rows = await this.marks().where('position', '>=', from).where('position', '<', before).execute();
    return rows.map((row) => ({ ...row, secret: row.secret === 1 }));
  }

  // oxlint-disable-next-line typescript/explicit-function-return-type -- a query builder's type is not meant to be written
  private marks() {
    return this.database
      .selectFrom('marks')
      .selectAll()
      .where('table_id', '=', this.tableId)
      .orderBy('position');
  }

  // oxlint-disable-next-line typescript/explicit-function-return-type -- as above
  private journal(after: number, upTo: number) {
    return this.database
      .selectFrom('journal')
      .where('table_id', '=', this.tableId)
      .where('seq', '>', after)
      .where('seq', '<=', upTo)
      .orderBy('seq');
  }
}
