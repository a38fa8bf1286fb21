import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import type { Reply } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import type { Cluster } from '../cluster/cluster.ts';
import { refusalOf } from '../storage/trouble.ts';
import { MOVED, type Desk } from './desk.ts';
import { LeasedRoom } from './leased-room.ts';
import type { Services } from './services.ts';

const ROOM_TYPE = 'table';
/** A room that misses this many knocks in a row is taken for dead. */
const KNOCKS = { most: 3, ms: 1000 };
const ANSWER_MS = 7000;
const WATCH_MS = 1000;
const ATTEMPTS = 3;
const NO_ANSWER = refuse('The server process that has this table did not answer. Try again.', 'unavailable');

type Found = Reply<{ roomId: string }>;

/** Finds a table's room, in this process or another, and loads the table here if it has none. */
export class Rooms {
  private readonly services: Services;
  private readonly cluster: Cluster | undefined;
  private readonly name: string | undefined;
  private readonly here = new Map<string, LeasedRoom>();
  private readonly finding = new Map<string, Promise<Found>>();
  private readonly stopped = new AbortController();

  constructor(services: Services, cluster: Cluster | undefined, name: string | undefined) {
    this.services = services;
    this.cluster = cluster;
    this.name = name;
    matchMaker.defineRoomType(ROOM_TYPE, LeasedRoom);
    void this.watchLeases();
  }

  async ask<Question extends keyof Desk>(
    tableId: string,
    question: Question,
    ...args: Parameters<Desk[Question]>
  ): Promise<Awaited<ReturnType<Desk[Question]>>> {
    let answer: Reply | null = null;
    for (let attempt = 0; answer === null && attempt < ATTEMPTS; attempt += 1) {
      const found = await this.find(tableId);
      // A question that got no answer may have been acted on, so it is not put again.
      // The error quotes the arguments, so it is not logged.
      answer = found.ok
        ? await matchMaker
            .remoteRoomCall<LeasedRoom, 'ask'>(found.roomId, 'ask', [question, args], ANSWER_MS)
            .catch(() => NO_ANSWER)
        : found;
    }
    return (answer ?? MOVED) as Awaited<ReturnType<Desk[Question]>>;
  }

  stop(): void {
    this.stopped.abort();
  }

  /** Callers who come together share one search, so that a table is loaded once. */
  private find(tableId: string): Promise<Found> {
    const search =
      this.finding.get(tableId) ??
      (this.cluster ? this.findAnywhere(tableId, this.cluster) : this.findHere(tableId)).finally(() =>
        this.finding.delete(tableId),
      );
    this.finding.set(tableId, search);
    return search;
  }

  private async findHere(tableId: string): Promise<Found> {
    const room = this.here.get(tableId);
    return room?.isOpen() ? { ok: true, roomId: room.roomId } : ((await this.load(tableId)) ?? MOVED);
  }

  /** The lease is read afresh each time, since another process may have taken the table meanwhile. */
  private async findAnywhere(tableId: string, cluster: Cluster): Promise<Found> {
    const { store, logger } = this.services;
    for (let [silent, knocks]: [string | null, number] = [null, 0]; ;) {
      const [holder] = await store.holdersOf([tableId]);
      if (!holder) return refuse('This table has been deleted.', 'not-allowed');
      const { room, epoch } = holder;
      const answer = room === null ? false : await this.knock(room);
      if (room !== null && answer) return { ok: true, roomId: room };
      if (answer === undefined) {
        // Silence says nothing about the other process while this one is cut off.
        const trouble = await cluster.check();
        if (trouble) return refusalOf(trouble);
        [silent, knocks] = [room, room === silent ? knocks + 1 : 1];
        if (knocks < KNOCKS.most) continue;
      }
      const loaded = await this.load(tableId, epoch);
      if (loaded?.ok && answer === undefined)
        logger.warn({ table: tableId }, 'Took over a table whose process did not answer');
      if (loaded) return loaded;
    }
  }

  private knock(roomId: string): Promise<boolean | undefined> {
    return matchMaker
      .remoteRoomCall<LeasedRoom, 'isOpen'>(roomId, 'isOpen', [], KNOCKS.ms)
      .catch(() => undefined);
  }

  /**
   * With an epoch, it returns nothing if somebody else has taken the lease since.
   * The room disposes of itself when its last client has gone, which unloads the table.
   */
  private async load(tableId: string, epoch?: number): Promise<Found | undefined> {
    const { store, logger } = this.services;
    const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, {});
    const { roomId } = listing;
    const room = matchMaker.getLocalRoomById(roomId) as LeasedRoom;
    room.onDisposed = async () => {
      if (this.here.get(tableId) === room) this.here.delete(tableId);
      // Without this, the next process to want the table would first have to knock in vain.
      if (this.cluster)
        await store
          .release(tableId, roomId)
          .catch((error: unknown) => logger.warn({ err: error, table: tableId }, 'A lease was not released'));
    };
    // The SDK puts this id in the socket's path.
    const address = { ...listing, processId: this.name || listing.processId };
    const opened = await room.open(tableId, address, this.services, () =>
      epoch === undefined ? store.load(tableId) : store.takeOver({ tableId, epoch }, roomId),
    );
    if (!opened?.ok) return opened;
    this.here.get(tableId)?.close();
    this.here.set(tableId, room);
    return { ok: true, roomId };
  }

  /**
   * A room that lost its lease while paused or cut off, or to `stakeout reissue`, would otherwise keep its
   * clients until one of them wrote.
   */
  private async watchLeases(): Promise<void> {
    const { signal } = this.stopped;
    while (await sleep(WATCH_MS, true, { signal }).catch(() => false)) {
      const rooms = [...this.here];
      if (rooms.length === 0) continue;
      const epochs = await this.services.store
        .epochsOf(rooms.map(([tableId]) => tableId))
        .catch(() => undefined);
      for (const [tableId, room] of rooms) {
        if (!epochs || epochs.get(tableId) === room.epoch || !room.isOpen()) continue;
        this.services.logger.warn({ table: tableId }, 'Another process has taken a table over');
        room.close();
      }
    }
  }
}
