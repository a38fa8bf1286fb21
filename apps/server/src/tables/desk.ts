import { matchMaker, type IRoomCache } from '@colyseus/core';
import { findSeat, viewTable, type Newcomer, type Seat, type SeatId } from '@stakeout/engine/table';
import type { Admission, Invitation, Reply } from '@stakeout/protocol';
import { refuse, sortBy } from '@stakeout/rules/core';
import type { Lease, Store } from '../storage/store.ts';
import type { TableRoom } from './table-room.ts';

const HOST_ONLY = refuse('Only the host can do that.', 'not-allowed');
export const NO_SUCH_PICTURE = refuse('There is no such picture.', 'not-allowed');
export const MOVED = refuse('This table is moving to another server process. Try again.', 'unavailable');

/** All that a route may ask of a loaded table. The asker may be another process, so only JSON goes in and out. */
export class Desk {
  readonly #room: TableRoom;
  readonly #listing: IRoomCache;
  readonly #lease: Lease;
  readonly #store: Store;

  constructor(room: TableRoom, listing: IRoomCache, lease: Lease, store: Store) {
    this.#room = room;
    this.#listing = listing;
    this.#lease = lease;
    this.#store = store;
  }

  invitation(): Reply<Invitation> {
    const { game, gmSeatOpen, seats } = this.#room.table.state;
    const people = sortBy(Object.values(seats), ({ order }) => order).map(({ name, role, isHost }) => ({
      name,
      role,
      isHost,
    }));
    return { ok: true, tableId: this.#lease.tableId, game, gmSeatOpen, people };
  }

  addSeat(newcomer: Newcomer, tokenHash: string): Promise<Reply> {
    return this.#room.table.addSeat(newcomer, tokenHash);
  }

  whoIs(seat: SeatId): Reply<{ person: Seat }> {
    const person = findSeat(this.#room.table.state, seat);
    return person ? { ok: true, person } : refuse('The host has removed you from this table.', 'not-allowed');
  }

  async reserve(seat: SeatId, viewAs: SeatId | null): Promise<Reply<Omit<Admission, 'publicUrl'>>> {
    const found = this.whoIs(seat);
    if (!found.ok) return found;
    const { role, isHost } = found.person;
    if (viewAs !== null && (role !== 'gm' || !this.whoIs(viewAs).ok))
      return refuse('Only the GM can view the table as someone at it.', 'not-allowed');
    const issued = this.#room.ticketFor(seat, viewAs);
    if (!issued.ok) return issued;
    const reservation = await matchMaker.reserveSeatFor(this.#listing, {}, issued.ticket);
    return { ok: true, reservation, invite: isHost ? this.#room.table.invite : null };
  }

  /** It must be in the seat's view, or in a replay that they were sent. */
  maySee(seat: SeatId, picture: string): Reply {
    const { archive, game, state } = this.#room.table;
    const isShown =
      archive.hasShown(seat, picture) ||
      JSON.stringify(viewTable(game, state, seat, () => false)).includes(picture);
    return isShown ? { ok: true } : NO_SUCH_PICTURE;
  }

  /** Says how far the export is to go. */
  async announceExport(seat: SeatId): Promise<Reply<{ game: string; seq: number }>> {
    const found = this.whoIs(seat);
    if (!found.ok) return found;
    const [{ table }, { name, role, isHost }] = [this.#room, found.person];
    if (!isHost && role !== 'gm')
      return refuse('Only the host or the GM can export the table.', 'not-allowed');
    const told = await table.announce(
      `${name} exported the table, with every secret and whisper in it.`,
      'export',
    );
    return told.ok ? { ok: true, game: table.game.id, seq: table.seq } : told;
  }

  /** The link would let the host read that seat's secrets, so everyone is told. */
  async reissue(by: SeatId, seat: SeatId, tokenHash: string): Promise<Reply> {
    const [{ table }, host] = [this.#room, this.#host(by)];
    if (!host) return HOST_ONLY;
    const owner = findSeat(table.state, seat);
    if (!owner || owner.isHost) return refuse('Pick somebody else at the table.');
    const told = await table.announce(
      `${host.name} made a new link for ${owner.name}’s seat. The old one no longer works.`,
      'reissue',
    );
    if (!told.ok) return told;
    if (!(await this.#store.setToken(table.id, seat, tokenHash, this.#lease.epoch))) return MOVED;
    this.#room.dismiss(seat);
    return { ok: true };
  }

  async replaceInvite(by: SeatId, invite: string): Promise<Reply> {
    if (!this.#host(by)) return HOST_ONLY;
    const { table } = this.#room;
    return table.enqueue(async () => {
      if (!(await this.#store.setInvite(this.#lease, invite))) return MOVED;
      table.invite = invite;
      this.#room.showInvite();
      return { ok: true };
    });
  }

  async delete(by: SeatId): Promise<Reply> {
    if (!this.#host(by)) return HOST_ONLY;
    const { tableId, epoch } = this.#lease;
    const isDeleted = await this.#room.table.enqueue(() => this.#store.deleteTable(tableId, epoch));
    this.#room.close();
    return isDeleted ? { ok: true } : MOVED;
  }

  #host(seat: SeatId): Seat | undefined {
    const person = findSeat(this.#room.table.state, seat);
    return person?.isHost ? person : undefined;
  }
}
