import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { reachOf } from '../src/http/access.ts';
import { serve } from './support/server.ts';
import { createTable, MISSION } from './support/table.ts';

const { networkInterfaces } = vi.hoisted(() => ({ networkInterfaces: vi.fn(() => ({})) }));
vi.mock('node:os', async (original) => ({ ...(await original<object>()), networkInterfaces }));

const PUBLIC_URL = 'https://games.example.org/stakeout/';
const TABLE = { ...MISSION, name: 'Hana', role: 'player' } as const;
const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

/** Always to our own port on loopback. `fetch` would not send these headers as given. */
function ask(port, method, path, headers = {}) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, method, path, headers, agent: false })
      .on('response', (response) =>
        resolve(text(response).then((body) => ({ status: response.statusCode, body }))),
      )
      .on('upgrade', ({ statusCode }, socket) => {
        socket.destroy();
        resolve({ status: statusCode });
      })
      .on('error', reject)
      .end();
  });
}

function askEveryWay(port, headers) {
  return Promise.all([
    ask(port, 'GET', '/nothing-here', headers),
    ask(port, 'POST', '/api/tables', headers),
    ask(port, 'GET', '/', { ...UPGRADE, ...headers }),
  ]);
}

const LET_IN = [{ status: 404 }, { status: 400 }, { status: 101 }];
const TURNED_AWAY = Array(3).fill({ status: 403, body: expect.stringContaining('--public-url') });

describe('a private server', () => {
  test.for([
    { host: 'games.example.org' },
    { host: 'localhost.example.org' },
    { origin: 'https://games.example.org' },
    { origin: 'null' },
    { forwarded: 'for=192.0.2.1' },
    { 'x-forwarded-for': '192.0.2.1' },
    { 'x-forwarded-host': 'games.example.org' },
    { 'x-real-ip': '192.0.2.1' },
  ])('refuses %j over HTTP and on the socket, naming --public-url', async (headers) => {
    expect(await askEveryWay((await serve()).port, headers)).toEqual(TURNED_AWAY);
  });

  test('lets in its own machine under any loopback name, and needs no key', async () => {
    const { port, link } = await serve();
    expect(link).toBe(`http://127.0.0.1:${port}/`);
    for (const host of [`127.0.0.1:${port}`, `localhost:${port}`, `[::1]:${port}`])
      expect(await askEveryWay(port, { host, origin: `http://${host}` })).toMatchObject(LET_IN);
  });

  test('answers /healthz under any name', async () => {
    const reply = await ask((await serve()).port, 'GET', '/healthz', { host: 'games.example.org' });
    expect(reply).toEqual({ status: 200, body: '{"ok":true}' });
  });

  test('has no matchmaking routes', async () => {
    const { port } = await serve();
    for (const method of ['create', 'joinOrCreate', 'join', 'joinById', 'reconnect'])
      expect(await ask(port, 'POST', `/matchmake/${method}/table`)).toMatchObject({ status: 404 });
  });
});

describe('a server with --public-url', () => {
  test('takes the key in its link to create a table, but not to join one', async () => {
    const { api, link } = await serve({}, { publicUrl: PUBLIC_URL });
    const [address, key] = link.split('#/key/');
    expect(address).toBe(PUBLIC_URL);
    for (const wrong of [undefined, '', 'guess'])
      expect(await api.createTable({ ...TABLE, key: wrong })).toMatchObject({
        ok: false,
        code: 'not-allowed',
      });
    const { host, join, invite } = await createTable(api, { key });
    expect(host.client.getState().links).toEqual({ publicUrl: PUBLIC_URL, invite });
    expect((await join('Ben')).client.getState().links).toEqual({ publicUrl: PUBLIC_URL, invite: null });
  });

  test('keeps its key across a restart', async () => {
    const { link, data, stop } = await serve({}, { publicUrl: PUBLIC_URL });
    await stop();
    expect((await serve({}, { publicUrl: PUBLIC_URL, data })).link).toBe(link);
  });

  test('needs no key when --open', async () => {
    const { api, link } = await serve({}, { publicUrl: PUBLIC_URL, open: true });
    expect(link).toBe(PUBLIC_URL);
    expect(await api.createTable(TABLE)).toMatchObject({ ok: true });
  });

  test('lets in its own pages through a proxy, and no others', async () => {
    const { port } = await serve({}, { publicUrl: PUBLIC_URL });
    const through = (origin) => askEveryWay(port, { origin, 'x-forwarded-for': '192.0.2.1' });
    expect(await through('https://games.example.org')).toMatchObject(LET_IN);
    expect(await through('https://other.example.org')).toEqual(TURNED_AWAY);
  });
});

test.for([
  { host: '127.0.0.1', localUrl: 'http://127.0.0.1:2567/', isPublic: false },
  { host: 'localhost', localUrl: 'http://localhost:2567/', isPublic: false },
  { host: '::1', localUrl: 'http://[::1]:2567/', isPublic: false },
  { host: '0.0.0.0', localUrl: 'http://192.0.2.7:2567/', isPublic: true },
  { host: '::', localUrl: 'http://192.0.2.7:2567/', isPublic: true },
  { host: '2001:db8::7', localUrl: 'http://[2001:db8::7]:2567/', isPublic: true },
])('--host $host is reached at $localUrl', ({ host, localUrl, isPublic }) => {
  networkInterfaces.mockReturnValue({
    lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
    eth0: [
      { family: 'IPv6', address: 'fe80::7', internal: false },
      { family: 'IPv4', address: '192.0.2.7', internal: false },
    ],
  });
  expect(reachOf({ host, port: 2567 })).toEqual({ localUrl, publicUrl: isPublic ? localUrl : null });
  expect(reachOf({ host, port: 2567, publicUrl: PUBLIC_URL }).publicUrl).toBe(PUBLIC_URL);
});
