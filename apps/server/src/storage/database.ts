import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import SQLite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { Migrator } from 'kysely/migration';
import { MIGRATIONS } from './migrations.ts';
import type { Rows } from './rows.ts';

export async function openDatabase(path: string): Promise<Kysely<Rows>> {
  try {
    // The file holds every secret of every table.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const sqlite = new SQLite(path);
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('foreign_keys = ON');
    // A deleted table's secrets must not linger in free pages.
    sqlite.pragma('secure_delete = ON');
    const database = new Kysely<Rows>({ dialect: new SqliteDialect({ database: sqlite }) });
    const { error } = await new Migrator({
      db: database,
      provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
    }).migrateToLatest();
    if (error instanceof Error && /previously executed migration .+ is missing/.test(error.message))
      throw new Error('It was written by a newer Stakeout. Upgrade to open it.');
    if (error) throw error;
    return database;
  } catch (cause) {
    throw new Error(`Cannot open ${path}: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  }
}
