import { range } from '@stakeout/rules/core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openDatabase } from '../src/storage/database.ts';
import { proxyToPostgres } from './support/postgres-proxy.ts';
import { eventually, healthOf } from './support/processes.ts';
import { freePort, lacks, PASSWORD, query, startPostgres } from './support/programs.ts';
import { serve } from './support/server.ts';
import { connect, createTable } from './support/table.ts';

describe.skipIf(lacks('postgres'))('one process on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres?.remove());

  async function serveOnNew() {
    const databaseUrl = await postgres.newDatabase();
    return { ...(await serve({}, { databaseUrl })), databaseUrl };
  }

  test('first starts may come all at once', async () => {
    const url = await postgres.newDatabase();
    const databases = await Promise.all(range(1, 6).map(() => openDatabase(new URL(url))));
    await Promise.all(databases.map((database) => database.destroy()));
    expect(await query(url, 'select name from kysely_migration order by name limit 2')).toEqual([
      { name: '001-tables' },
      { name: '002-rooms' },
    ]);
  });

  test('a database that cannot be used is named, without its password', async () => {
    const url = await postgres.newDatabase();
    const latin = await postgres.newDatabase('encoding LATIN1 template template0');
    for (const [databaseUrl, reason] of [
      [url.replace(`:${postgres.port}/`, `:${await freePort()}/`), /ECONNREFUSED/],
      [url.replace(PASSWORD, `${PASSWORD}-not`), /password authentication failed/],
      [`${url}_missing`, /does not exist/],
      [latin, /Create it as UTF8/],
    ]) {
      const { message } = await serve({}, { databaseUrl }).catch((error) => error);
      expect(message).toMatch(/^Cannot open PostgreSQL at 127\.0\.0\.1:\d+\/test_\w+: .+$/);
      expect(message).toMatch(reason);
      expect(message).not.toContain(PASSWORD);
    }
  });

  test('while the database is away commands are refused, and afterwards play goes on', async () => {
    const { api, logged } = await serveOnNew();
    const { host, invite } = await createTable(api);
    await host.say('before');
    await postgres.stop();
    try {
      const refusal = { code: 'unavailable', reason: expect.stringMatching(/cannot reach its database/) };
      expect(await host.client.send({ type: 'chat', text: 'during' })).toMatchObject(refusal);
      expect(await api.acceptInvite(invite!, 'Ben', 'player')).toMatchObject(refusal);
      expect(await api.reserveSeat(host.pass)).toMatchObject(refusal);
      expect(await healthOf(api)).toMatchObject({ status: 503, troubles: ['database-unreachable'] });
    } finally {
      await postgres.start();
    }
    await host.say('after');
    expect(host.messages.slice(1)).toEqual(['before', 'after']);
    expect(host.client.getState().connection).toBe(1);
    expect(await healthOf(api)).toEqual({ status: 200, ok: true });
    expect(logged.map((line) => JSON.parse(line).err?.trouble)).toContain('database-unreachable');
    for (const secret of [PASSWORD, invite, host.pass.token]) expect(logged.join()).not.toContain(secret);
  });

  test('a database that goes silent is given up on before the client gives up', async () => {
    const proxy = await proxyToPostgres(await postgres.newDatabase());
    const { api } = await serve({}, { databaseUrl: proxy.url });
    const { host } = await createTable(api);
    proxy.goSilent();
    expect(await host.client.send({ type: 'chat', text: 'during' })).toMatchObject({ code: 'unavailable' });
    proxy.comeBack();
    await host.say('after');
    expect(host.messages.slice(1)).toEqual(['after']);
  });

  test('a failed write logs its cause, but not its row', async () => {
    const { api, logged, databaseUrl } = await serveOnNew();
    const { host } = await createTable(api);
    await query(databaseUrl, 'alter table journal add constraint broken check (seq < 0) not valid');
    expect(await host.client.send({ type: 'chat', text: 'a whisper' })).toMatchObject({
      code: 'unavailable',
    });
    expect(logged.join()).toContain('violates check constraint');
    expect(logged.join()).not.toContain('a whisper');
  });

  test.for([
    ['commit', false, ['next']],
    ['answer', false, ['in doubt', 'next']],
    ['commit', true, ['in doubt', 'next']],
    ['answer', true, ['in doubt', 'next']],
  ] as const)(
    'the table matches its journal after a lost %s (outage: %s)',
    async ([loses, staysDown, said]) => {
      const databaseUrl = await postgres.newDatabase();
      const proxy = await proxyToPostgres(databaseUrl);
      const { api, stop } = await serve({}, { databaseUrl: proxy.url });
      const { host } = await createTable(api);
      const lost = proxy.atNextCommit(loses, staysDown);
      const reply = host.client.send({ type: 'chat', text: 'in doubt' });
      await lost;
      if (staysDown)
        await eventually(() => host.client.getState().problem).toMatch(/cannot reach its database/);
      proxy.comeBack();
      expect((await reply).ok).toBe(said.length === 2);
      await host.say('next');
      expect(host.messages.slice(1)).toEqual(said);

      const live = host.view;
      host.client.close();
      await stop();
      expect((await connect((await serve({}, { databaseUrl })).api, host.pass)).view).toEqual(live);
    },
  );
});
