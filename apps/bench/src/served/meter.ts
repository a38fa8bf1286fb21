// Preloaded into a server under measurement, ours or the peer's. It answers its parent's questions.
import { subscribe } from 'node:diagnostics_channel';
import type { Server, Socket } from 'node:net';

export interface Reading {
  readonly cpuMicros: number;
  /** Written to every TCP socket, with all framing. */
  readonly bytes: number;
  readonly residentBytes: number;
}

const sockets = new Set<Socket>();
let bytesOfClosed = 0;

subscribe('tracing:net.server.listen:asyncEnd', (message) => {
  process.send?.((message as { server: Server }).server.address() ?? {});
});
subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    bytesOfClosed += socket.bytesWritten;
  });
});
process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const bytes = [...sockets].reduce((sum, { bytesWritten }) => sum + bytesWritten, bytesOfClosed);
  process.send?.({
    cpuMicros: user + system,
    bytes,
    residentBytes: process.memoryUsage.rss(),
  } satisfies Reading);
});
