import { refuse } from '@stakeout/rules/core';
import { z } from 'zod';
import type { Actor, Game } from '../game.ts';
import type { TableOutcome } from '../outcome.ts';
import type { TableState } from '../state.ts';
import { shownPictures, storedBackdrops } from './stored.ts';

export type Backdrop = z.infer<typeof storedBackdrops>;

const { map, width } = storedBackdrops.shape;

/** Each names its map, so that a slow upload cannot land behind the next one. */
export const backdropCommands = [
  z.strictObject({ type: z.literal('set-backdrop'), map, picture: shownPictures, width }),
  z.strictObject({ type: z.literal('size-backdrop'), map, width }),
  z.strictObject({ type: z.literal('clear-backdrop'), map }),
] as const;

export function viewBackdrop(game: Game, { backdrops, world }: TableState): Backdrop | null {
  const shown = game.mapOf?.(world);
  const backdrop = backdrops.find((stored) => stored.map === shown?.key);
  return shown && backdrop ? { ...backdrop, map: shown.title } : null;
}

export function applyBackdrop(
  game: Game,
  state: TableState,
  { role }: Actor,
  command: z.infer<(typeof backdropCommands)[number]>,
): TableOutcome {
  if (role !== 'gm') return refuse('Only the GM can do that.', 'not-allowed');
  const shown = game.mapOf?.(state.world);
  if (command.map !== shown?.title) return refuse('That map is not on the table.', 'not-now');
  const current = viewBackdrop(game, state);
  const picture = command.type === 'set-backdrop' ? command.picture : current?.picture;
  if (!picture) return refuse('This map has no picture.');
  const next = 'width' in command ? [{ map: shown.key, picture, width: command.width }] : [];
  const backdrops = [...state.backdrops.filter((other) => other.map !== shown.key), ...next];
  return { ok: true, state: { ...state, backdrops }, events: [] };
}
