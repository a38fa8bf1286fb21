import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Api, TableClient } from '../src/client/index.ts';

const PASS = { tableId: 'table', token: 'secret' };

/** Stands in for a proxy that gives one answer to everything. */
async function answering(status, body) {
  const paths: unknown[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(status, { connection: 'close' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { paths, api: new Api(`http://127.0.0.1:${(server.address() as AddressInfo).port}/games/`) };
}

function connect(api) {
  const client = new TableClient(api, PASS);
  onTestFinished(() => client.close());
  return client;
}

test.for(['<h1>Bad gateway</h1>', '{"message":"no upstream"}', 'null'])(
  'a proxy’s error page %s leaves the client trying',
  async (body) => {
    const client = connect((await answering(502, body)).api);
    expect(await client.until(({ status }) => status !== 'connecting')).toMatchObject({
      status: 'offline',
      problem: 'The server is not answering.',
    });
  },
);

test('closing settles a command that was waiting for a connection', async () => {
  const client = connect((await answering(502, '')).api);
  const reply = client.send({ type: 'chat', text: 'hello' });
  client.close();
  expect(await reply).toMatchObject({ ok: false, reason: 'You have left this table.' });
});

test('every address stays under the base path, and a blocked WebSocket is explained', async () => {
  const reservation = { name: 'table', sessionId: 's', roomId: 'r', processId: 'p' };
  const { api, paths } = await answering(200, JSON.stringify({ ok: true, reservation }));
  const { problem } = await connect(api).until(({ status }) => status === 'offline');
  expect(problem).toMatch(/must pass WebSocket upgrades/);
  expect(paths).toEqual(['/games/api/seats/reserve', '/games/socket/p/r?sessionId=s&skipHandshake=1']);
});
