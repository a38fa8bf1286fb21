import type { Procedure } from '@stakeout/rules/core';
import {
  bringOn,
  planNpcOrder,
  planTest,
  recast,
  settle,
  takeOff,
  type BoardPlay,
  type CalledTest,
  type CastMember,
  type Humanity,
  type Model,
  type ModelId,
  type NpcOrder,
} from '@stakeout/rules/department';

export type SessionCall =
  | { readonly name: 'bring-on'; readonly model: Model; readonly humanity: Humanity }
  | { readonly name: 'take-off'; readonly npc: ModelId }
  | { readonly name: 'recast'; readonly member: CastMember }
  | { readonly name: 'npc-orders'; readonly npcs: readonly ModelId[]; readonly order: NpcOrder }
  | { readonly name: 'roll-test'; readonly test: CalledTest; readonly extraDice: number };

export function* performForSession(play: BoardPlay, call: SessionCall): Procedure {
  switch (call.name) {
    case 'bring-on':
      return yield* bringOn(play, call.model, call.humanity);
    case 'take-off':
      return takeOff(play, call.npc);
    case 'recast':
      return recast(play, call.member);
    case 'npc-orders':
      for (const npc of call.npcs) {
        const plan = planNpcOrder(play.world, npc, call.order);
        if (plan.ok) yield* plan.resolve(play, { extraDice: 0, runDice: 0 });
        yield* settle(play);
      }
      return undefined;
    case 'roll-test': {
      const plan = planTest(play.world, call.test);
      return plan.ok ? yield* plan.resolve(play, { extraDice: call.extraDice, runDice: 0 }) : undefined;
    }
  }
}
