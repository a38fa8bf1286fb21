import type { Procedure } from '@stakeout/rules/core';
import {
  beginRound,
  beginTurn,
  change,
  endRound,
  endScene,
  endTurn,
  figureOf,
  joinInitiative,
  knownWorld,
  planPaidOrder,
  rollInitiative,
  settle,
  spend,
  takeCalledTest,
  useAccess,
  utter,
  type CalledTest,
  type Cost,
  type Exploit,
  type FigureId,
  type Order,
  type Utterance,
  type WorldPlay,
} from '@stakeout/rules/section9';
import type { GmEdit } from './commands.ts';
import { applyEdit } from './gm-edits.ts';
import type { MapId } from './public/settings.ts';
import { loadMap } from './staging.ts';
import { performAgent, type AgentCall } from './agents/procedures.ts';
import { performMission, type MissionCall } from './missions/procedures.ts';
import { performPrep, type PrepCall } from './prep/procedures.ts';
import { performPsyche, type PsycheCall } from './psyche/procedures.ts';

/** A procedure's name and arguments: all that has to be saved to run it again. */
export type Call =
  | { readonly name: 'set-up'; readonly map: MapId }
  | { readonly name: 'initiative' | 'end-round' | 'end-scene' }
  | { readonly name: 'begin-round'; readonly round: number }
  | { readonly name: 'join-initiative' | 'begin-turn' | 'end-turn'; readonly figure: FigureId }
  | { readonly name: 'spend'; readonly figure: FigureId; readonly cost: Cost }
  | {
      readonly name: 'order';
      readonly figure: FigureId;
      readonly order: Order;
      readonly knownTo: readonly FigureId[] | null;
      readonly cost: Cost;
    }
  | {
      readonly name: 'exploit';
      readonly figure: FigureId;
      readonly victim: FigureId;
      readonly exploit: Exploit;
      readonly vetted: boolean;
    }
  | { readonly name: 'say'; readonly utterance: Utterance }
  | { readonly name: 'set-notes'; readonly figure: FigureId; readonly notes: string }
  | { readonly name: 'called-test'; readonly test: CalledTest }
  | { readonly name: 'gm-edit'; readonly edit: GmEdit }
  | AgentCall
  | MissionCall
  | PrepCall
  | PsycheCall;

export function* perform(play: WorldPlay, call: Call): Procedure {
  yield* dispatch(play, call);
  settle(play);
}

function* dispatch(play: WorldPlay, call: Call): Procedure {
  switch (call.name) {
    case 'set-up':
      return yield* loadMap(play, call.map);
    case 'initiative':
      return yield* rollInitiative(play);
    case 'join-initiative':
      return yield* joinInitiative(play, call.figure);
    case 'begin-round':
      return beginRound(play, call.round);
    case 'begin-turn':
      return yield* beginTurn(play, call.figure);
    case 'end-turn':
      return yield* endTurn(play, call.figure);
    case 'end-round':
      return endRound(play);
    case 'end-scene':
      return endScene(play);
    case 'spend':
      return spend(play, call.figure, call.cost);
    case 'order': {
      // It is planned on what its sender knew, and carried out on what is true.
      const known = call.knownTo ? knownWorld(play.world, call.knownTo) : play.world;
      const plan =
        known.figures[call.figure] && planPaidOrder(known, figureOf(known, call.figure), call.order);
      spend(play, call.figure, call.cost);
      return plan?.ok ? yield* plan.resolve(play) : undefined;
    }
    case 'exploit':
      return yield* useAccess(play, call.figure, call.victim, call.exploit, call.vetted);
    case 'say':
      return utter(play, call.utterance);
    case 'set-notes':
      return change(play, call.figure, { notes: call.notes });
    case 'called-test':
      return yield* takeCalledTest(play, call.test);
    case 'agent':
      return yield* performAgent(play, call);
    case 'mission':
      return yield* performMission(play, call);
    case 'prep':
      return yield* performPrep(play, call);
    case 'psyche':
      return yield* performPsyche(play, call);
    case 'gm-edit':
      return yield* applyEdit(play, call.edit);
  }
}
