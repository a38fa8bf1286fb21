import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import SQLite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { Migrator } from 'kysely/migration';
import { MIGRATIONS } from './migrations.ts';
import type { Rows } from './rows.ts';
import { DatabaseUnreachable, messageOf } from './trouble.ts';

const MOST_STATEMENTS = 200;

/** An SQLite file's path, or a PostgreSQL database's address. */
export type Location = string | URL;

export function locationOf({
  data,
  databaseUrl,
}: {
  data: string;
  databaseUrl?: string | undefined;
}): Location {
  if (!databaseUrl) return join(resolve(data), 'stakeout.sqlite');
  const url = URL.parse(databaseUrl);
  if (!url || !/^postgres(ql)?:$/.test(url.protocol))
    throw new Error('DATABASE_URL must look like postgres://user:password@host:5432/stakeout.');
  return url;
}

/** Fit to print: it has no password. */
export function nameOf(location: Location): string {
  return typeof location === 'string' ? location : `PostgreSQL at ${location.host}${location.pathname}`;
}

export async function openDatabase(location: Location): Promise<Kysely<Rows>> {
  try {
    return await (typeof location === 'string' ? openSqlite(location) : openPostgres(location.href));
  } catch (cause) {
    const reason = messageOf(cause instanceof DatabaseUnreachable ? cause.cause : cause);
    throw new Error(`Cannot open ${nameOf(location)}: ${reason}`, { cause });
  }
}

async function openSqlite(path: string): Promise<Kysely<Rows>> {
  // The file holds every secret of every table.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // The folder may have been there already, and open to all. SQLite gives its `-wal` file this mode too.
  if (!existsSync(path)) appendFileSync(path, '', { mode: 0o600 });
  const sqlite = new SQLite(path);
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  // A deleted table's secrets must not linger in free pages.
  sqlite.pragma('secure_delete = ON');
  // Kysely would have SQLite parse each statement every time.
  const [parse, statements] = [sqlite.prepare.bind(sqlite), new Map<string, SQLite.Statement>()];
  sqlite.prepare = ((source: string) => {
    if (statements.size >= MOST_STATEMENTS) statements.clear();
    const statement = statements.get(source) ?? parse(source);
    statements.set(source, statement);
    return statement;
  }) as typeof parse;
  const database = new Kysely<Rows>({ dialect: new SqliteDialect({ database: sqlite }) });
  await migrate(database);
  return database;
}

async function openPostgres(url: string): Promise<Kysely<Rows>> {
  const { checkEncoding, connectToPostgres } = await import('./postgres.ts');
  const database = connectToPostgres(url, { patient: true });
  try {
    await checkEncoding(database);
    await migrate(database);
  } finally {
    await database.destroy();
  }
  return connectToPostgres(url);
}

/** On PostgreSQL the migrator takes a lock, so processes may start together. */
async function migrate(database: Kysely<Rows>): Promise<void> {
  const { error } = await new Migrator({
    db: database,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
  }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .+ is missing/.test(error.message))
    throw new Error('It was written by a newer Stakeout. Upgrade to open it.');
  if (error) throw error;
}
