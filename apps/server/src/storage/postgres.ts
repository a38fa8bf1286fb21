import { Kysely, PostgresDialect, sql, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Rows } from './rows.ts';
import { DatabaseUnreachable } from './trouble.ts';

const CONNECT_MS = 3000;
/** A process that is paused inside a transaction holds its table's row for no longer than this. */
const IDLE_IN_TRANSACTION_MS = 4000;
/** Longer than a wait for that row, and shorter than a client's patience. */
const QUERY_MS = 7000;
/** Connection failures, shutdowns, and the idle timeout above. */
const ENDS_THE_SESSION = /^(08|57P|25P03)/;

/** PostgreSQL's text cannot hold NUL, so it is escaped with U+0001. JSON never holds either. */
function escapeNul(text: string): string {
  return text.replaceAll('\u0001', '\u0001\u0001').replaceAll('\0', '\u0001\u0002');
}

function unescapeNul(text: string): string {
  // oxlint-disable-next-line no-control-regex -- the escapes are control characters
  return text.replaceAll(/\u0001[\u0001\u0002]/g, (pair) => (pair.endsWith('\u0002') ? '\0' : '\u0001'));
}

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TEXT, unescapeNul);
// Times and positions are all safe integers.
types.setTypeParser(pg.types.builtins.INT8, Number);

/** A connection that has failed once is never used again, since a query may still be running on it. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((error: unknown) => {
    throw new DatabaseUnreachable(error);
  });
  let lost: DatabaseUnreachable | undefined;
  const query = async (text: string, values: readonly unknown[]): Promise<pg.QueryResult> => {
    if (lost) throw lost;
    try {
      return await client.query(
        text,
        values.map((value) => (typeof value === 'string' ? escapeNul(value) : value)),
      );
    } catch (error) {
      if (error instanceof pg.DatabaseError && !ENDS_THE_SESSION.test(error.code ?? '')) throw error;
      lost = new DatabaseUnreachable(error);
      throw lost;
    }
  };
  // Kysely's other overload of `query` is for cursors, which are not used.
  return {
    query: query as unknown as PostgresPoolClient['query'],
    release: (discard) => client.release(lost ?? discard),
  };
}

/** A `patient` one lets a query take as long as a migration may need. */
export function connectToPostgres(url: string, { patient = false } = {}): Kysely<Rows> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'stakeout',
    connectionTimeoutMillis: CONNECT_MS,
    idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
    ...(!patient && { query_timeout: QUERY_MS }),
    keepAlive: true,
    types,
  });
  // Unheard, either event would end the process. Whichever query comes next reports the failure.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return new Kysely<Rows>({
    dialect: new PostgresDialect({
      pool: { options: pool.options, connect: () => borrow(pool), end: () => pool.end() },
    }),
  });
}

export async function checkEncoding(database: Kysely<Rows>): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(database);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new Error(`Its encoding is ${encoding}, which cannot hold every name. Create it as UTF8.`);
}
