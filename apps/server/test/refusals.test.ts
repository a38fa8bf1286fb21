import { Protocol } from '@colyseus/sdk';
import { expect, test } from 'vitest';
import { predictable } from './support/chance.ts';
import { countRows, openFile, serve } from './support/server.ts';
import { catchUp, createTable, MISSION, startMission } from './support/table.ts';

test('a refused command gets its reason, writes no row and sends nobody a frame', async () => {
  const { api, data } = await serve(predictable());
  const { gm, ana, ben, sam, everyone, playerOf } = await startMission(api);
  const { officer } = gm.scene.board.turn;
  const idleOfficer = officer === 'calloway' ? 'amadi' : 'calloway';
  const [active, idle] = [playerOf(officer), playerOf(idleOfficer)];
  const cases = [
    [active, null, 'malformed', /A command is an object/],
    [active, 'end-turn', 'malformed', /A command is an object/],
    [active, {}, 'malformed', /needs a type/],
    [active, { type: 'constructor' }, 'malformed', /no command of that type/],
    [active, { type: 'move', officer, to: { x: NaN, y: 1 } }, 'malformed', /\(to\.x\)/],
    [active, { type: 'end-turn', officer, bonus: 3 }, 'malformed', /bonus/],
    [active, { type: 'chat', text: ' ' }, 'malformed', /Type a message/],
    [active, { type: 'chat', text: 'x'.repeat(501) }, 'malformed', /at most 500/],
    [active, { type: 'end-turn', officer: '__proto__' }, 'illegal', /No such officer/],
    [active, { type: 'shoot', officer, target: 'nobody' }, 'illegal', /No such suspect/],
    [active, { type: 'answer', ticket: 'old', option: '0' }, 'not-now', /no longer open/],
    [idle, { type: 'end-turn', officer: idleOfficer }, 'not-now', /It is .+’s turn/],
    [idle, { type: 'end-turn', officer }, 'not-allowed', /is not your officer/],
    [ana, { type: 'gm-hide', model: officer, hidden: false }, 'not-allowed', /Only the GM/],
    [ana, { type: 'remove-seat', seat: ben.seat }, 'not-allowed', /Only the host/],
    [ana, { type: 'chat', text: 'psst', whisperTo: ben.seat }, 'not-allowed', /only to or from the GM/],
    [sam, { type: 'end-turn', officer }, 'not-allowed', /is not your officer/],
    [sam, { type: 'assign', character: 'amadi', seat: sam.seat }, 'not-allowed', /Ben has that character/],
    [sam, { type: 'set-role', seat: sam.seat, role: 'gm' }, 'illegal', /already has a GM/],
    [gm, { type: 'start-mission' }, 'not-now', /under way/],
  ] as const;
  const sqlite = openFile(data);
  const rows = countRows(sqlite);
  for (const { frames } of everyone) frames.length = 0;

  for (const [tab, command, code, reason] of cases)
    expect(await tab.client.send(command)).toEqual({
      ok: false,
      code,
      reason: expect.stringMatching(reason),
    });

  await catchUp(...everyone);
  expect(countRows(sqlite)).toBe(rows);
  const kinds = everyone.flatMap(({ frames }) => frames.map((frame) => frame.codePointAt(0)));
  expect(kinds).toEqual(Array(cases.length + everyone.length).fill(Protocol.ROOM_RESPONSE));
});

test('a bad envelope or an oversized command is refused, and the connection lives', async () => {
  const { host } = await createTable((await serve()).api);
  const replies = [
    await host.request('command', undefined),
    await host.request('command', { id: 7, command: { type: 'chat', text: 'hi' } }),
    await host.request('history', { feed: 'journal', before: 'x' }),
    await host.client.send({ type: 'chat', text: 'x'.repeat(20_000) }),
    await host.client.send({ type: 'chat', text: 'x'.repeat(2_000_000) }),
  ];
  for (const reply of replies) expect(reply).toMatchObject({ ok: false, code: 'malformed' });
  await host.say('still here');
  expect(host.client.getState().connection).toBe(1);
});

test.for([
  { what: 'an empty frame', bytes: [] },
  { what: 'a request cut short', bytes: [Protocol.ROOM_REQUEST, 0xcb] },
  { what: 'a request whose name is cut short', bytes: [Protocol.ROOM_REQUEST, 1, 0xd9, 200, 65] },
  { what: 'a message cut short', bytes: [Protocol.ROOM_DATA, 0xcb] },
  { what: 'a message named constructor', bytes: [Protocol.ROOM_DATA, 0xab, ...Buffer.from('constructor')] },
  { what: 'bytes named constructor', bytes: [Protocol.ROOM_DATA_BYTES, 0xab, ...Buffer.from('constructor')] },
])('$what does not stop the table', async ({ bytes }) => {
  const { host, join } = await createTable((await serve()).api);
  const ben = await join('Ben');
  ben.client['connection']!.room.connection.send(Uint8Array.from(bytes));
  await ben.say('sorry');
  await host.catchUp();
  expect(host.messages.at(-1)).toBe('sorry');
  expect(host.client.getState().connection).toBe(1);
});

test('the front desk refuses bad requests with a reason, and stores nothing', async () => {
  const { api, data } = await serve();
  const { host, invite, tableId } = await createTable(api);
  const other = await createTable(api);
  const table = { ...MISSION, name: 'Ana', role: 'player' } as const;
  const post = async (body) =>
    (
      await fetch(`${api.baseUrl}api/tables`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      })
    ).json();
  const cases = [
    [api.createTable({ ...table, game: 'chess' }), /no such game/],
    [api.createTable({ ...table, setup: { mission: 'none' } }), /\(mission\)/],
    [api.createTable({ ...table, name: ' ' }), /Type a name/],
    [api.readInvite('nope'), /does not lead to a table/],
    [api.acceptInvite(invite!, 'HANA', 'player'), /already at the table/],
    [api.acceptInvite(invite!, 'Gita', 'gm'), /not open/],
    [api.reserveSeat({ tableId, token: 'guess' }), /link was replaced/],
    [api.reserveSeat({ tableId: other.tableId, token: host.pass.token }), /link was replaced/],
    [post('{'), /not valid JSON/],
    [post(JSON.stringify({ name: 'x'.repeat(20_000) })), /larger than 16 kB/],
  ] as const;
  for (const [reply, reason] of cases)
    expect(await reply).toMatchObject({ ok: false, reason: expect.stringMatching(reason) });
  const sqlite = openFile(data);
  expect(['tables', 'seats', 'journal'].map((name) => countRows(sqlite, name))).toEqual([2, 2, 2]);
});
