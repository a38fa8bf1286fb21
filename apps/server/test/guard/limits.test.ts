import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { LONGEST_MESSAGE, MOST_SEATS } from '@stakeout/engine/table';
import {
  DEEPEST_NESTING,
  HTTP_LIMITS,
  PICTURE_LIMITS,
  SOCKET_LIMITS,
  STORAGE_LIMITS,
  TABLE_FILE_LIMITS,
} from '@stakeout/protocol';
import { range } from '@stakeout/rules/core';
import { MAP_LIMITS } from '@stakeout/rules/department';
import { expect, onTestFinished, test, vi } from 'vitest';
import { measure } from '../../src/measure.ts';
import { Store } from '../../src/storage/store.ts';
import { startRaid } from '../section9/raid.ts';
import { picture, post } from '../support/files.ts';
import { countRows, openFile, serve } from '../support/server.ts';
import { accepted, connect, createTable, MISSION } from '../support/table.ts';

const chat = (text) => ({ type: 'chat', text });
const nested = (depth) => range(1, depth).reduce<unknown>((inner) => [inner], 0);
const longMission = (plan) => {
  const handouts = range(1, 24).map((n) => ({ id: `h${n}`, title: 'Log', text: '攻'.repeat(4000) }));
  return { type: 'prep-load', plan, file: { mission: { title: plan, handouts } } };
};

/** Some limits take gigabytes or a fast machine to reach. */
function lower(limits, changes) {
  const usual = { ...limits };
  Object.assign(limits, changes);
  onTestFinished(() => void Object.assign(limits, usual));
}

test('a message that is too large or too deep is refused, and a far larger one closes its socket', async () => {
  const { host } = await createTable((await serve()).api);
  const send = (command) => host.request('command', { id: 'abcdefgh', command });
  expect((await send(chat('x'.repeat(SOCKET_LIMITS.messageBytes)))).reason).toBe(
    'That is larger than 512 KB.',
  );
  expect((await send(chat(nested(200)))).reason).toBe('It is nested more than 64 deep.');
  expect(host.client.getState().connection).toBe(1);
  await expect(send(chat('x'.repeat(2 * SOCKET_LIMITS.messageBytes)))).rejects.toThrow();
  await host.say('Back again');
});

test('measuring ends on a value that holds itself, or one part a great many times', () => {
  const loop: unknown[] = [];
  loop.push(loop, loop);
  const doubled = range(1, 60).reduce<unknown>((inner) => [inner, inner], 0);
  for (const value of [loop, doubled]) expect(measure(value, 1024).ok).toBe(false);
  expect([DEEPEST_NESTING, DEEPEST_NESTING + 1].map((depth) => measure(nested(depth)).ok)).toEqual([
    true,
    false,
  ]);
});

test.for([
  { what: 'many commands', fits: SOCKET_LIMITS.waiting, command: { type: 'none' } },
  { what: 'large commands', fits: 8, command: { type: 'none', text: 'x'.repeat(500_000) } },
])(
  '$what behind a slow disk are refused at once, and other seats keep their place',
  async ({ fits, command }) => {
    const { host, join } = await createTable((await serve()).api);
    const ben = await join('Ben');
    const disk = Promise.withResolvers<boolean>();
    const slow = vi.spyOn(Store.prototype, 'hasCommand').mockReturnValue(disk.promise);
    onTestFinished(() => slow.mockRestore());
    const waiting = range(1, fits).map(() => ben.client.send(command));
    expect((await ben.client.send(command)).reason).toContain('Too many of your commands are waiting');
    const said = host.say('Hello');
    disk.resolve(false);
    await said;
    expect(new Set((await Promise.all(waiting)).map(({ reason }) => reason))).toEqual(
      new Set(['There is no command of that type.']),
    );
    await ben.say('Sorry');
  },
);

test('a flood closes its socket with the reason, and the client rejoins', async () => {
  lower(SOCKET_LIMITS, { messagesPerSecond: 50 });
  const { api, logged } = await serve();
  const { host, join } = await createTable(api);
  const ben = await join('Ben');
  const { room } = ben.client['connection']!;
  const closed = new Promise((resolve) => room.onLeave((...why) => resolve(why)));
  for (const _ of range(1, 500)) room.send('point', { kind: 'withdraw', what: 'ruler' });
  expect(await closed).toEqual([1008, 'It sent more than 50 messages in a second.']);
  await ben.say('Sorry');
  expect([logged.length, host.client.getState().connection]).toEqual([1, 1]);
});

test('somebody who waits for each reply is never held back', async () => {
  const { host } = await createTable((await serve()).api);
  for (const n of range(1, 2 * SOCKET_LIMITS.waiting)) await host.say(`Line ${n}`);
  expect(host.client.getState().connection).toBe(1);
});

test('a client that stops reading is dropped, and a large library prints no warning', async () => {
  lower(SOCKET_LIMITS, { unreadBytes: 2 ** 20 });
  const warn = vi.spyOn(console, 'warn');
  onTestFinished(() => warn.mockRestore());
  const { api, port, logged } = await serve();
  const { gm } = await startRaid(api);
  const { processId, roomId, sessionId } = accepted(await api.reserveSeat(gm.pass)).reservation;
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  const path = `/socket/${processId}/${roomId}?sessionId=${sessionId}`;
  const [, socket, head] = await once(request({ host: '127.0.0.1', port, path, headers }).end(), 'upgrade');
  onTestFinished(() => void socket.destroy());
  if (head.length === 0) await once(socket, 'data');
  socket.pause().on('error', () => undefined);
  // Masked frames: one that finishes joining, and pongs that keep the heartbeat content.
  socket.write(Buffer.of(0x82, 0x81, 0, 0, 0, 0, 10));
  for (let n = 0; n < 50 && logged.length === 0; n += 1) {
    socket.write(Buffer.of(0x8a, 0x80, 0, 0, 0, 0));
    await gm.must(longMission(`long-${n}`));
  }
  expect(logged).toEqual([expect.stringContaining('It was not reading what it was sent.')]);
  expect(gm.client.getState().connection).toBe(1);
  expect((await connect(api, gm.pass)).view.docs).toEqual(gm.view.docs);
  expect(warn).not.toHaveBeenCalled();
});

test('a table has only so many seats, and a seat so many tabs', async () => {
  const { api } = await serve();
  const { host, admit, invite } = await createTable(api);
  for (const n of range(2, MOST_SEATS)) await admit(`Guest ${n}`);
  expect((await api.acceptInvite(invite!, 'Kit', 'spectator')).reason).toBe(
    'The table is full: it seats 24.',
  );
  for (const _ of range(2, SOCKET_LIMITS.perSeat)) await connect(api, host.pass);
  expect((await api.reserveSeat(host.pass)).reason).toBe('This seat is open in 20 tabs. Close one.');
});

test('a map holds only so many figures and zones', async () => {
  const { gm } = await startRaid((await serve()).api);
  const fill = async (command) => {
    let reply;
    for (let n = 0; n < 100 && reply?.ok !== false; n += 1) reply = await gm.client.send(command(n));
    return reply.reason;
  };
  expect(await fill(() => ({ type: 'add-figure', template: 'enforcer', zone: 'quay', hidden: false }))).toBe(
    'A map holds 60 figures.',
  );
  expect(await fill((n) => ({ type: 'add-zone', name: `Zone ${n}`, from: 'quay' }))).toBe(
    'A map holds 24 zones.',
  );
});

test('a full server takes no more tables or pictures, and play goes on', async () => {
  const { api, data } = await serve();
  const { host } = await createTable(api);
  const { file } = accepted(await api.exportTable(host.pass));
  const create = () => api.createTable({ ...MISSION, name: 'Kit', role: 'player' });
  lower(STORAGE_LIMITS, { tables: 2 });
  const second = accepted(await create());
  for (const reply of [await create(), await post(api, 'tables/import', '', file)])
    expect(reply.reason).toContain('This server holds 2 tables');
  accepted(await api.deleteTable(second));
  const third = accepted(await create());

  openFile(data).prepare('update tables set bytes = ? where id = ?').run(STORAGE_LIMITS.bytes, third.tableId);
  expect((await post(api, 'pictures', host.pass, await picture(4, 4))).reason).toContain('at most 20 GB');
  await host.say('Play goes on');
});

test('a full table refuses commands, and can still be exported and deleted', async () => {
  const { api, data } = await serve();
  const { host } = await createTable(api);
  const sqlite = openFile(data);
  sqlite.prepare('update tables set bytes = ?').run(STORAGE_LIMITS.historyBytesPerTable);
  expect((await host.client.send(chat('Hello'))).reason).toContain('has reached 1 GB');
  expect(countRows(sqlite)).toBe(1);
  accepted(await api.exportTable(host.pass));
  accepted(await api.deleteTable(host.pass));
});

test('an upload is refused by its length, and when too many are arriving, before any of it is sent', async () => {
  const { api, port } = await serve();
  const { host } = await createTable(api);
  const announce = (length) => {
    const headers = {
      authorization: `Bearer ${host.pass.tableId}.${host.pass.token}`,
      'content-length': length,
    };
    const upload = request({
      host: '127.0.0.1',
      port,
      method: 'POST',
      path: '/api/pictures',
      headers,
      agent: false,
    });
    upload.on('error', () => undefined).flushHeaders();
    return {
      upload,
      reply: new Promise<any>((resolve) => upload.on('response', (response) => resolve(json(response)))),
    };
  };
  expect((await announce(PICTURE_LIMITS.bytes + 1).reply).reason).toBe('That file is larger than 50 MB.');
  const stalled = range(0, HTTP_LIMITS.arrivingBytes / PICTURE_LIMITS.bytes).map(() =>
    announce(PICTURE_LIMITS.bytes),
  );
  expect((await Promise.race(stalled.map(({ reply }) => reply))).reason).toContain('busy with other files');
  for (const { upload } of stalled) upload.destroy();
  const png = await picture(4, 4);
  await expect
    .poll(() => post(api, 'pictures', host.pass, png), { timeout: 30_000 })
    .toMatchObject({ ok: true });
});

test('docs/hosting/limits.md states the limits in the code', () => {
  const rows = readFileSync(new URL('../../../../docs/hosting/limits.md', import.meta.url), 'utf8').split(
    '\n',
  );
  const stated = {
    'A message': `${SOCKET_LIMITS.messageBytes / 1024} KB`,
    'Messages on one socket': SOCKET_LIMITS.messagesPerSecond,
    'A seat’s unanswered requests': `${SOCKET_LIMITS.waiting}, or ${SOCKET_LIMITS.waitingBytes / 2 ** 20} MB`,
    'Unread by a slow client': `${SOCKET_LIMITS.unreadBytes / 2 ** 20} MB`,
    'Sockets for one seat': SOCKET_LIMITS.perSeat,
    Nesting: DEEPEST_NESTING,
    'A JSON request': `${HTTP_LIMITS.jsonBytes / 1024} KB`,
    'A picture': `${PICTURE_LIMITS.bytes / 1e6} MB and ${PICTURE_LIMITS.pixels / 1e6} million`,
    'A table file': `${TABLE_FILE_LIMITS.bytes / 1e6} MB, ${TABLE_FILE_LIMITS.unpackedBytes / 1e6} MB unpacked`,
    'Uploads at one time': `${HTTP_LIMITS.arrivingBytes / 1e6} MB`,
    'Exports at one time': HTTP_LIMITS.exportsAtOnce,
    Tables: STORAGE_LIMITS.tables,
    'All histories and pictures': `${STORAGE_LIMITS.bytes / 1e9} GB`,
    'One table’s history': `${STORAGE_LIMITS.historyBytesPerTable / 1e9} GB`,
    'One table’s pictures': `${PICTURE_LIMITS.perTable.toLocaleString('en')}, and ${PICTURE_LIMITS.bytesPerTable / 1e6} MB`,
    Seats: MOST_SEATS,
    'A chat message': LONGEST_MESSAGE,
    'A Department board': `${MAP_LIMITS.walls.toLocaleString('en')} walls, ${MAP_LIMITS.doors} doors`,
  };
  for (const [name, limit] of Object.entries(stated))
    expect(
      rows.find((row) => row.startsWith(`| ${name}  `) || row.startsWith(`| ${name} |`)),
      name,
    ).toContain(`| ${limit.toLocaleString('en')} `.trimEnd());
});
