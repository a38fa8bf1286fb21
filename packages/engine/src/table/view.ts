import { must } from '@stakeout/rules/core';
import {
  viewAccessories,
  viewHandouts,
  type AccessoryFacts,
  type HandoutView,
} from './accessories/accessories.ts';
import type { Game, Role, SeatId } from './game.ts';
import type { Scene } from './scene.ts';
import { viewerAt, type Seat, type TableState } from './state.ts';
import { viewHistory, type HistoryView } from './history/undo.ts';

export interface SeatView {
  readonly name: string;
  readonly role: Role;
  readonly isHost: boolean;
  readonly order: number;
  readonly online: boolean;
}

export interface TableFacts extends AccessoryFacts {
  readonly game: string;
  readonly me: SeatId;
  readonly gmSeatOpen: boolean;
  readonly control: TableState['control'];
  readonly safety: TableState['safety'];
  /** The viewer's own standing answers. */
  readonly standing: Seat['standing'];
}

export interface TableView extends Scene {
  readonly table: TableFacts;
  readonly undo: HistoryView;
  readonly handouts: readonly HandoutView[];
  readonly seats: Readonly<Record<SeatId, SeatView>>;
}

/** A player acts for their own characters, the GM for anyone, and the host for someone absent. */
export function mayActFor(
  seat: SeatId,
  { role, isHost }: Pick<Seat, 'role' | 'isHost'>,
  holder: SeatId | undefined,
  isOnline: (seat: SeatId) => boolean,
): boolean {
  return holder === seat || role === 'gm' || (isHost && (holder === undefined || !isOnline(holder)));
}

const lastSeen = new WeakMap<TableState['seats'], TableView['seats']>();

/** The same record for as long as nobody comes, goes or changes. */
export function viewSeats(
  seats: TableState['seats'],
  isOnline: (seat: SeatId) => boolean,
): TableView['seats'] {
  const last = lastSeen.get(seats);
  if (last && Object.entries(last).every(([id, { online }]) => online === isOnline(id))) return last;
  const seen = Object.fromEntries(
    Object.entries(seats).map(([id, { name, role, isHost, order }]): [SeatId, SeatView] => [
      id,
      { name, role, isHost, order, online: isOnline(id) },
    ]),
  );
  lastSeen.set(seats, seen);
  return seen;
}

/** Every seat's view of one state. What they all see alike is worked out once. */
export function viewsOf(
  game: Game,
  state: TableState,
  isOnline: (seat: SeatId) => boolean,
): (seat: SeatId) => TableView {
  const seats = viewSeats(state.seats, isOnline);
  return (seat) => {
    const viewer = viewerAt(state, seat);
    const scene = game.view(state.world, viewer);
    const { bots, portraits, backdrop } = viewAccessories(game, state, scene);
    return {
      tokens: scene.tokens,
      turnOrder: scene.turnOrder,
      docs: scene.docs,
      handouts: viewHandouts(state, viewer),
      undo: viewHistory(state, viewer),
      table: {
        game: state.game,
        me: seat,
        gmSeatOpen: state.gmSeatOpen,
        control: state.control,
        safety: state.safety,
        standing: must(state.seats[seat], 'seat').standing,
        bots,
        portraits,
        backdrop,
      },
      seats,
    };
  };
}

export function viewTable(
  game: Game,
  state: TableState,
  seat: SeatId,
  isOnline: (seat: SeatId) => boolean,
): TableView {
  return viewsOf(game, state, isOnline)(seat);
}

/** Plays a seat beside people. It has that seat's view and nothing else. */
export interface Partner {
  readonly game: string;
  /** The seat's next command, why it cannot go on, or nothing if the table is not waiting on it. */
  readonly decide: (view: TableView) => { readonly type: string } | string | undefined;
  /** The least that lets the table carry on. */
  readonly pass: (view: TableView) => { readonly type: string } | undefined;
}
