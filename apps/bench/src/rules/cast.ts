import type { Section9State } from '@stakeout/engine/section9';
import type { TableState } from '@stakeout/engine/table';
import { range } from '@stakeout/rules/core';

/** Before a Section 9 scene begins, gives each NPC nine doubles. */
export function withTenfoldCast(state: TableState): TableState {
  const game = state.world as Section9State;
  const { figures, round } = game.world;
  const cast = Object.values(figures).filter(({ kind }) => kind === 'npc');
  if (round > 0 || cast.some(({ id }) => id.startsWith('double-'))) return state;
  const doubles = cast.flatMap((npc) => range(1, 9).map((n) => ({ ...npc, id: `double-${n}-${npc.id}` })));
  const all = { ...figures, ...Object.fromEntries(doubles.map((each) => [each.id, each])) };
  return { ...state, world: { ...game, world: { ...game.world, figures: all } } };
}
