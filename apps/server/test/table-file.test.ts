import { randomBytes } from 'node:crypto';
import { departmentBot, section9Bot } from '@stakeout/bots';
import { range } from '@stakeout/rules/core';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hashSecret } from '../src/tables/tokens.ts';
import { predictable } from './support/chance.ts';
import { picture, post } from './support/files.ts';
import { countRows, openFile, serve } from './support/server.ts';
import { accepted, catchUp, connect, createTable } from './support/table.ts';

const exported = async (api, tab) =>
  new Uint8Array(await accepted(await api.exportTable(tab.pass)).file.arrayBuffer());
const importAt = (api, bytes, key = '') => post(api, 'tables/import', key, bytes);

describe.for([
  { bot: departmentBot, options: { setup: { mission: 'the-murder-sweep' } } },
  { bot: section9Bot, options: { game: 'section9', setup: { map: 'pier-14' } } },
])('in $bot.game', ({ bot, options }) => {
  test.for([25, 60])(
    'after %i seeded commands, export and import give every seat the same view, history and replay',
    async (commands) => {
      const first = await serve(predictable());
      const { host: gm, join } = await createTable(first.api, { ...options, role: 'gm', name: 'Мария' });
      const tabs = [await join('草薙'), await join('Ben'), gm];
      for (const _ of range(1, commands)) {
        await catchUp(...tabs);
        const next = tabs
          .map((tab) => ({ tab, command: bot.decide(tab.view) }))
          .find(({ command }) => command);
        if (next && !bot.result(gm.view)) await next.tab.must(next.command);
      }
      await gm.say('Только для тебя', tabs[0].seat);
      const bytes = await exported(first.api, gm);
      const everything = async (tab) => {
        await tab.catchUp();
        const { tokens, turnOrder, docs, table, undo } = tab.view;
        const chat = (await tab.loadEverything('chat')).filter(
          ({ event }) => !event.text.includes('new link'),
        );
        const { frames } = accepted(await tab.client.enquire('replay', { chapter: 1, declassified: false }));
        const marks = await tab.client.enquire('marks', { chapter: 1 });
        return {
          tokens,
          turnOrder,
          docs,
          table,
          undo,
          chat,
          marks,
          log: await tab.loadEverything('log'),
          patches: frames.flatMap(({ patch }) => patch),
        };
      };
      const before = await Promise.all(tabs.map(everything));
      const seats = tabs.map(({ seat }) => seat);
      await first.stop();

      const { api } = await serve();
      const host = accepted(await importAt(api, bytes));
      const passes = [];
      for (const seat of seats.slice(0, 2)) passes.push(accepted(await api.reissueSeat(host, seat)));
      const moved = await Promise.all([...passes, host].map((pass) => connect(api, pass)));
      expect(await Promise.all(moved.map(everything))).toEqual(before);
      await moved[0].say('It works here too');
    },
  );
});

test('only the host or the GM exports, everyone is told, and the file holds no token or invite', async () => {
  const { api } = await serve();
  const { host, join, invite } = await createTable(api);
  const ben = await join('Ben');
  expect(await api.exportTable(ben.pass)).toMatchObject({ code: 'not-allowed' });
  const text = Object.values(unzipSync(await exported(api, host)))
    .map((file) => strFromU8(file))
    .join('');
  await ben.catchUp();
  expect(ben.messages.at(-1)).toMatch(/Hana exported the table/);
  expect(text).toContain('Ben took a seat');
  for (const secret of [invite, ...[host, ben].flatMap(({ pass }) => [pass.token, hashSecret(pass.token)])])
    expect(text).not.toContain(secret);
});

test('pictures travel with it', async () => {
  const { api } = await serve();
  const { host } = await createTable(api);
  const { upload } = accepted(await post(api, 'pictures', host.pass, await picture(40, 30)));
  const copy = accepted(await importAt(api, await exported(api, host)));
  expect(accepted(await api.readPicture(copy, upload.id)).file.type).toBe('image/webp');
});

describe('a file that is not sound', () => {
  const edited = (name, change) => (bytes) => {
    const files = unzipSync(bytes);
    return zipSync({ ...files, [name]: strToU8(change(strFromU8(files[name]))) });
  };
  const withRow = (patch) => (bytes) =>
    edited('journal.jsonl', (text) =>
      text.replace(/"patch":\[(?=[^\n]*$)/, `"patch":[${JSON.stringify(patch)},`),
    )(bytes);

  test.for([
    ['empty', () => new Uint8Array(), /not a table/],
    ['a picture', () => strToU8('\x89PNG'), /not a table/],
    ['another zip', () => zipSync({ 'a.txt': strToU8('a') }), /not a table/],
    ['cut short', (bytes) => bytes.slice(0, -40), /damaged or cut short/],
    ['newer', edited('table.json', (text) => text.replace('"version":1', '"version":2')), /newer Stakeout/],
    [
      'of another game',
      edited('table.json', (text) => text.replace('"game":"department"', '"game":"chess"')),
      /does not have/,
    ],
    ['missing a line', edited('journal.jsonl', (text) => text.replace(/.*\n/, '')), /has 1 of its 2 lines/],
    [
      'with a bad line',
      edited('journal.jsonl', (text) => text.replace('"at"', '"ta"')),
      /Line 1 of journal.jsonl.*\(at\)/,
    ],
    ['patching nothing', withRow({ op: 'replace', path: ['no', 'where'], value: 1 }), /does not follow/],
    ['patching a prototype', withRow({ op: 'add', path: ['__proto__', 'x'], value: 1 }), /does not follow/],
    ['with no host', withRow({ op: 'replace', path: ['seats'], value: {} }), /one host/],
    ['with no game in it', withRow({ op: 'replace', path: ['world'], value: 7 }), /cannot be shown/],
  ])('%s is refused, and leaves nothing behind', async ([, spoil, reason]) => {
    const { api, data } = await serve();
    const { host } = await createTable(api);
    expect(await importAt(api, spoil(await exported(api, host)))).toMatchObject({
      ok: false,
      reason: expect.stringMatching(reason),
    });
    expect(countRows(openFile(data), 'tables')).toBe(1);
  });

  test('one that declares too much is refused before it is unpacked', async () => {
    const bytes = zipSync({ 'table.json': randomBytes(700_000) });
    const directory = Buffer.from(bytes).lastIndexOf('PK\x01\x02', undefined, 'latin1');
    new DataView(bytes.buffer).setUint32(directory + 24, 6e8, true);
    expect(await importAt((await serve()).api, bytes)).toMatchObject({
      reason: 'This file unpacks to more than 500 MB.',
    });
  });

  test('but one that was unpacked, edited on Windows and packed again is sound', async () => {
    const { api } = await serve();
    const { host } = await createTable(api);
    const resaved = (name) => edited(name, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`);
    accepted(await importAt(api, resaved('table.json')(resaved('journal.jsonl')(await exported(api, host)))));
  });
});

test('importing takes the key of a server that others can reach', async () => {
  const { api } = await serve({}, { publicUrl: 'http://127.0.0.1:1/' });
  expect(await importAt(api, strToU8('PK'), 'guess')).toMatchObject({
    reason: expect.stringMatching(/server’s key/),
  });
});

test('a reissued seat’s old link stops working at once', async () => {
  const { api } = await serve();
  const { host, join } = await createTable(api);
  const ben = await join('Ben');
  expect(await api.reissueSeat(ben.pass, host.seat)).toMatchObject({ code: 'not-allowed' });
  const pass = accepted(await api.reissueSeat(host.pass, ben.seat));
  await ben.client.until(({ status }) => status === 'closed');
  expect((await connect(api, pass)).seat).toBe(ben.seat);
});

test('only the host deletes a table, and then nothing of it is left', async () => {
  const { api, data } = await serve();
  const { host, join, invite } = await createTable(api);
  const ben = await join('Ben');
  await post(api, 'pictures', ben.pass, await picture(8, 8));
  expect(await api.deleteTable(ben.pass)).toMatchObject({ code: 'not-allowed' });
  accepted(await api.deleteTable(host.pass));
  await ben.client.until(({ status }) => status === 'closed');
  expect(await api.readInvite(invite)).toMatchObject({ ok: false });
  const sqlite = openFile(data);
  for (const table of ['tables', 'seats', 'journal', 'snapshots', 'lines', 'marks', 'uploads'])
    expect(countRows(sqlite, table), table).toBe(0);
});
