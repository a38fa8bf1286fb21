import type { CloseCode, IRoomCache } from '@colyseus/core';
import type { Reply } from '@stakeout/protocol';
import { must, refuse, type Result } from '@stakeout/rules/core';
import type { Loaded } from '../storage/store.ts';
import { refusalFor } from '../storage/trouble.ts';
import { Desk } from './desk.ts';
import type { Services } from './services.ts';
import { TableRoom } from './table-room.ts';

/** Colyseus has no public way to cancel a reservation. */
interface Reservations {
  readonly _reservedSeats: Record<string, unknown>;
  readonly _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  _autoDisposeTimeout: NodeJS.Timeout | undefined;
}

/** A table's room, with its desk. Other processes call `isOpen` and `ask`. */
export class LeasedRoom extends TableRoom {
  /** Run when the room has stopped writing. */
  onDisposed: (() => Promise<void>) | undefined;
  /** Of its lease, once it has one. */
  epoch: number | undefined;
  private readonly desk = Promise.withResolvers<Result<{ desk: Desk }> | undefined>();
  private report: ((error: unknown) => Reply) | undefined;
  private isClosed = false;

  /** A room exists before its lease is taken, so that it answers from the moment that the lease names it. */
  async open(
    tableId: string,
    listing: IRoomCache,
    services: Services,
    load: () => Promise<Result<Loaded> | undefined>,
  ): Promise<Reply | undefined> {
    this.report = (error) => {
      services.logger.error({ err: error, table: tableId }, 'A request to a table failed');
      return refusalFor(error);
    };
    let opened: Result<{ desk: Desk }> | undefined;
    try {
      const loaded = await load();
      opened = loaded?.ok ? await this.furnish(loaded, listing, services) : loaded;
      return opened;
    } finally {
      this.desk.resolve(opened);
      if (!opened?.ok) this.close();
    }
  }

  isOpen(): boolean {
    return !this.isClosed;
  }

  /** Null means that the room has closed, and did nothing. */
  async ask(question: keyof Desk, args: unknown[]): Promise<Reply | null> {
    const opened = await this.desk.promise;
    if (opened && !opened.ok) return opened;
    if (!opened || this.isClosed) return null;
    try {
      return await (Reflect.apply(opened.desk[question], opened.desk, args) as Promise<Reply> | Reply);
    } catch (error) {
      return must(this.report)(error);
    }
  }

  /** Colyseus would let an unused reservation into a closed room, and hold up a shutdown until it expired. */
  override disconnect(code?: CloseCode): Promise<unknown> {
    this.isClosed = true;
    const inner = this as unknown as Reservations;
    for (const id of Object.keys(inner._reservedSeats)) {
      if (!this.hasReservedSeat(id)) continue;
      clearTimeout(inner._reservedSeatTimeouts[id]);
      delete inner._reservedSeats[id];
    }
    clearTimeout(inner._autoDisposeTimeout);
    inner._autoDisposeTimeout = undefined;
    return super.disconnect(code);
  }

  override async onDispose(): Promise<void> {
    this.isClosed = true;
    await super.onDispose();
    await this.onDisposed?.();
  }

  private async furnish(
    loaded: Loaded,
    listing: IRoomCache,
    services: Services,
  ): Promise<Result<{ desk: Desk }>> {
    const game = services.findGame(loaded.state.game);
    if (!game) return refuse('This table plays a game that this server does not have.');
    this.epoch = loaded.lease.epoch;
    this.host(game, loaded, services, () => (this.isClosed = true));
    if (loaded.skippedDamagedSnapshot) {
      services.logger.warn({ table: loaded.lease.tableId }, 'Skipped a damaged snapshot');
      await this.table.reportRecovery();
    }
    return { ok: true, desk: new Desk(this, listing, loaded.lease, services.store) };
  }
}
