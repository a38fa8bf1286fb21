import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAVE_FORMAT } from '@stakeout/engine/table';
import { expect, onTestFinished, test } from 'vitest';
import { expectOneLine, run } from './support/command-line.ts';
import { picture, post } from './support/files.ts';
import { launch } from './support/processes.ts';
import { lacks, startPostgres } from './support/programs.ts';
import { openFile, serve, temporaryFolder } from './support/server.ts';
import { accepted, connect, createTable, openTab, startMission } from './support/table.ts';

function printed({ code, stdout, stderr }) {
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

function passIn(link) {
  const [, page, tableId, token] = new URL(link).hash.split('/');
  expect(page).toBe('seat');
  return { tableId, token };
}

test('a backup taken during play restores the table, its links and its pictures', async () => {
  const { api, data, stop } = await serve();
  const { gm, ana } = await startMission(api);
  const { upload } = accepted(await post(api, 'pictures', gm.pass, await picture(40, 30)));
  const bytesFrom = async (server) => accepted(await server.readPicture(gm.pass, upload.id)).file.bytes();
  const [bytes, restored] = [await bytesFrom(api), temporaryFolder()];
  await ana.say('line 0');

  const file = join(restored, 'stakeout.sqlite');
  let result;
  const backingUp = run('backup', file, '--data', data, '--json').then((ended) => (result = ended));
  for (let n = 1; !result; n += 1) await ana.say(`line ${n}`);
  expect(printed(await backingUp)).toEqual({ file, tables: 1, pictures: 1, bytes: statSync(file).size });
  expect(readdirSync(restored)).toEqual(['stakeout.sqlite']);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(ana.client.getState().connection).toBe(1);
  await stop();

  const second = await serve({}, { data: restored });
  const again = await connect(second.api, gm.pass);
  expect(again.scene).toEqual(gm.scene);
  await again.loadEverything('chat');
  expect(again.messages).toContain('line 0');
  expect(again.messages).toEqual(ana.messages.slice(0, again.messages.length));
  expect(await bytesFrom(second.api)).toEqual(bytes);
  await again.must({ type: 'end-turn', officer: again.scene.board.turn.officer });
});

test('a backup never overwrites a file, and leaves nothing behind when it fails', async () => {
  const [data, folder] = [temporaryFolder(), temporaryFolder()];
  const [old, fresh] = [join(folder, 'old'), join(folder, 'new')];
  writeFileSync(join(data, 'stakeout.sqlite'), 'not a database, though long enough to be taken for one');
  writeFileSync(old, 'precious');
  expectOneLine(await run('backup', old, '--data', data), /old already exists/);
  expectOneLine(await run('backup', fresh, '--data', data), /Cannot back up .+ not a database/);
  expect([readdirSync(folder), readFileSync(old, 'utf8')]).toEqual([['old'], 'precious']);
});

test('only its owner can read a new database, even in a folder that anyone can', async () => {
  const data = temporaryFolder();
  chmodSync(data, 0o755);
  await createTable((await serve({}, { data })).api);
  const openToOthers = readdirSync(data).map((name) => [name, statSync(join(data, name)).mode & 0o077]);
  expect(Object.fromEntries(openToOthers)).toEqual({
    'stakeout.sqlite': 0,
    'stakeout.sqlite-shm': 0,
    'stakeout.sqlite-wal': 0,
  });
});

test('a mistyped folder is named, and no database is made in it', async () => {
  const data = join(temporaryFolder(), 'typo');
  expectOneLine(await run('tables', '--data', data), /no database at .+typo/);
  expect(existsSync(data)).toBe(false);
});

test('tables lists who plays what, latest first, and disturbs nobody', async () => {
  let days = 0;
  const { api, data } = await serve({ now: () => Date.UTC(2030, 0, 1 + days) });
  const first = await createTable(api);
  const second = await createTable(api, { game: 'section9', setup: { map: 'pier-14' }, name: 'Gita' });
  days = 1;
  await first.admit('Ben');
  expect((await run('tables', '--data', data)).stdout).toBe(
    `${first.tableId}  department  2030-01-02  Hana (host), Ben\n${second.tableId}  section9    2030-01-01  Gita (host)\n`,
  );
  await first.host.say('undisturbed');
  expect(first.host.client.getState().connection).toBe(1);
});

test('reissue seats the host again on a live server, shuts the old link out and tells the table', async () => {
  const { api, data } = await serve();
  const { host, join: admit, tableId } = await createTable(api);
  const ben = await admit('Ben');
  const args = ['--data', data, '--public-url', 'https://example.org/games', '--json'];
  const { link, ...rest } = printed(await run('reissue', tableId, ...args));
  expect(rest).toEqual({ table: tableId, host: 'Hana' });
  expect(link).toMatch(/^https:\/\/example\.org\/games\/#\/seat\//);

  expect(await host.client.send({ type: 'chat', text: 'by the old link' })).toMatchObject({ ok: false });
  expect((await host.client.until(({ status }) => status === 'closed')).problem).toMatch(/link was replaced/);
  const rescued = await connect(api, passIn(link));
  expect(rescued.view.seats[rescued.seat]).toMatchObject({ name: 'Hana', isHost: true });
  await rescued.say('back');
  await ben.catchUp();
  expect(ben.messages.slice(2)).toEqual([expect.stringMatching(/operator made a new link for Hana/), 'back']);
});

test('reissue shuts an open page out, and tells the others, though nobody sends a command', async () => {
  const { api, data } = await serve();
  const { host, join: admit, tableId } = await createTable(api);
  const ben = await admit('Ben');
  printed(await run('reissue', tableId, '--data', data, '--json'));

  expect((await host.client.until(({ status }) => status === 'closed')).problem).toMatch(/link was replaced/);
  await ben.client.until(({ status, connection }) => status === 'online' && connection > 1);
  expect(ben.messages.at(-1)).toMatch(/operator made a new link for Hana/);
  expect(host.frames.join('')).not.toContain('operator');
});

test.for(['tables', 'snapshots'])('a newer format in %s is listed, and nothing touches it', async (rows) => {
  const first = await serve();
  const { host, tableId } = await createTable(first.api);
  host.client.close();
  await first.stop();
  const { data } = first;
  const sqlite = openFile(data);
  sqlite.prepare(`update ${rows} set format = ?`).run(SAVE_FORMAT + 1);
  const before = sqlite.serialize();

  const { client } = openTab((await serve({}, { data })).api, host.pass);
  expect((await client.until(({ status }) => status === 'closed')).problem).toMatch(/newer Stakeout/);
  expectOneLine(await run('reissue', tableId, '--data', data), /newer Stakeout/);
  expect(printed(await run('tables', '--data', data, '--json')).tables).toMatchObject([
    { id: tableId, host: null, problem: expect.stringMatching(/newer Stakeout/) },
  ]);
  expect(sqlite.serialize().equals(before)).toBe(true);
});

test.skipIf(lacks('postgres'))('with DATABASE_URL the commands use PostgreSQL', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const databaseUrl = await postgres.newDatabase();
  const { api } = await serve({}, { databaseUrl });
  const { host, tableId } = await createTable(api);
  const runThere = (...args) => launch({ DATABASE_URL: databaseUrl }, ...args).ended;

  expect(printed(await runThere('tables', '--json')).tables).toMatchObject([{ id: tableId, host: 'Hana' }]);
  const { link } = printed(await runThere('reissue', tableId, '--json'));
  expect((await connect(api, passIn(link))).seat).toBe(host.seat);
  expect(await api.reserveSeat(host.pass)).toMatchObject({ ok: false });
  expectOneLine(await runThere('reissue', 'nonesuch'), /no table 'nonesuch'/);
  expectOneLine(await runThere('backup', join(temporaryFolder(), 'copy')), /pg_dump/);
});
