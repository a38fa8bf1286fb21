import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Api } from '@stakeout/protocol/client';
import { onTestFinished } from 'vitest';

/** A loopback TCP proxy that records all that the server sends, and can go silent without closing. */
export async function proxyTo(port) {
  const links = new Set<{ near: Socket; far: Socket; up: boolean; down: boolean; isSocket: boolean }>();
  const received: Buffer[][] = [];
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const link = { near, far, up: true, down: true, isSocket: false };
    const chunks: Buffer[] = [];
    links.add(link);
    received.push(chunks);
    near.on('data', (chunk) => {
      link.isSocket ||= chunk.includes('GET /socket/');
      if (link.up) far.write(chunk);
    });
    far.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      if (link.down) near.write(chunk);
    });
    near.on('error', () => {}).on('close', () => link.up && far.end());
    far.on('error', () => {}).on('close', () => link.down && near.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
  });
  return {
    api: new Api(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
    everythingReceived: () => received.map((chunks) => Buffer.concat(chunks).toString()).join('\n'),
    /** Affects the WebSockets that are open now; later ones work. */
    stopForwarding(...directions: ('up' | 'down')[]) {
      for (const link of links)
        if (link.isSocket) for (const direction of directions) link[direction] = false;
    },
  };
}
