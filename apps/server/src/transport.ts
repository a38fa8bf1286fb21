import { WebSocketTransport } from '@colyseus/ws-transport';

/**
 * The stock transport pings every socket in one go, which holds up a full server for a tenth of a second.
 * Here each socket has its own beat, and one that has just been heard from needs no ping.
 */
export class Transport extends WebSocketTransport {
  protected override autoTerminateUnresponsiveClients(everyMs: number, mostPings: number): void {
    this.wss.on('connection', (socket) => {
      let silentBeats = 0;
      const hear = (): void => void (silentBeats = 0);
      const beat = setInterval(() => {
        if (silentBeats > mostPings) socket.terminate();
        else if (silentBeats > 0) socket.ping();
        silentBeats += 1;
      }, everyMs);
      socket.on('message', hear).on('pong', hear);
      socket.once('close', () => clearInterval(beat));
    });
  }
}
