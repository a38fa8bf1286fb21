import {
  diff,
  marksBetween,
  openTable,
  sitDown,
  type Newcomer,
  type Seat,
  type SeatId,
} from '@stakeout/engine/table';
import type { Admission, Invitation, NewTable, Reply, SeatPass } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import type { Rooms } from './rooms.ts';
import type { Services } from './services.ts';
import { hashSecret, newInvite, newSecret, randomCode } from './tokens.ts';

export interface Admitted {
  readonly tableId: string;
  readonly seat: SeatId;
  readonly person: Seat;
}

const NO_SUCH_INVITE = refuse(
  'This invite does not lead to a table. Check the link, or ask the host for it again.',
  'not-allowed',
);
const NO_SUCH_SEAT = refuse(
  'This link was replaced, or was not copied whole. Ask the host for a new link.',
  'not-allowed',
);
const NO_SUCH_TABLE = refuse(
  'This table was deleted, or is not on this server. If it has moved, ask the host for a new link.',
  'not-allowed',
);

/** The front door: makes tables, and checks invites and seats. */
export class Tables {
  private readonly services: Services;
  private readonly rooms: Rooms;

  constructor(services: Services, rooms: Rooms) {
    this.services = services;
    this.rooms = rooms;
  }

  async create({ game: gameId, setup, name, role, gmSeatOpen = false }: NewTable): Promise<Reply<SeatPass>> {
    const { findGame, store, now, chanceFor } = this.services;
    const game = findGame(gameId);
    if (!game) return refuse('This server has no such game.', 'malformed');
    const blank = (await store.quotaProblem({ tables: 1, bytes: 0 })) ?? openTable(game, setup, gmSeatOpen);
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
    const tableId = await this.services.store.findByInvite(invite);
    return tableId ? this.rooms.ask(tableId, 'invitation') : NO_SUCH_INVITE;
  }

  async acceptInvite(invite: string, newcomer: Newcomer): Promise<Reply<SeatPass>> {
    const tableId = await this.services.store.findByInvite(invite);
    if (!tableId) return NO_SUCH_INVITE;
    const token = newSecret();
    const reply = await this.rooms.ask(tableId, 'addSeat', newcomer, hashSecret(token));
    return reply.ok ? { ok: true, tableId, token } : reply;
  }

  /** Who holds this pass. */
  async admit({ tableId, token }: SeatPass): Promise<Reply<Admitted>> {
    const seat = await this.services.store.findSeat(tableId, hashSecret(token));
    if (!seat) return NO_SUCH_SEAT;
    const found = await this.rooms.ask(tableId, 'whoIs', seat);
    return found.ok ? { ...found, tableId, seat } : found;
  }

  async reserveSeat({ tableId, token, viewAs }: SeatPass): Promise<Reply<Omit<Admission, 'publicUrl'>>> {
    const seat = await this.services.store.findSeat(tableId, hashSecret(token));
    if (seat) return this.rooms.ask(tableId, 'reserve', seat, viewAs ?? null);
    return (await this.services.store.epochsOf([tableId])).has(tableId) ? NO_SUCH_SEAT : NO_SUCH_TABLE;
  }
}
