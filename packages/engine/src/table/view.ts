import { must } from '@stakeout/rules/core';
import {
  viewAccessories,
  viewHandouts,
  type AccessoryFacts,
  type HandoutView,
} from './accessories/accessories.ts';
import type { Game, Role, Scene, SeatId } from './game.ts';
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

export function viewTable(
  game: Game,
  state: TableState,
  seat: SeatId,
  isOnline: (seat: SeatId) => boolean,
): TableView {
  const { standing } = must(state.seats[seat], 'seat');
  const seats = Object.entries(state.seats).map(([id, person]): [SeatId, SeatView] => [
    id,
    {
      name: person.name,
      role: person.role,
      isHost: person.isHost,
      order: person.order,
      online: isOnline(id),
    },
  ]);
  const viewer = viewerAt(state, seat);
  const scene = game.view(state.world, viewer);
  return {
    ...scene,
    handouts: viewHandouts(state, viewer),
    undo: viewHistory(state, viewer),
    table: {
      game: state.game,
      me: seat,
      gmSeatOpen: state.gmSeatOpen,
      control: state.control,
      safety: state.safety,
      standing,
      ...viewAccessories(game, state, scene),
    },
    seats: Object.fromEntries(seats),
  };
}
