import { Room, type Client } from '@colyseus/core';
import {
  FEEDS,
  findSeat,
  parse,
  streamsOf,
  viewsOf,
  type Game,
  type Line,
  type SeatId,
  type TableState,
  type TableView,
} from '@stakeout/engine/table';
import {
  enquiries,
  envelopes,
  historyRequests,
  SOCKET_LIMITS,
  TableSchema,
  WINDOW,
  type Reply,
  type SeenLine,
  type TableTree,
} from '@stakeout/protocol';
import { must, refuse } from '@stakeout/rules/core';
import type { z } from 'zod';
import type { Loaded } from '../storage/store.ts';
import { Audience, AudienceSerializer } from './audiences.ts';
import { LiveTable } from './live-table.ts';
import { Relay } from './relay.ts';
import type { Services } from './services.ts';
import { Backlog, eject, isOpen, police } from './sockets.ts';

interface Ticket {
  readonly seat: SeatId;
  readonly watchedBy?: SeatId;
  /** How often its holder had been dismissed, so that a ticket does not outlive the token that got it. */
  readonly dismissals?: number;
}
type SeatedClient = Client<{ auth: Ticket }>;
type Handler = (client: SeatedClient, payload: unknown) => Promise<Reply> | Reply;

function holderOf(client: SeatedClient): SeatId {
  return watcherOf(client) ?? must(client.auth).seat;
}

/** A GM who views the table as a player gets that seat's frames, but is not that player. */
function watcherOf(client: Client): SeatId | undefined {
  return (client as SeatedClient).auth?.watchedBy;
}

const ONLY_VIEWING = refuse('You are only viewing the table as this player.', 'not-allowed');

interface Hosting {
  readonly table: LiveTable;
  readonly relay: Relay;
  readonly services: Services;
  readonly onClosed: () => void;
}

/** Carries one table's commands in and its views out. It knows no game. */
export class TableRoom extends Room<{ state: TableTree; client: SeatedClient }> {
  override patchRate = null;
  private readonly serializer = new AudienceSerializer();
  private hosting: Hosting | undefined;

  private readonly backlog = new Backlog();
  private readonly dismissals = new Map<SeatId, number>();

  override messages = this.limited({
    command: (client: SeatedClient, payload: unknown): Promise<Reply> | Reply => {
      if (watcherOf(client)) return ONLY_VIEWING;
      const envelope = parse(envelopes, payload);
      return envelope.ok
        ? this.table.submit(must(client.auth).seat, envelope.value.id, envelope.value.command)
        : envelope;
    },
    point: (client: SeatedClient, payload: unknown): Reply => {
      if (watcherOf(client)) return ONLY_VIEWING;
      const { relay, services } = must(this.hosting);
      try {
        return relay.pass(must(client.auth).seat, payload);
      } catch (error) {
        // A rule's own message may hold a secret.
        services.logger.error({ err: error, table: this.table.id }, 'A gesture failed');
        return refuse('The server could not pass that on. Its log says why.', 'unavailable');
      }
    },
    enquiry: (client: SeatedClient, payload: unknown): Promise<Reply> | Reply => {
      const request = parse(enquiries, payload);
      return request.ok ? this.readPast(this.enquire(must(client.auth).seat, request.value)) : request;
    },
    history: (client: SeatedClient, payload: unknown): Promise<Reply<{ lines: SeenLine[] }>> | Reply => {
      const request = parse(historyRequests, payload);
      return request.ok ? this.readPast(this.readLines(must(client.auth).seat, request.value)) : request;
    },
  });

  get table(): LiveTable {
    return must(this.hosting).table;
  }

  override onCreate(): void {
    // Assigning a state installs the stock serializer, so ours must come second.
    this.state = new TableSchema();
    this.setSerializer(this.serializer);
  }

  host(game: Game, loaded: Loaded, services: Services, onClosed: () => void): void {
    const table = new LiveTable(game, loaded, services, {
      isOnline: (seat) => this.isOnline(seat),
      committed: (before, lines) => this.publish(before, lines),
      leaseLost: () => this.close(),
    });
    const relay = new Relay({
      table,
      now: services.now,
      isOnline: (seat) => this.isOnline(seat),
      deliver: (seat, gesture) => {
        for (const client of this.serializer.audiences.get(seat)?.clients ?? [])
          client.send('gesture', gesture);
      },
    });
    this.hosting = { table, relay, services, onClosed };
  }

  close(): void {
    this.hosting?.onClosed();
    void this.disconnect();
  }

  /** Closes that seat's sockets, so that each has to show its token again. */
  dismiss(seat: SeatId): void {
    this.dismissals.set(seat, (this.dismissals.get(seat) ?? 0) + 1);
    for (const client of this.socketsOf(seat)) eject(client);
  }

  showInvite(): void {
    const { state, invite } = this.table;
    for (const client of this.clients)
      if (state.seats[holderOf(client)]?.isHost) client.send('invite', invite);
  }

  /** What a reservation carries. */
  ticketFor(holder: SeatId, viewAs: SeatId | null): Reply<{ ticket: Ticket }> {
    if (this.socketsOf(holder).length >= SOCKET_LIMITS.perSeat)
      return refuse(`This seat is open in ${SOCKET_LIMITS.perSeat} tabs. Close one.`, 'unavailable');
    const who = viewAs === null ? { seat: holder } : { seat: viewAs, watchedBy: holder };
    return { ok: true, ticket: { ...who, dismissals: this.dismissals.get(holder) ?? 0 } };
  }

  /** Queued, so that no commit falls between reading the log and showing the view. */
  override async onJoin(client: SeatedClient): Promise<void> {
    const [{ seat, dismissals = 0 }, holder] = [must(client.auth), holderOf(client)];
    const isStale = dismissals !== (this.dismissals.get(holder) ?? 0);
    if (isStale || this.socketsOf(holder).length > SOCKET_LIMITS.perSeat)
      throw new Error('This reservation no longer holds.');
    police(client, (why) =>
      this.hosting?.services.logger.warn({ table: this.table.id, seat: holder }, `Dropped a client. ${why}`),
    );
    try {
      await this.table.enqueue(async () => {
        const audience = this.serializer.audiences.get(seat) ?? (await this.assemble(seat));
        audience.clients.add(client);
        this.serializer.audiences.set(seat, audience);
        this.table.bots?.wake();
        // The GM may have left that seat since the ticket was made.
        this.ejectReseated(this.table.state);
        this.publish(this.table.state, []);
      });
    } catch (cause) {
      // Colyseus sends the message to the client, and a rule's own may hold a secret.
      throw new Error('The table could not be shown. The server’s log says why.', { cause });
    }
  }

  override onLeave(client: SeatedClient): Promise<void> {
    return this.table.enqueue(() => {
      for (const [seat, { clients }] of this.serializer.audiences) {
        if (clients.delete(client) && clients.size === 0) this.serializer.audiences.delete(seat);
      }
      if (client.auth && !watcherOf(client)) this.hosting?.relay.withdrawAll(client.auth.seat);
      this.publish(this.table.state, []);
    });
  }

  override async onDispose(): Promise<void> {
    this.hosting?.onClosed();
    await this.hosting?.table.enqueue(() => undefined);
  }

  /** Without this hook, a throw in a handler shuts the whole process down. */
  override onUncaughtException(error: Error): void {
    this.hosting?.services.logger.error({ err: error, table: this.table.id }, 'The room failed');
  }

  private limited(handlers: Readonly<Record<string, Handler>>): Record<string, Handler> {
    const limit =
      (handle: Handler): Handler =>
      (client, payload) =>
        isOpen(client)
          ? this.backlog.admit(holderOf(client), payload, () => handle(client, payload))
          : refuse('This connection is closing.', 'unavailable');
    return Object.fromEntries(Object.entries(handlers).map(([type, handle]) => [type, limit(handle)]));
  }

  private socketsOf(holder: SeatId): SeatedClient[] {
    return this.clients.filter((client) => isOpen(client) && holderOf(client) === holder);
  }

  private streamsFor(seat: SeatId): string[] {
    return streamsOf({ seat, role: must(findSeat(this.table.state, seat), 'seat').role });
  }

  private isOnline(seat: SeatId): boolean {
    for (const client of this.serializer.audiences.get(seat)?.clients ?? [])
      if (!watcherOf(client)) return true;
    return false;
  }

  private views(): (seat: SeatId) => TableView {
    return viewsOf(this.table.game, this.table.state, (seat) => this.isOnline(seat));
  }

  private async assemble(seat: SeatId): Promise<Audience> {
    const audience = new Audience();
    audience.mirror.show(this.views()(seat));
    for (const feed of FEEDS) {
      audience.mirror.append(
        feed,
        await must(this.hosting).services.store.readLines(
          this.table.id,
          feed,
          this.streamsFor(seat),
          WINDOW[feed],
        ),
      );
    }
    return audience;
  }

  private enquire(seat: SeatId, request: z.infer<typeof enquiries>): Promise<Reply> {
    const { archive } = this.table;
    switch (request.type) {
      case 'chapters':
        return archive.chapters();
      case 'marks':
        return archive.marks(seat, request.chapter);
      case 'replay':
        return archive.replay(seat, request.chapter, request.declassified);
      case 'news':
        return archive.news(seat, request.since);
      case 'search':
        return archive.search(seat, request.query);
    }
  }

  private async readLines(
    seat: SeatId,
    { feed, before }: { feed: Line['feed']; before: string },
  ): Promise<Reply<{ lines: SeenLine[] }>> {
    const { store } = must(this.hosting).services;
    return {
      ok: true,
      lines: await store.readLines(this.table.id, feed, this.streamsFor(seat), WINDOW[feed], before),
    };
  }

  private readPast<Value>(reading: Promise<Reply<Value>>): Promise<Reply<Value>> {
    return reading.catch((error: unknown) => {
      must(this.hosting).services.logger.error(
        { err: error, table: this.table.id },
        'Reading the history failed',
      );
      return refuse('The table’s history could not be read.', 'unavailable');
    });
  }

  /** Someone whose role changed, or the host's, rejoins into a fresh tree; someone removed is refused when they try. */
  private ejectReseated(before: TableState): void {
    const { state } = this.table;
    const { audiences } = this.serializer;
    for (const [seat, { clients }] of audiences) {
      for (const client of clients) {
        const watcher = watcherOf(client);
        const holder = watcher ?? seat;
        const mayStay =
          state.seats[seat]?.role === before.seats[seat]?.role &&
          state.seats[holder]?.isHost === before.seats[holder]?.isHost &&
          (!watcher || state.seats[watcher]?.role === 'gm');
        if (mayStay) continue;
        clients.delete(client);
        eject(client);
      }
      if (clients.size === 0) audiences.delete(seat);
    }
  }

  private publish(before: TableState, lines: readonly Line[]): void {
    if (this.table.state.seats !== before.seats) this.ejectReseated(before);
    const viewFor = this.views();
    const byFeed = Map.groupBy(lines, ({ feed }) => feed);
    for (const [seat, audience] of this.serializer.audiences) {
      const { mirror } = audience;
      try {
        mirror.show(viewFor(seat));
      } catch (error) {
        // The command is already saved, so its lines, the other seats and its reply must still go out.
        must(this.hosting).services.logger.error({ err: error, table: this.table.id }, 'A view failed');
      }
      const streams = this.streamsFor(seat);
      for (const [feed, all] of byFeed)
        mirror.append(
          feed,
          all.filter(({ stream }) => streams.includes(stream)),
        );
      audience.flush();
    }
  }
}
