import { matchMaker, type IRoomCache } from '@colyseus/core';
import {
  diff,
  findSeat,
  marksBetween,
  openTable,
  sitDown,
  type Newcomer,
  type Seat,
  type SeatId,
} from '@stakeout/engine/table';
import type { Admission, Invitation, NewTable, Reply, SeatPass } from '@stakeout/protocol';
import { refuse, sortBy, type Result } from '@stakeout/rules/core';
import type { LiveTable } from './live-table.ts';
import type { Services } from './services.ts';
import { TableRoom } from './table-room.ts';
import { hashSecret, newInvite, newSecret, randomCode } from './tokens.ts';

interface Hosted {
  readonly table: LiveTable;
  readonly room: TableRoom;
  readonly listing: IRoomCache;
}
type Opened = Result<Hosted>;

export interface Admitted extends Hosted {
  readonly seat: SeatId;
  readonly person: Seat;
}

const ROOM_TYPE = 'table';
const NO_SUCH_INVITE = refuse(
  'This invite does not lead to a table. Check the link, or ask the host for it again.',
  'not-allowed',
);
const NO_SUCH_SEAT = refuse(
  'This seat is not at a table on this server. Ask the host for an invite.',
  'not-allowed',
);

/** The front desk: makes tables, checks invites and seats, and loads a table into a room when it is wanted. */
export class Tables {
  private readonly services: Services;
  private readonly loaded = new Map<string, Promise<Opened>>();

  constructor(services: Services) {
    this.services = services;
    matchMaker.defineRoomType(ROOM_TYPE, TableRoom);
  }

  async create({ game: gameId, setup, name, role, gmSeatOpen = false }: NewTable): Promise<Reply<SeatPass>> {
    const { findGame, store, now, chanceFor } = this.services;
    const game = findGame(gameId);
    if (!game) return refuse('This server has no such game.', 'malformed');
    const blank = openTable(game, setup, gmSeatOpen);
    if (!blank.ok) return blank;
    const [tableId, token, at] = [randomCode(12), newSecret(), now()];
    const seat = chanceFor(tableId).newId('seat');
    const seated = sitDown(blank.state, seat, { name, role }, at);
    if (!seated.ok) return seated;
    const { state, lines } = seated;
    await store.createTable(tableId, newInvite(), blank.state, at, {
      seq: 1,
      at,
      command: { type: 'sit-down', name, role },
      dice: [],
      lines,
      state,
      patch: diff(blank.state, state),
      marks: marksBetween(game, undefined, state.world),
      newSeat: { seat, tokenHash: hashSecret(token) },
    });
    return { ok: true, tableId, token };
  }

  async readInvite(invite: string): Promise<Reply<Invitation>> {
    const opened = await this.openByInvite(invite);
    if (!opened.ok) return opened;
    const { game, gmSeatOpen, seats } = opened.table.state;
    const people = sortBy(Object.values(seats), ({ order }) => order).map(({ name, role, isHost }) => ({
      name,
      role,
      isHost,
    }));
    return { ok: true, tableId: opened.table.id, game, gmSeatOpen, people };
  }

  async acceptInvite(invite: string, newcomer: Newcomer): Promise<Reply<SeatPass>> {
    const opened = await this.openByInvite(invite);
    if (!opened.ok) return opened;
    const token = newSecret();
    const reply = await opened.table.addSeat(newcomer, hashSecret(token));
    return reply.ok ? { ok: true, tableId: opened.table.id, token } : reply;
  }

  /** Who holds this pass, with their table loaded. */
  async admit({ tableId, token }: SeatPass): Promise<Result<Admitted>> {
    const seat = await this.services.store.findSeat(tableId, hashSecret(token));
    if (!seat) return NO_SUCH_SEAT;
    const opened = await this.open(tableId);
    if (!opened.ok) return opened;
    const person = findSeat(opened.table.state, seat);
    return person
      ? { ...opened, seat, person }
      : refuse('The host has removed you from this table.', 'not-allowed');
  }

  async reserveSeat({ viewAs, ...pass }: SeatPass): Promise<Reply<Omit<Admission, 'publicUrl'>>> {
    const opened = await this.admit(pass);
    if (!opened.ok) return opened;
    const { seat, person } = opened;
    if (viewAs !== undefined && (person.role !== 'gm' || !findSeat(opened.table.state, viewAs))) {
      return refuse('Only the GM can view the table as someone at it.', 'not-allowed');
    }
    const auth = viewAs === undefined ? { seat } : { seat: viewAs, watchedBy: seat };
    const reservation = await matchMaker.reserveSeatFor(opened.listing, {}, auth);
    return { ok: true, reservation, invite: person.isHost ? opened.table.invite : null };
  }

  private async openByInvite(invite: string): Promise<Opened> {
    const tableId = await this.services.store.findByInvite(invite);
    return tableId ? this.open(tableId) : NO_SUCH_INVITE;
  }

  private open(tableId: string): Promise<Opened> {
    const known = this.loaded.get(tableId);
    if (known) return known;
    const forget = (): void => void (this.loaded.get(tableId) === opening && this.loaded.delete(tableId));
    const opening = this.load(tableId, forget);
    this.loaded.set(tableId, opening);
    opening.then(({ ok }) => ok || forget(), forget);
    return opening;
  }

  /** The room disposes of itself when its last client has gone, which unloads the table. */
  private async load(tableId: string, onClosed: () => void): Promise<Opened> {
    const loaded = await this.services.store.load(tableId);
    if (!loaded.ok) return loaded;
    const game = this.services.findGame(loaded.state.game);
    if (!game) return refuse('This table plays a game that this server does not have.');
    const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, {});
    const room = matchMaker.getLocalRoomById(listing.roomId) as TableRoom;
    room.host(game, loaded, this.services, onClosed);
    if (loaded.skippedDamagedSnapshot) {
      this.services.logger.warn({ table: tableId }, 'Skipped a damaged snapshot');
      await room.table.reportRecovery();
    }
    return { ok: true, table: room.table, room, listing };
  }
}
