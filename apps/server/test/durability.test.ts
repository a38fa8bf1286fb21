import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import { Protocol } from '@colyseus/sdk';
import { department } from '@stakeout/engine/department';
import { SAVE_FORMAT } from '@stakeout/engine/table';
import { range } from '@stakeout/rules/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../src/storage/database.ts';
import { SNAPSHOT_EVERY, Store } from '../src/storage/store.ts';
import { hashSecret } from '../src/tables/tokens.ts';
import { predictable } from './support/chance.ts';
import { countRows, openFile, serve } from './support/server.ts';
import { accepted, catchUp, connect, createTable, nextMove, openTab, startMission } from './support/table.ts';

/** Storage as another server process would have it. */
async function openStore(data) {
  const database = await openDatabase(join(data, 'stakeout.sqlite'));
  onTestFinished(() => database.destroy());
  return new Store(database);
}

async function savedTable(lines = 0) {
  const { api, data, stop } = await serve();
  const table = await createTable(api);
  await table.host.must({ type: 'assign', character: 'sato', seat: table.host.seat });
  await Promise.all(range(1, lines).map((n) => table.host.say(`line ${n}`)));
  await table.host.must({ type: 'assign', character: 'reyes', seat: table.host.seat });
  table.host.client.close();
  await stop();
  return { ...table, data, sqlite: openFile(data) };
}

test('a retried command id is applied once, and belongs to one seat', async () => {
  const { host, join } = await createTable((await serve()).api);
  const ben = await join('Ben');
  const send = (tab, text) => tab.must({ type: 'chat', text }, 'the-same-id');
  await Promise.all([send(host, 'Hana’s'), send(host, 'Hana’s')]);
  await send(ben, 'Ben’s');
  await send(host, 'Hana’s');
  expect(host.messages.slice(2)).toEqual(['Hana’s', 'Ben’s']);
});

test('when the journal cannot be written nothing is shown or acknowledged, and the table recovers', async () => {
  const { api, data, logged } = await serve();
  const { host, join, invite } = await createTable(api);
  const ben = await join('Ben');
  const sqlite = openFile(data);
  await host.catchUp();
  const rows = countRows(sqlite);
  // The table's own row is written first, so this also needs that to be rolled back.
  sqlite.exec(`create trigger broken after insert on journal begin select raise(abort, 'disk full'); end`);
  host.frames.length = ben.frames.length = 0;

  const command = { type: 'set-role', seat: ben.seat, role: 'gm' };
  expect(await host.client.send(command, 'command-1')).toMatchObject({ ok: false, code: 'unavailable' });
  expect(await api.acceptInvite(invite!, 'Cy', 'player')).toMatchObject({ ok: false, code: 'unavailable' });
  await catchUp(host, ben);
  expect([...host.frames, ...ben.frames].map((frame) => frame.codePointAt(0))).toEqual(
    Array(3).fill(Protocol.ROOM_RESPONSE),
  );
  expect(countRows(sqlite)).toBe(rows);
  expect(logged.join()).toContain('disk full');

  sqlite.exec('drop trigger broken');
  await host.must(command, 'command-1');
  expect(Object.values(host.view.seats)).toMatchObject([{ name: 'Hana' }, { name: 'Ben', role: 'gm' }]);
  expect(host.view.chat.at(-1).id).toBe('chat.everyone.3');
});

test('a saved command is acknowledged even if a view then throws, and no line is lost', async () => {
  const view = vi.fn((state, viewer) => department.view(state, viewer));
  const { api, logged } = await serve({ findGame: () => ({ ...department, view }) });
  const { host, join } = await createTable(api);
  const ben = await join('Ben');
  view.mockImplementationOnce(() => {
    throw new Error('a bug in a view');
  });
  await ben.say('one');
  await ben.say('two');
  await host.catchUp();
  for (const { messages } of [host, ben]) expect(messages.slice(2)).toEqual(['one', 'two']);
  expect(logged.join()).toContain('a bug in a view');
});

test('a damaged newest snapshot is passed over, and the table is told once', async () => {
  const { host, data, sqlite } = await savedTable(SNAPSHOT_EVERY);
  const damage = sqlite.prepare(`update snapshots set state = replace(state, 'sato', 'oops') where seq = ?`);
  expect(damage.run(SNAPSHOT_EVERY).changes).toBe(1);

  for (const isFirstLoad of [true, false]) {
    const { api, stop, logged } = await serve({}, { data });
    const again = await connect(api, host.pass);
    expect(again.view.table).toEqual(host.view.table);
    expect(again.messages.slice(-2)).toEqual([
      `line ${SNAPSHOT_EVERY}`,
      expect.stringMatching(/was damaged/),
    ]);
    expect(logged.join().includes('damaged snapshot')).toBe(isFirstLoad);
    await stop();
  }
});

test('a table with no sound snapshot is refused with advice', async () => {
  const { host, data, sqlite } = await savedTable();
  sqlite.exec(`update snapshots set state = '{'`);
  const { client } = openTab((await serve({}, { data })).api, host.pass);
  expect((await client.until(({ status }) => status === 'closed')).problem).toMatch(/Restore the database/);
});

test('a table in a newer save format is refused, and left untouched', async () => {
  const { host, invite, data, sqlite } = await savedTable();
  sqlite.prepare('update tables set format = ?').run(SAVE_FORMAT + 1);
  const before = sqlite.serialize();
  const { api } = await serve({}, { data });
  const { problem } = await openTab(api, host.pass).client.until(({ status }) => status === 'closed');
  expect(problem).toMatch(/newer Stakeout/);
  expect(await api.acceptInvite(invite!, 'Ben', 'player')).toMatchObject({ ok: false, reason: problem });
  expect(sqlite.serialize().equals(before)).toBe(true);
});

test('a database from a newer release is refused, and left untouched', async () => {
  const { data, sqlite } = await savedTable();
  sqlite.exec(`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`);
  const before = sqlite.serialize();
  await expect(serve({}, { data })).rejects.toThrow(/newer Stakeout/);
  expect(sqlite.serialize().equals(before)).toBe(true);
});

test('a room that has lost its lease closes, and the command is applied in a fresh one', async () => {
  const { api, data } = await serve();
  const { host, join, tableId } = await createTable(api);
  const ben = await join('Ben');
  accepted(await (await openStore(data)).load(tableId));

  await host.say('retried');
  for (const { client } of [host, ben]) await client.until(({ connection }) => connection === 2);
  await ben.say('fresh');
  expect(ben.messages.slice(2)).toEqual(['retried', 'fresh']);
});

test('after a whole game, loading gives the live state and runs no rule', async () => {
  const apply = vi.fn((...args: Parameters<typeof department.apply>) => department.apply(...args));
  const start = vi.fn((setup) => department.start(setup));
  const findGame = () => ({ ...department, apply, start });
  const { api, data, stop } = await serve({ ...predictable(), findGame });
  const { gm, ana, ben, tableId } = await startMission(api);
  // So that a snapshot falls inside the game.
  await Promise.all(range(1, SNAPSHOT_EVERY - 20).map(() => gm.say('hurry up')));
  for (let move; (move = nextMove([ana, ben])); await catchUp(ana, ben)) await move.tab.must(move.command);
  await gm.catchUp();
  expect(gm.scene.stage).toBe('debrief');
  const live = apply.mock.results.at(-1)!.value.state;
  await stop();

  const sqlite = openFile(data);
  const store = await openStore(data);
  expect(accepted(await store.load(tableId)).state.world).toEqual(live);
  expect(sqlite.prepare('delete from snapshots where seq > 0').run().changes).toBeGreaterThan(0);
  expect(accepted(await store.load(tableId)).state.world).toEqual(live);

  vi.clearAllMocks();
  const again = await connect((await serve({ findGame }, { data })).api, gm.pass);
  expect(again.scene).toEqual(gm.scene);
  expect(await again.loadEverything('log')).toEqual(gm.view.log);
  expect(apply).not.toHaveBeenCalled();
  expect(start).not.toHaveBeenCalled();
});

test('an idle table is unloaded, and loads once for people who return together', async () => {
  const { api, data } = await serve();
  const { host } = await createTable(api);
  await host.say('back soon');
  const epoch = openFile(data).prepare('select epoch from tables').pluck();
  expect([matchMaker.stats.local.roomCount, epoch.get()]).toEqual([1, 1]);

  host.client.close();
  await expect.poll(() => matchMaker.stats.local.roomCount, { timeout: 10_000 }).toBe(0);
  const tabs = await Promise.all(range(1, 3).map(() => connect(api, host.pass)));
  for (const { view } of tabs) expect(view).toEqual(host.view);
  expect([matchMaker.stats.local.roomCount, epoch.get()]).toEqual([1, 2]);
});

test('seat tokens are stored only as hashes, and a hash opens no seat', async () => {
  const { api, data, logged } = await serve();
  const { host, admit, tableId } = await createTable(api);
  const tokens = [host.pass.token, (await admit('Ben')).token];
  const onDisk = readdirSync(data)
    .map((name) => readFileSync(join(data, name), 'latin1'))
    .join();
  for (const token of tokens) {
    expect(onDisk).toContain(hashSecret(token));
    expect(onDisk + logged.join()).not.toContain(token);
    expect(await api.reserveSeat({ tableId, token: hashSecret(token) })).toMatchObject({ ok: false });
  }
});
