import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../src/storage/database.ts';
import { Store } from '../src/storage/store.ts';
import { healthOf } from './support/processes.ts';
import { serve, temporaryFolder } from './support/server.ts';
import { createTable } from './support/table.ts';

test('a full disk is named to players, in the log and at /healthz, until there is room', async () => {
  const database = await openDatabase(join(temporaryFolder(), 'stakeout.sqlite'));
  onTestFinished(() => database.destroy());
  const { api, logged } = await serve({ store: new Store(database) });
  const { host } = await createTable(api);
  // The file may not grow, and SQLite reports that as it does a full disk.
  await sql`pragma max_page_count = 1`.execute(database);
  let reply;
  do reply = await host.client.send({ type: 'chat', text: 'word '.repeat(100) });
  while (reply.ok);
  expect(reply.reason).toMatch(/disk is full/);
  expect(await healthOf(api)).toMatchObject({ status: 503, troubles: ['disk-full'] });
  expect(logged.map((line) => JSON.parse(line).err?.trouble)).toContain('disk-full');

  await sql`pragma max_page_count = 1000000`.execute(database);
  expect(await healthOf(api)).toEqual({ status: 200, ok: true });
  await host.say('again');
});

test.for([
  [{ redisUrl: 'redis://127.0.0.1:1' }, /^REDIS_URL needs DATABASE_URL too/],
  [{ databaseUrl: 'mysql://me:secret@127.0.0.1:1' }, /^DATABASE_URL must look like/],
  [{ databaseUrl: 'postgres://127.0.0.1:1', redisUrl: '127.0.0.1' }, /^REDIS_URL must look like/],
  [{ databaseUrl: 'postgres://127.0.0.1:1', redisUrl: 'redis://127.0.0.1:1' }, /its own STAKEOUT_NAME/],
  [{ name: 'a/b' }, /^STAKEOUT_NAME takes/],
] as const)('%j is refused at the start', async ([settings, reason]) => {
  await expect(serve({}, settings)).rejects.toThrow(reason);
});
