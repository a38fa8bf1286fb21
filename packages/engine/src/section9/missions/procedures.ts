import { must, type Procedure } from '@stakeout/rules/core';
import {
  agents,
  award,
  conflictOf,
  figureOf,
  heal,
  isDead,
  meditate,
  narrate,
  onlyTo,
  passGadgetTime,
  reflect,
  type Care,
  type FigureId,
  type Section9Event,
  type WorldPlay,
} from '@stakeout/rules/section9';
import { layOut, type Layout } from '../staging.ts';

export type Doing =
  /** With nobody named, it is for everyone. */
  | { readonly does: 'tell'; readonly event: Section9Event; readonly to: readonly FigureId[] | null }
  | { readonly does: 'lay-out'; readonly layout: Layout }
  | { readonly does: 'pass-time'; readonly minutes: number }
  | { readonly does: 'heal'; readonly agent: FigureId; readonly care: Care }
  | { readonly does: 'meditate'; readonly agent: FigureId; readonly from: 0 | 1 }
  | { readonly does: 'reflect'; readonly agent: FigureId }
  | { readonly does: 'top-up' };

export type MissionCall = { readonly name: 'mission' } & Doing;

export function* performMission(play: WorldPlay, call: MissionCall): Procedure {
  switch (call.does) {
    case 'tell':
      return narrate(play, (eye) => (call.to === null || onlyTo(...call.to)(eye) ? call.event : undefined));
    case 'lay-out':
      return yield* layOut(play, call.layout);
    case 'pass-time':
      return passGadgetTime(play, call.minutes);
    case 'heal':
      return yield* heal(play, call.agent, call.care);
    case 'meditate': {
      const synthesis = must(conflictOf(play.world, figureOf(play.world, call.agent)));
      return meditate(play, call.agent, synthesis, call.from);
    }
    case 'reflect':
      return yield* reflect(play, call.agent);
    case 'top-up':
      for (const { id, whispers } of agents(play.world).filter((agent) => !isDead(agent))) {
        const short = play.world.house.startingWhispers - whispers;
        if (short > 0) award(play, id, short);
      }
      return undefined;
  }
}
