import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Transport } from '../src/transport.ts';

const [PING, MASKED_PONG] = [0x89, Buffer.of(0x8a, 0x80, 0, 0, 0, 0)];

test('a socket stays while it answers pings, and is cut off after two that it does not', async () => {
  const http = createServer();
  await once(http.listen(0, '127.0.0.1'), 'listening');
  // Nobody joins a room here, which the stock handler would hang up on.
  class Bare extends Transport {
    override async onConnection() {}
  }
  const transport = new Bare({ noServer: true, pingInterval: 100 }).attachToServer(http);
  onTestFinished(() => void [transport.shutdown(), http.close()]);
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': btoa('sixteen letters.'),
  };
  const { port } = http.address() as any;
  const [, socket] = await once(request({ host: '127.0.0.1', port, headers }).end(), 'upgrade');
  let [pings, lastAnswered] = [0, 0];
  socket.on('data', (frames) => {
    pings += frames.filter((byte) => byte === PING).length;
    if (lastAnswered >= 3) return;
    lastAnswered = pings;
    socket.write(MASKED_PONG);
  });
  await once(socket, 'close');
  expect(lastAnswered).toBeGreaterThanOrEqual(3);
  expect(pings - lastAnswered).toBeGreaterThanOrEqual(2);
});
