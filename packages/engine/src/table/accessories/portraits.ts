import { refuse } from '@stakeout/rules/core';
import { z } from 'zod';
import { shortId } from '../commands.ts';
import type { Actor, Game } from '../game.ts';
import type { TableOutcome } from '../outcome.ts';
import type { Scene } from '../scene.ts';
import type { TableState } from '../state.ts';
import { shownPictures } from './stored.ts';

export const portraitCommand = z.strictObject({
  type: z.literal('set-portrait'),
  of: shortId,
  picture: shownPictures.nullable(),
});

/** Every character, and whoever else has a token in that view. */
function inView(game: Game, { world }: TableState, { tokens }: Scene): Set<string> {
  return new Set([...game.characters(world), ...Object.keys(tokens)]);
}

export function viewPortraits(game: Game, state: TableState, scene: Scene): TableState['portraits'] {
  const portraits = Object.entries(state.portraits);
  if (portraits.length === 0) return state.portraits;
  const seen = inView(game, state, scene);
  return Object.fromEntries(portraits.filter(([id]) => seen.has(id)));
}

export function setPortrait(
  game: Game,
  state: TableState,
  actor: Actor,
  { of, picture }: z.infer<typeof portraitCommand>,
): TableOutcome {
  if (!inView(game, state, game.view(state.world, actor)).has(of))
    return refuse('That character is not in this game.');
  if (actor.role !== 'gm' && !(game.characters(state.world).includes(of) && actor.mayActFor(of)))
    return refuse('Only its player or the GM can change that portrait.', 'not-allowed');
  const { [of]: _old, ...others } = state.portraits;
  return {
    ok: true,
    state: { ...state, portraits: picture ? { ...others, [of]: picture.id } : others },
    events: [],
  };
}
