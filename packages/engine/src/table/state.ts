import { lookUpOwn, memoize, must } from '@stakeout/rules/core';
import type { Accessories } from './accessories/stored.ts';
import type { Role, SeatId, Viewer } from './game.ts';
import type { History } from './history/steps.ts';

/** The version of everything that a table saves, machine state names included. */
export const SAVE_FORMAT = 1;

export const MOST_SEATS = 24;

export interface Seat {
  readonly name: string;
  readonly role: Role;
  readonly isHost: boolean;
  readonly order: number;
  /** Standing answers, by topic, where they differ from the game's defaults. */
  readonly standing: Readonly<Record<string, string>>;
  /** A bot plays it: in a seat of its own, or in that of a person who is away. */
  readonly bot?: 'partner' | 'stand-in';
}

/** A Line is left out of the story altogether, and a Veil happens off the page. */
export const BOUNDARIES = { line: 'Line', veil: 'Veil' } as const;

export interface Safety {
  readonly paused: boolean;
  readonly boundaries: readonly { readonly kind: keyof typeof BOUNDARIES; readonly text: string }[];
}

/** Seats, control and line counts live outside the game's world, and carry on while it is paused. */
export interface TableState<World = unknown> extends Accessories {
  readonly game: string;
  /** Whether someone with the invite may sit down as GM. */
  readonly gmSeatOpen: boolean;
  readonly seats: Readonly<Record<SeatId, Seat>>;
  readonly control: Readonly<Record<string, SeatId>>;
  readonly lineCounts: Readonly<Record<string, number>>;
  readonly safety: Safety;
  readonly history: History;
  readonly world: World;
}

export function findSeat({ seats }: TableState, id: SeatId): Seat | undefined {
  return lookUpOwn(seats, id);
}

const charactersBySeat = memoize((control: TableState['control']) =>
  Map.groupBy(Object.keys(control), (character) => control[character]),
);

export function viewerAt({ seats, control }: TableState, seat: SeatId): Viewer {
  return {
    seat,
    role: must(seats[seat], 'seat').role,
    characters: charactersBySeat(control).get(seat) ?? [],
  };
}

export function gmOf({ seats }: Pick<TableState, 'seats'>): SeatId | undefined {
  return Object.keys(seats).find((id) => seats[id]?.role === 'gm');
}
