import { Client, type Room, type SchemaSerializer } from '@colyseus/sdk';
import type { Feed, Gesture } from '@stakeout/engine/table';
import { SOCKET_LIMITS } from '../limits.ts';
import type {
  Admission,
  Enquire,
  Failure,
  Links,
  Reply,
  SeatPass,
  SeenGesture,
  SeenLine,
} from '../messages.ts';
import { TableSchema, type TableTree } from '../schema.ts';
import type { Api } from './api.ts';
import { Reader, type Snapshot } from './reader.ts';

export interface ClientState {
  /** `offline` keeps trying by itself; `closed` is final. */
  readonly status: 'connecting' | 'online' | 'offline' | 'closed';
  readonly problem: string | null;
  /** The last view, kept while offline. */
  readonly snapshot: Snapshot | null;
  readonly links: Links | null;
  /** Counts connections. The feeds start afresh with each one. */
  readonly connection: number;
}

interface Connection {
  readonly room: Room<unknown, TableTree>;
  readonly reader: Reader;
  readonly drop: () => void;
}

interface Pending {
  readonly type: string;
  readonly payload: object;
  readonly resolve: (reply: Reply) => void;
}

const RETRY_MS = { first: 100, most: 2000 };
/** A socket that has not answered for this long is taken for dead, though it never closed. */
const SILENCE_MS = 5000;
const HEARTBEAT_MS = 2500;
const CLOSED: Failure = { ok: false, code: 'not-allowed', reason: 'You have left this table.' };

/**
 * One seat's connection, for browsers and scripts alike. It always rejoins from scratch: the SDK's own
 * reconnection tokens do not outlive the server process.
 */
export class TableClient {
  private current: ClientState = {
    status: 'connecting',
    problem: null,
    snapshot: null,
    links: null,
    connection: 0,
  };
  private connection: Connection | undefined;
  /** Unanswered requests, which each new connection sends again in their first order. */
  private readonly outbox = new Set<Pending>();
  private readonly listeners = new Set<() => void>();

  private readonly gestureListeners = new Set<(seen: SeenGesture) => void>();

  constructor(api: Api, pass: SeatPass) {
    void this.stayConnected(api, pass);
  }

  readonly getState = (): ClientState => this.current;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves once the state passes the test. */
  until(test: (state: ClientState) => boolean): Promise<ClientState> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!test(this.current)) return;
        this.listeners.delete(check);
        resolve(this.current);
      };
      this.listeners.add(check);
      check();
    });
  }

  /** Resolves when the command is saved and shown, or refused. It is sent again after a lost connection, and applied once. */
  send(command: unknown, id = randomId()): Promise<Reply> {
    return this.request('command', { id, command });
  }

  readonly enquire: Enquire = (type, details) => this.request('enquiry', { type, ...details });

  /** A gesture is of the moment, so one that is lost is never sent again. */
  readonly point = async (gesture: Gesture): Promise<Reply> => {
    const lost: Failure = { ok: false, code: 'unavailable', reason: 'There is no connection.' };
    return (await this.connection?.room.request<Gesture, Reply>('point', gesture).catch(() => lost)) ?? lost;
  };

  readonly onGesture = (listener: (seen: SeenGesture) => void): (() => void) => {
    this.gestureListeners.add(listener);
    return () => this.gestureListeners.delete(listener);
  };

  /** Pages in older lines. Returns how many there were. */
  async loadEarlier(feed: Feed): Promise<number> {
    const [connection, before] = [this.connection, this.current.snapshot?.[feed][0]?.id];
    if (!connection || !before) return 0;
    const reply = await this.request<{ lines: SeenLine[] }>('history', { feed, before });
    if (!reply.ok || this.connection !== connection || this.current.snapshot?.[feed][0]?.id !== before)
      return 0;
    connection.reader.prepend(feed, reply.lines);
    this.update({ snapshot: connection.reader.read() });
    return reply.lines.length;
  }

  close(): void {
    this.end(this.current.problem);
  }

  private end(problem: string | null): void {
    this.update({ status: 'closed', problem });
    this.connection?.drop();
    for (const { resolve } of this.outbox) resolve(CLOSED);
    this.outbox.clear();
  }

  private isClosed(): boolean {
    return this.current.status === 'closed';
  }

  private update(changes: Partial<ClientState>): void {
    if (this.isClosed()) return;
    this.current = { ...this.current, ...changes };
    for (const listener of this.listeners) listener();
  }

  private async request<Value>(type: string, payload: object): Promise<Reply<Value>> {
    // A larger message would only get the socket closed, again and again.
    if (new TextEncoder().encode(JSON.stringify(payload)).length > SOCKET_LIMITS.messageBytes) {
      return { ok: false, code: 'malformed', reason: 'That command is too large to send.' };
    }
    if (this.isClosed()) return CLOSED;
    const reply = await new Promise<Reply>((resolve) => {
      const request = { type, payload, resolve };
      this.outbox.add(request);
      this.transmit(request);
    });
    return reply as Reply<Value>;
  }

  private transmit(request: Pending): void {
    const { connection } = this;
    connection?.room
      .request<object, Reply>(request.type, request.payload, { timeout: 2 * SILENCE_MS })
      .then((reply) => {
        // A dropped connection's view is no longer shown, so its replies do not count either.
        if (this.connection !== connection) return;
        this.outbox.delete(request);
        request.resolve(reply);
      }, connection.drop);
  }

  private async stayConnected(api: Api, pass: SeatPass): Promise<void> {
    let delay = RETRY_MS.first;
    while (!this.isClosed()) {
      const admission = await api.reserveSeat(pass);
      if (!admission.ok && admission.code !== 'unavailable') return this.end(admission.reason);
      const wasOnline = admission.ok && (await this.attend(api, admission));
      const blocked =
        'The server answers, but its WebSocket does not. A proxy on the way must pass WebSocket upgrades.';
      if (!wasOnline) this.update({ status: 'offline', problem: admission.ok ? blocked : admission.reason });
      delay = wasOnline ? RETRY_MS.first : Math.min(delay * 2, RETRY_MS.most);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
    return undefined;
  }

  /** Holds one connection until it ends. Returns whether it ever worked. */
  private attend(api: Api, { reservation, publicUrl, invite }: Admission): Promise<boolean> {
    const { promise, resolve } = Promise.withResolvers<boolean>();
    let joined: Connection['room'] | undefined;
    let [wasOnline, dropped, unanswered] = [false, false, 0];
    const drop = (): void => {
      if (dropped) return;
      dropped = true;
      clearInterval(heartbeat);
      this.connection = undefined;
      joined?.connection.close();
      if (wasOnline) this.update({ status: 'offline', problem: null });
      resolve(wasOnline);
    };
    // Counted in beats rather than time, since a background tab's timers run late.
    const heartbeat = setInterval(() => {
      unanswered += 1;
      if (unanswered * HEARTBEAT_MS > SILENCE_MS) drop();
      else joined?.ping(() => (unanswered = 0));
    }, HEARTBEAT_MS);

    new Client(new URL('socket', api.baseUrl).href)
      .consumeSeatReservation<TableTree>(reservation, TableSchema)
      .then((room) => {
        joined = room;
        const reader = new Reader((room.serializer as SchemaSerializer<TableTree>).decoder);
        room.reconnection.enabled = false;
        if (dropped || this.isClosed()) {
          room.connection.close();
          return drop();
        }
        room.onLeave(drop);
        room.onDrop(drop);
        room.onMessage('invite', (next: string) => this.update({ links: { publicUrl, invite: next } }));
        room.onMessage('gesture', (seen: SeenGesture) => {
          for (const listener of this.gestureListeners) listener(seen);
        });
        return room.onStateChange(() => {
          if (dropped) return;
          if (!wasOnline) {
            this.connection = { room, reader, drop };
            for (const request of this.outbox) this.transmit(request);
          }
          const arrival = wasOnline
            ? {}
            : ({
                status: 'online',
                problem: null,
                links: { publicUrl, invite },
                connection: this.current.connection + 1,
              } as const);
          wasOnline = true;
          if (this.isClosed()) drop();
          this.update({ ...arrival, snapshot: reader.read() });
        });
      }, drop);
    return promise;
  }
}

/** `randomUUID` is missing from pages served over plain HTTP, as on a LAN. */
function randomId(): string {
  return btoa(String.fromCodePoint(...crypto.getRandomValues(new Uint8Array(12))));
}
