import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Sits between a server and PostgreSQL, and can lose a commit or its answer. */
export async function proxyToPostgres(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const sockets = new Set<Socket>();
  let trap;
  let [isDown, isSilent] = [false, false];
  const cutAll = () => sockets.forEach((socket) => socket.destroy());
  const server = createServer({ noDelay: true }, (near) => {
    if (isDown) return void near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    let spring;
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(socket);
      socket.on('error', () => {}).on('close', () => other.destroy());
    }
    near.on('data', (chunk) => {
      if (isSilent) return undefined;
      if (!trap || !chunk.includes('commit\0')) return void far.write(chunk);
      const { loses, staysDown, sprung } = trap;
      trap = undefined;
      spring = () => {
        isDown = staysDown;
        if (isDown) cutAll();
        near.destroy();
        sprung();
      };
      return loses === 'answer' ? far.write(chunk) : spring();
    });
    return void far.on('data', (chunk) => (spring ? spring() : near.write(chunk)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    cutAll();
  });
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    /** Resolves when it has happened. */
    atNextCommit: (loses: 'commit' | 'answer', staysDown) =>
      new Promise((sprung) => void (trap = { loses, staysDown, sprung })),
    /** As when a cable is pulled: nothing arrives, and nothing closes. */
    goSilent: () => void (isSilent = true),
    comeBack: () => void (isDown = isSilent = false),
  };
}
