import { Client } from '@colyseus/sdk';
import { expect, test } from 'vitest';
import { createApp } from '../../src/http/app.ts';
import { TableRoom } from '../../src/tables/table-room.ts';
import { picture, post } from '../support/files.ts';
import { countRows, openFile, serve } from '../support/server.ts';
import { accepted, connect, createTable, MISSION } from '../support/table.ts';

const SEATED = 'spectator player other gm host';
const ANYONE = `stranger removed ${SEATED}`;
const PUBLIC_URL = 'https://games.example.org/';

/** The stranger hosts a table of their own on this server. The host comes last, since they can end the table. */
async function gather() {
  const server = await serve({}, { publicUrl: PUBLIC_URL });
  const { api, link } = server;
  const key = link.split('#/key/')[1];
  const { host, join, invite, tableId } = await createTable(api, { key, gmSeatOpen: true });
  const removed = await join('Rex');
  await host.must({ type: 'remove-seat', seat: removed.seat });
  const tabs = {
    spectator: await join('Sam', 'spectator'),
    player: await join('Ana'),
    other: await join('Ben'),
    gm: await join('Gita', 'gm'),
    host,
  };
  const stranger = { tableId, token: (await createTable(api, { key })).host.pass.token };
  const passes = Object.entries({ stranger: { pass: stranger }, removed, ...tabs }).map(
    ([name, { pass }]) => [name, { tableId: pass.tableId, token: pass.token }] as const,
  );
  const png = await picture(4, 4);
  const { upload } = accepted(await post(api, 'pictures', tabs.player.pass, png));
  return { ...server, tabs, passes, key, invite, png, upload };
}

const json = (body) => ({ body: JSON.stringify(body), headers: { 'content-type': 'application/json' } });
const bearer = (secret, body?) => ({ body, headers: { authorization: `Bearer ${secret}` } });
const asSeat = ({ tableId, token }, body?) => bearer(`${tableId}.${token}`, body);
const fileOf = async ({ api, tabs }) => accepted(await api.exportTable(tabs.gm.pass)).file;

/** Who is served by each route, and how they ask. `key` and `invite` are whoever has that, and nothing else. */
const ROUTES = {
  'GET /healthz': [ANYONE, () => ({})],
  'POST /api/tables': ['key', ({ token }) => json({ ...MISSION, name: 'Kit', role: 'player', key: token })],
  'POST /api/tables/import': ['key', async ({ token }, table) => bearer(token, await fileOf(table))],
  'POST /api/invites/read': ['invite', ({ token }) => json({ invite: token })],
  'POST /api/invites/accept': ['invite', ({ token }) => json({ invite: token, name: 'Kit', role: 'player' })],
  'POST /api/invites/replace': ['host', json],
  'POST /api/seats/reserve': [SEATED, json],
  'POST /api/seats/reserve to view as a player': [
    'gm',
    (pass, { tabs }) => json({ ...pass, viewAs: tabs.player.seat }),
  ],
  'POST /api/seats/reissue': ['host', (pass, { tabs }) => json({ ...pass, seat: tabs.player.seat })],
  'POST /api/tables/delete': ['host', json],
  'POST /api/tables/export': ['gm host', (pass) => asSeat(pass)],
  'POST /api/pictures': ['player other gm host', (pass, { png }) => asSeat(pass, png)],
  'GET /api/pictures/:id': ['player', (pass) => asSeat(pass)],
};

function routesIn({ stack }) {
  return stack.flatMap(({ route, handle }) => {
    if (route) return Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${route.path}`);
    return handle.stack ? routesIn(handle) : [];
  });
}

test('every route has a row', () => {
  const rows = new Set(Object.keys(ROUTES).map((row) => row.split(' ', 2).join(' ')));
  expect(rows).toEqual(new Set(routesIn(createApp({} as any).router as any)));
});

test.for(Object.keys(ROUTES))('%s', async (row) => {
  const table = await gather();
  const { api, key, invite, passes, upload, logged, data } = table;
  const [[method, path], [who, ask]] = [row.split(' '), ROUTES[row]];
  const url = new URL(path!.replace(':id', upload.id), api.baseUrl);
  const holders = Object.entries({ key, invite }).map(
    ([name, token]) => [name, { tableId: passes[0]![1].tableId, token }] as const,
  );
  const sqlite = openFile(data);
  const stored = () => ['tables', 'seats', 'journal', 'uploads'].map((name) => countRows(sqlite, name));
  const served: string[] = [];
  for (const [name, pass] of [...(who === ANYONE ? [] : holders), ...passes]) {
    const init = { method, ...(await ask(pass, table)) };
    const before = stored();
    if (who !== ANYONE) {
      const headers = { ...init.headers, origin: 'https://other.example.org' };
      expect((await fetch(url, { ...init, headers })).status, `${name}, from another site`).toBe(403);
    }
    const response = await fetch(url, init);
    if (response.ok) served.push(name);
    else expect([response.status, stored()], name).toEqual([403, before]);
  }
  expect(served.join(' ')).toBe(who);
  for (const [, { token }] of [...holders, ...passes]) expect(logged.join('')).not.toContain(token);
});

/** `viewer` is the GM, viewing the table as a player. What each command allows is in commands.test.ts. */
const MESSAGES = {
  command: [SEATED, { id: 'abcdefgh', command: { type: 'chat', text: 'Hello' } }],
  point: [SEATED, { kind: 'withdraw', what: 'ruler' }],
  enquiry: [`${SEATED} viewer`, { type: 'search', query: 'seat' }],
  history: [`${SEATED} viewer`, { feed: 'chat', before: 'none' }],
};

test('every socket message has a row, which says who is answered', async () => {
  expect(Object.keys(MESSAGES)).toEqual(Object.keys(new TableRoom().messages));
  const { api, tabs } = await gather();
  const viewer = await connect(api, { ...tabs.gm.pass, viewAs: tabs.player.seat });
  for (const [type, [who, payload]] of Object.entries(MESSAGES)) {
    const answered: string[] = [];
    for (const [name, tab] of Object.entries({ ...tabs, viewer }))
      if ((await tab.request(type, payload)).ok) answered.push(name);
    expect(answered.join(' '), type).toBe(who);
  }
});

function consume(api, reservation) {
  return new Client(new URL('socket', api.baseUrl).href).consumeSeatReservation(reservation);
}

test('a socket takes a reservation, which works once and does not outlive its seat or its link', async () => {
  const { api, tabs } = await gather();
  const reserve = async (tab) => accepted(await api.reserveSeat(tab.pass)).reservation;
  const [used, ofRemoved, ofReissued] = await Promise.all([tabs.gm, tabs.other, tabs.player].map(reserve));
  await (await consume(api, used)).leave();
  await tabs.host.must({ type: 'remove-seat', seat: tabs.other.seat });
  accepted(await api.reissueSeat(tabs.host.pass, tabs.player.seat));
  for (const reservation of [{ ...used, sessionId: 'guess' }, used, ofRemoved, ofReissued])
    await expect(consume(api, reservation)).rejects.toThrow();
});

test('a removed person’s socket closes before they are sent anything more', async () => {
  const { tabs } = await gather();
  const { host, player } = tabs;
  await player.catchUp();
  player.frames.length = 0;
  await host.must({ type: 'remove-seat', seat: player.seat });
  await host.say('They have gone.');
  const { problem } = await player.client.until(({ status }) => status === 'closed');
  expect([problem, player.frames]).toEqual(['The host has removed you from this table.', []]);
});

test('the host replaces the invite, and those at the table stay', async () => {
  const { api, tabs, invite } = await gather();
  accepted(await api.replaceInvite(tabs.host.pass));
  const { links } = await tabs.host.client.until((state) => state.links!.invite !== invite);
  expect(await api.acceptInvite(invite!, 'Rex', 'player')).toMatchObject({ code: 'not-allowed' });
  accepted(await api.acceptInvite(links!.invite!, 'Kit', 'player'));
  await tabs.player.say('Still here');
  expect([tabs.player, tabs.host].map(({ client }) => client.getState().connection)).toEqual([1, 1]);
  expect(tabs.player.frames.join('')).not.toContain(links!.invite);
});

test('the host hands the table to somebody present, with its invite and its powers', async () => {
  const { api, tabs, invite } = await gather();
  const { host, player, other } = tabs;
  const away = other.seat;
  other.client.close();
  await host.client.until(({ snapshot }) => !snapshot!.seats[away]!.online);
  expect((await host.client.send({ type: 'hand-over', seat: away })).reason).toContain('has to be here');

  await host.must({ type: 'hand-over', seat: player.seat });
  await player.client.until(({ links }) => links!.invite === invite);
  expect(player.messages.at(-1)).toBe('Hana made Ana the host.');
  expect(host.client.getState().links!.invite).toBeNull();
  expect(await api.replaceInvite(host.pass)).toMatchObject({ code: 'not-allowed' });
  await player.must({ type: 'remove-seat', seat: host.seat });
});

test('every reply carries the policy, and tells the browser to send no referrer', async () => {
  const { api } = await serve();
  for (const path of ['', 'healthz', 'api/pictures/none', 'nothing']) {
    const { headers } = await fetch(api.baseUrl + path);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';script-src 'self';/);
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|https:|\*/);
    expect([headers.get('referrer-policy'), headers.get('x-content-type-options')]).toEqual([
      'no-referrer',
      'nosniff',
    ]);
  }
});
