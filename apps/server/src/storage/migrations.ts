import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely } from 'kysely';
import type { Migration } from 'kysely/migration';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

function partOfTable(database: Kysely<unknown>, name: string): CreateTableBuilder<string, string> {
  return database.schema
    .createTable(name)
    .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id').onDelete('cascade'));
}

/** A migration that was cut short runs again, and SQLite has no `add column if not exists`. */
async function hasColumn(database: Kysely<unknown>, name: string): Promise<boolean> {
  const { rows } = await sql<object>`select * from (select 1) as one left join tables on false`.execute(
    database,
  );
  return Object.hasOwn(rows[0] ?? {}, name);
}

/** Append only: a migration that has been released never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-tables': {
    async up(database: Kysely<unknown>) {
      // The migrator opens no transaction on SQLite, so a first start that was cut short runs this again.
      await database.schema
        .createTable('settings')
        .ifNotExists()
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', required)
        .execute();
      await database.schema
        .createTable('tables')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('game', 'text', required)
        .addColumn('invite', 'text', (column) => column.notNull().unique())
        .addColumn('format', 'integer', required)
        .addColumn('epoch', 'integer', required)
        .addColumn('seq', 'integer', required)
        .addColumn('created_at', 'bigint', required)
        .execute();
      await partOfTable(database, 'seats')
        .ifNotExists()
        .addColumn('token_hash', 'text', (column) => column.primaryKey())
        .addColumn('seat_id', 'text', required)
        .execute();
      await partOfTable(database, 'journal')
        .ifNotExists()
        .addColumn('seq', 'integer', required)
        .addColumn('at', 'bigint', required)
        .addColumn('seat_id', 'text')
        .addColumn('command_id', 'text')
        .addColumn('command', 'text', required)
        .addColumn('dice', 'text', required)
        .addColumn('events', 'text', required)
        .addColumn('patch', 'text', required)
        .addPrimaryKeyConstraint('journal_key', ['table_id', 'seq'])
        .addUniqueConstraint('journal_command', ['table_id', 'seat_id', 'command_id'])
        .execute();
      await partOfTable(database, 'snapshots')
        .ifNotExists()
        .addColumn('seq', 'integer', required)
        .addColumn('format', 'integer', required)
        .addColumn('state', 'text', required)
        .addColumn('checksum', 'text', required)
        .addPrimaryKeyConstraint('snapshots_key', ['table_id', 'seq'])
        .execute();
      await partOfTable(database, 'lines')
        .ifNotExists()
        .addColumn('feed', 'text', required)
        .addColumn('stream', 'text', required)
        .addColumn('position', 'bigint', required)
        .addColumn('id', 'text', required)
        .addColumn('at', 'bigint', required)
        .addColumn('event', 'text', required)
        .addPrimaryKeyConstraint('lines_key', ['table_id', 'feed', 'stream', 'position'])
        .addUniqueConstraint('lines_id', ['table_id', 'id'])
        .execute();
      await partOfTable(database, 'uploads')
        .ifNotExists()
        .addColumn('id', 'text', required)
        .addColumn('seat_id', 'text', required)
        .addColumn('bytes', 'bytea', required)
        .addPrimaryKeyConstraint('uploads_key', ['table_id', 'id'])
        .execute();
      await partOfTable(database, 'marks')
        .ifNotExists()
        .addColumn('position', 'bigint', required)
        .addColumn('seq', 'integer', required)
        .addColumn('target', 'integer', required)
        .addColumn('at', 'bigint', required)
        .addColumn('depth', 'integer', required)
        .addColumn('label', 'text', required)
        .addColumn('secret', 'integer', required)
        .addPrimaryKeyConstraint('marks_key', ['table_id', 'position'])
        .execute();
      await database.schema
        .createIndex('marks_depth')
        .ifNotExists()
        .on('marks')
        .columns(['table_id', 'depth', 'position'])
        .execute();
    },
  },
  '002-rooms': {
    async up(database: Kysely<unknown>) {
      if (await hasColumn(database, 'room')) return;
      await database.schema.alterTable('tables').addColumn('room', 'text').execute();
    },
  },
  '003-sizes': {
    async up(database: Kysely<unknown>) {
      if (await hasColumn(database, 'bytes')) return;
      await database.schema
        .alterTable('tables')
        .addColumn('bytes', 'bigint', (column) => column.notNull().defaultTo(0))
        .execute();
    },
  },
};
