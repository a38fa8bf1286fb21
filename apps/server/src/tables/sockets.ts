import type { EventEmitter } from 'node:events';
import { CloseCode, type Client } from '@colyseus/core';
import type { SeatId } from '@stakeout/engine/table';
import { SOCKET_LIMITS, type Reply } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import { measure } from '../measure.ts';

/** What a Colyseus client's `ref` is under the WebSocket transport. */
interface Socket extends EventEmitter {
  readonly readyState: number;
  readonly bufferedAmount: number;
  readonly terminate: () => void;
}

/** Time for the closing frame to leave. A client that ignores it would otherwise stay for 30 seconds. */
const CLOSING_MS = 1000;
const POLICY_VIOLATION = 1008;

export function isOpen(client: Client): boolean {
  return (client.ref as Socket).readyState === WebSocket.OPEN;
}

export function eject(client: Client, code: number = CloseCode.CONSENTED, reason?: string): void {
  const socket = client.ref as Socket;
  client.leave(code, reason);
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}

/** Drops a client that floods its socket or stops reading it. Ours rejoins, and sends again what had no reply. */
export function police(client: Client, report: (why: string) => void): void {
  const socket = client.ref as Socket;
  const raw = client.raw.bind(client);
  let [count, since, isDropped] = [0, performance.now(), false];
  const dropIfBehind = (): void => {
    if (isDropped || socket.bufferedAmount <= SOCKET_LIMITS.unreadBytes) return;
    isDropped = true;
    report('It was not reading what it was sent.');
    socket.terminate();
  };
  const hear = (): void => {
    const now = performance.now();
    if (now - since >= 1000) [count, since] = [0, now];
    count += 1;
    if (isDropped || count <= SOCKET_LIMITS.messagesPerSecond) return;
    isDropped = true;
    const why = `It sent more than ${SOCKET_LIMITS.messagesPerSecond} messages in a second.`;
    report(why);
    socket.removeAllListeners('message');
    eject(client, POLICY_VIOLATION, why);
  };
  socket.on('message', hear).on('ping', () => {
    hear();
    dropIfBehind();
  });
  client.raw = (...frame) => {
    dropIfBehind();
    raw(...frame);
  };
}

const TOO_MANY = refuse('Too many of your commands are waiting. Let them finish, and try again.', 'not-now');

/** Bounds what each seat has waiting in the table's queue. */
export class Backlog {
  private readonly seats = new Map<SeatId, { count: number; bytes: number }>();

  /** A reply that needs no waiting is sent at once, ahead of any that do. */
  admit(seat: SeatId, payload: unknown, handle: () => Promise<Reply> | Reply): Promise<Reply> | Reply {
    const size = measure(payload, SOCKET_LIMITS.messageBytes);
    if (!size.ok) return size;
    const waiting = this.seats.get(seat) ?? { count: 0, bytes: 0 };
    if (waiting.count >= SOCKET_LIMITS.waiting || waiting.bytes + size.bytes > SOCKET_LIMITS.waitingBytes)
      return TOO_MANY;
    const reply = handle();
    if (!(reply instanceof Promise)) return reply;
    waiting.count += 1;
    waiting.bytes += size.bytes;
    this.seats.set(seat, waiting);
    return reply.finally(() => {
      waiting.count -= 1;
      waiting.bytes -= size.bytes;
      if (waiting.count === 0) this.seats.delete(seat);
    });
  }
}
