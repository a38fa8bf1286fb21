import { sql, type Kysely } from 'kysely';
import type { Rows } from './rows.ts';
import { troubleIn, type Trouble } from './trouble.ts';

/** As much as a large command writes, since a nearly full disk may still take a small one. */
const PROBE = { name: 'probe', value: 'x'.repeat(64_000) };

/** Runs transactions, and remembers whether the last one failed for want of a working disk or database. */
export class Writer {
  private readonly database: Kysely<Rows>;
  private isFailing = false;

  constructor(database: Kysely<Rows>) {
    this.database = database;
  }

  async write<Value>(work: (database: Kysely<Rows>) => Promise<Value>): Promise<Value> {
    let first: unknown;
    try {
      const value = await this.database.transaction().execute((database) =>
        work(database).catch((error: unknown) => {
          first = error;
          throw error;
        }),
      );
      this.isFailing = false;
      return value;
    } catch (last) {
      // SQLite rolls back by itself on a full disk, and Kysely's own rollback then fails and hides the cause.
      const error = first ?? last;
      this.isFailing ||= troubleIn(error) !== undefined;
      throw error;
    }
  }

  /** It writes only while writes are failing, to learn whether they still do. */
  async check(): Promise<Trouble | undefined> {
    try {
      await (this.isFailing ? this.write(probe) : sql`select 1`.execute(this.database));
      return undefined;
    } catch (error) {
      return troubleIn(error) ?? 'database-unreachable';
    }
  }
}

async function probe(database: Kysely<Rows>): Promise<void> {
  await database.insertInto('settings').values(PROBE).execute();
  await database.deleteFrom('settings').where('name', '=', PROBE.name).execute();
}
