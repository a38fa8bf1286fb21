import type { Procedure } from '@stakeout/rules/core';
import {
  change,
  changeSynthesis,
  compel,
  endCrisis,
  figureOf,
  newSynthesis,
  resolveConflict,
  rewardSetback,
  setSetback,
  takeOwnTest,
  type WorldPlay,
} from '@stakeout/rules/section9';
import type { PsycheCommand } from './commands.ts';

export type PsycheCall = { readonly name: 'psyche'; readonly command: PsycheCommand };

export function* performPsyche(play: WorldPlay, { command }: PsycheCall): Procedure {
  const { id, synthesis, assets } = figureOf(play.world, command.figure);
  switch (command.type) {
    case 'roll-test':
      return void (yield* takeOwnTest(play, command));
    case 'compel':
      return yield* compel(play, command);
    case 'lift-compel':
      return changeSynthesis(play, id, { compel: null });

    case 'end-crisis':
      return endCrisis(play, id);
    case 'resolve-conflict':
      return resolveConflict(play, id, command.resolution);
    case 'set-gauge': {
      const { type: _type, figure: _figure, ...gauge } = command;
      return change(play, id, { synthesis: { ...(synthesis ?? newSynthesis('', '')), ...gauge } });
    }
    case 'set-setback':
      return setSetback(play, id, command.index, command.setback);
    case 'reward-setback':
      return rewardSetback(play, id, command.index);
    case 'restore-assets':
      return change(play, id, { assets: { ...assets, lost: [] } });
  }
}
