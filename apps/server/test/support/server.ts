import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Api } from '@stakeout/protocol/client';
import SQLite from 'better-sqlite3';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { startServer } from '../../src/server.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'stakeout-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A second connection to the server's file, for looking at it or damaging it. */
export function openFile(data) {
  const sqlite = new SQLite(join(data, 'stakeout.sqlite'));
  onTestFinished(() => void sqlite.close());
  return sqlite;
}

export function countRows(sqlite, table = 'journal') {
  return sqlite.prepare(`select count(*) from ${table}`).pluck().get();
}

/** A real server in this process, which stops when the test ends. */
export async function serve(overrides = {}, settings = {}) {
  const logged: string[] = [];
  const logger = pino({}, { write: (line) => void logged.push(line) });
  const all = { host: '127.0.0.1', port: 0, open: false, data: temporaryFolder(), ...settings };
  const server = await startServer(all, { logger, ...overrides });
  let stopping;
  const stop = () => (stopping ??= server.close());
  onTestFinished(stop);
  const { port, link } = server;
  return { port, link, stop, logged, data: all.data, api: new Api(`http://127.0.0.1:${port}/`) };
}
