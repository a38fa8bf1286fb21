import type { Socket } from 'node:net';
import { WebSocketTransport } from '@colyseus/ws-transport';

type WebSocket = Parameters<WebSocketTransport['onConnection']>[0];

/** One that has just been heard from needs no ping. */
function keepPulse(socket: WebSocket, everyMs: number, mostPings: number): void {
  let silentBeats = 0;
  const hear = (): void => void (silentBeats = 0);
  const beat = setInterval(() => {
    if (silentBeats > mostPings) socket.terminate();
    else if (silentBeats > 0) socket.ping();
    silentBeats += 1;
  }, everyMs);
  socket.on('message', hear).on('pong', hear);
  socket.once('close', () => clearInterval(beat));
}

/** A command's patch and its reply then leave in one packet. */
function answerInOne(socket: WebSocket, wire: Socket): void {
  const send = socket.send.bind(socket) as (...frame: unknown[]) => void;
  const uncork = (): void => wire.uncork();
  let hasAsked = false;
  socket.on('message', () => (hasAsked = true));
  socket.send = (data: unknown, options?: unknown, done?: unknown): void => {
    if (hasAsked) {
      hasAsked = false;
      wire.cork();
      process.nextTick(uncork);
    }
    send(data, options, done);
  };
}

export class Transport extends WebSocketTransport {
  constructor(options: ConstructorParameters<typeof WebSocketTransport>[0]) {
    super(options);
    this.wss.on('connection', (socket, request) => answerInOne(socket as WebSocket, request.socket));
  }

  /** The stock transport pings every socket in one go, which holds up a full server. Here each has its own beat. */
  protected override autoTerminateUnresponsiveClients(everyMs: number, mostPings: number): void {
    this.wss.on('connection', (socket) => keepPulse(socket as WebSocket, everyMs, mostPings));
  }
}
