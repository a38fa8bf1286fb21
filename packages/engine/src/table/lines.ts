import type { Addressed, Audience } from '@stakeout/rules/core';
import type { LooseRoll } from './chat/formula.ts';
import type { SeatId, Viewer } from './game.ts';
import { viewerAt, type TableState } from './state.ts';

export const FEEDS = ['log', 'chat'] as const;
export type Feed = (typeof FEEDS)[number];

export type ChatEvent =
  | {
      readonly type: 'message';
      readonly from?: SeatId;
      readonly name: string;
      readonly text: string;
      readonly whisperTo?: string;
      /** For words spoken in character: how they travelled, and anything that the reader should know of that. */
      readonly channel?: string;
      readonly note?: string;
      readonly secret?: boolean;
    }
  | {
      readonly type: 'dice';
      readonly from: SeatId;
      readonly name: string;
      /** All of it in words, to follow the name. */
      readonly text: string;
      readonly roll: LooseRoll;
      readonly label: string;
      readonly forGm: boolean;
    }
  | { readonly type: 'notice'; readonly text: string };

/** One event in one audience's stream. Each stream counts for itself, so no id hints at another's lines. */
export interface Line {
  readonly id: string;
  readonly feed: Feed;
  readonly stream: string;
  readonly at: number;
  readonly event: unknown;
}

function streamsFor(state: TableState, audience: Audience): readonly string[] {
  if (typeof audience === 'string') return [audience];
  if ('seats' in audience) return [...new Set(audience.seats)];
  const seats = Object.keys(state.seats).filter((seat) => {
    const { role, characters } = viewerAt(state, seat);
    const runsOneOf = (some: readonly string[] = []): boolean =>
      some.some((character) => characters.includes(character));
    if (role === 'gm') return false;
    return characters.length === 0
      ? audience.onlookers
      : runsOneOf(audience.characters ?? characters) && !runsOneOf(audience.unless);
  });
  return audience.gm ? [...seats, 'gm'] : seats;
}

export function streamsOf({ seat, role }: Pick<Viewer, 'seat' | 'role'>): string[] {
  return role === 'gm' ? ['everyone', 'gm', seat] : ['everyone', seat];
}

/** A line's id is its feed, its stream and its number there. */
export function addressOf(id: string): Pick<Line, 'feed' | 'stream'> {
  const [feed, stream = ''] = id.split('.');
  return { feed: feed as Feed, stream };
}

export function isGmOnly({ id }: Pick<Line, 'id'>): boolean {
  return id.includes('.gm.');
}

export function post(
  state: TableState,
  feed: Feed,
  events: readonly Addressed<unknown>[],
  at: number,
): { state: TableState; lines: Line[] } {
  if (events.length === 0) return { state, lines: [] };
  const lineCounts = { ...state.lineCounts };
  const lines = events.flatMap(({ audience, event }) =>
    streamsFor(state, audience).map((stream): Line => {
      const counter = `${feed}.${stream}`;
      const count = (lineCounts[counter] ?? 0) + 1;
      lineCounts[counter] = count;
      return { id: `${counter}.${count}`, feed, stream, at, event };
    }),
  );
  return { state: { ...state, lineCounts }, lines };
}
