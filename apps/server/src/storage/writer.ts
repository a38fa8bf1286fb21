import { sql, SqliteIntrospector, type Kysely } from 'kysely';
import type { Rows } from './rows.ts';
import { troubleIn, type Trouble } from './trouble.ts';

/** As much as a large command writes, since a nearly full disk may still take a small one. */
const PROBE = { name: 'probe', value: 'x'.repeat(64_000) };

type Work<Value> = (database: Kysely<Rows>) => Promise<Value>;

interface Sharer {
  readonly work: Work<boolean>;
  readonly resolve: (outcome: boolean | Promise<boolean>) => void;
}

/** Runs transactions, and remembers whether the last one failed for want of a working disk or database. */
export class Writer {
  private readonly database: Kysely<Rows>;
  private readonly isSqlite: boolean;
  private isFailing = false;
  private readonly sharers: Sharer[] = [];

  constructor(database: Kysely<Rows>) {
    this.database = database;
    this.isSqlite = database.introspection instanceof SqliteIntrospector;
  }

  async write<Value>(work: Work<Value>): Promise<Value> {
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

  /**
   * As `write`, but work that arrives together shares one transaction, and so one wait for the disk. It may
   * be run twice. PostgreSQL shares that wait by itself, and could deadlock on several tables' rows.
   */
  share(work: Work<boolean>): Promise<boolean> {
    if (!this.isSqlite) return this.write(work);
    return new Promise((resolve) => {
      if (this.sharers.push({ work, resolve }) === 1) setImmediate(() => void this.writeTogether());
    });
  }

  private async writeTogether(): Promise<void> {
    const sharers = this.sharers.splice(0);
    const outcomes: boolean[] = [];
    const together = this.write(async (database) => {
      for (const { work } of sharers) outcomes.push(await work(database));
      return true;
    });
    const isWritten = await together.catch(() => false);
    // One table's failure must not be another's, so each then tries alone.
    for (const [index, { work, resolve }] of sharers.entries())
      resolve(isWritten ? outcomes[index] === true : sharers.length === 1 ? together : this.write(work));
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
