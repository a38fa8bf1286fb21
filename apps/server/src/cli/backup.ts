import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import SQLite from 'better-sqlite3';
import { messageOf } from '../storage/trouble.ts';
import { findDatabase, type StoredOptions } from './stored.ts';

function using<Value>(path: string, work: (sqlite: SQLite.Database) => Value): Value {
  const sqlite = new SQLite(path, { readonly: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

function check(copy: SQLite.Database): { tables: number; pictures: number } {
  const verdict = String(copy.pragma('integrity_check', { simple: true }));
  if (verdict !== 'ok') throw new Error(`the copy is damaged (${verdict.replaceAll('\n', ' ')})`);
  const count = (rows: string): number => Number(copy.prepare(`select count(*) from ${rows}`).pluck().get());
  return { tables: count('tables'), pictures: count('uploads') };
}

/** The file appears only once it is whole and checked. */
export function backUp(file: string, { data, json }: StoredOptions): void {
  const source = findDatabase(data);
  if (typeof source !== 'string')
    throw new Error(
      'DATABASE_URL is set, so the tables are in PostgreSQL. Use: pg_dump --format=custom --file=FILE "$DATABASE_URL"',
    );
  const path = resolve(file);
  if (existsSync(path)) throw new Error(`${path} already exists. Pick a new name for each backup.`);
  const partial = `${path}.${process.pid}.partial`;
  try {
    // It will hold every secret of every table.
    writeFileSync(partial, '', { mode: 0o600, flag: 'wx' });
    // One read transaction, which holds no writer up. The backup API would start again after each command.
    using(source, (sqlite) => {
      sqlite.pragma('synchronous = FULL');
      sqlite.prepare('vacuum into ?').run(partial);
    });
    const { tables, pictures } = using(partial, check);
    renameSync(partial, path);
    const { size: bytes } = statSync(path);
    console.log(
      json
        ? JSON.stringify({ file: path, tables, pictures, bytes })
        : `Saved ${path} (tables: ${tables}, pictures: ${pictures}, ${(bytes / 1e6).toFixed(1)} MB)`,
    );
  } catch (cause) {
    if (existsSync(partial)) rmSync(partial);
    throw new Error(`Cannot back up ${source} to ${path}: ${messageOf(cause)}`, { cause });
  }
}
