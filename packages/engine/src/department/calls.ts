import type { Play, Procedure } from '@stakeout/rules/core';
import {
  activate,
  announce,
  applyOverride,
  beginRound,
  beginTurn,
  change,
  declassify,
  endMission,
  endOfTurn,
  endTurn,
  hide,
  makeRoom,
  planSceneOrder,
  proposeWithdrawal,
  reveal,
  rollInitiative,
  settle,
  setUpMission,
  withMission,
  type Board,
  type DepartmentEvent,
  type DeploymentOrder,
  type Ending,
  type ModelId,
  type Order,
  type Override,
} from '@stakeout/rules/department';
import type { Point } from '@stakeout/rules/geometry';
import { performForSession, type SessionCall } from './rpg/calls.ts';

/** A procedure's name and arguments: all that has to be saved to run it again. */
export type Call =
  | { readonly name: 'set-up'; readonly order: DeploymentOrder }
  | { readonly name: 'close-turn'; readonly officer: ModelId }
  | { readonly name: 'deploy'; readonly officer: ModelId; readonly at: Point }
  | { readonly name: 'refresh-fate'; readonly round: number }
  | { readonly name: 'activate'; readonly suspect: ModelId }
  | { readonly name: 'initiative'; readonly round: number }
  | { readonly name: 'begin-turn'; readonly officer: ModelId }
  | { readonly name: 'end-turn' }
  | { readonly name: 'order'; readonly order: Order }
  | { readonly name: 'withdraw'; readonly officer: ModelId; readonly consult: readonly ModelId[] }
  | { readonly name: 'gm-move'; readonly model: ModelId; readonly to: Point }
  | { readonly name: 'gm-hide'; readonly model: ModelId; readonly hidden: boolean }
  | { readonly name: 'end-mission'; readonly ending: Ending; readonly holdsSecrets: boolean }
  | { readonly name: 'gm-override'; readonly override: Override }
  | { readonly name: 'declassify' }
  | SessionCall;

export function* perform(bare: Play<Board, DepartmentEvent>, call: Call): Procedure {
  const play = withMission(bare);
  switch (call.name) {
    case 'set-up':
      return yield* setUpMission(play, call.order);
    case 'close-turn':
      yield* endOfTurn(play, call.officer);
      return yield* settle(play);
    case 'deploy':
      change(play, call.officer, { at: call.at });
      return makeRoom(play);
    case 'refresh-fate':
      yield* beginRound(play, call.round);
      // Nothing is triggered during deployment, wherever the GM has put people.
      return yield* settle(play);
    case 'activate':
      return yield* activate(play, call.suspect);
    case 'initiative':
      return yield* rollInitiative(play, call.round);
    case 'begin-turn':
      yield* beginTurn(play, call.officer);
      return yield* settle(play);
    case 'end-turn':
      return endTurn(play);
    case 'order': {
      // Only a changed rule can refuse an order that was accepted; the order is then dropped.
      const plan = planSceneOrder(play.world, call.order);
      if (plan.ok)
        yield* plan.resolve(play, { extraDice: call.order.extraDice ?? 0, runDice: call.order.runDice ?? 0 });
      return yield* settle(play);
    }
    case 'withdraw':
      return yield* proposeWithdrawal(play, call.officer, call.consult);
    case 'gm-move':
      change(play, call.model, { at: call.to });
      announce(play, call.model, 'is moved by the GM.');
      return play.world.turn ? yield* settle(play) : undefined;
    case 'gm-hide':
      return call.hidden ? hide(play, call.model) : reveal(play, call.model, 'is revealed by the GM.');
    case 'gm-override':
      return applyOverride(play, call.override);
    case 'end-mission':
      yield* endMission(play, call.ending);
      return call.holdsSecrets ? undefined : declassify(play);
    case 'declassify':
      play.emit('everyone', { type: 'heading', text: 'The GM declassifies the mission' });
      return declassify(play);
    default:
      return yield* performForSession(play, call);
  }
}
