import { assign, setup } from 'xstate';

interface SceneContext {
  readonly round: number;
  /** Who has had a turn this round. The next is looked up each time, so a latecomer slots in. */
  readonly acted: readonly string[];
  readonly active: string | null;
}

type SceneEvent =
  | {
      type:
        | 'begin'
        | 'start-scene'
        | 'end-scene'
        | 'initiative-rolled'
        | 'round-begun'
        | 'turn-ended'
        | 'round-over'
        | 'next-round';
    }
  | { type: 'turn-begun' | 'turn-opened-unseen'; figure: string };

/** Action scenes: Turn order. The server plays every state of a scene at once, except `turn`. */
export const sceneMachine = setup({
  types: { context: {} as SceneContext, events: {} as SceneEvent },
  actions: {
    markActed: assign({
      acted: ({ context, event }) => ('figure' in event ? [...context.acted, event.figure] : context.acted),
    }),
    activate: assign({ active: ({ event }) => ('figure' in event ? event.figure : null) }),
    countRound: assign({ round: ({ context }) => context.round + 1, acted: [] }),
    reset: assign({ round: 0, acted: [], active: null }),
  },
}).createMachine({
  id: 'section9-scene',
  initial: 'lobby',
  context: { round: 0, acted: [], active: null },
  states: {
    lobby: { on: { begin: 'freePlay' } },
    freePlay: { on: { 'start-scene': 'scene' } },
    scene: {
      initial: 'initiative',
      on: { 'end-scene': { target: 'freePlay', actions: 'reset' } },
      states: {
        initiative: { on: { 'initiative-rolled': 'roundStart' } },
        roundStart: { entry: 'countRound', on: { 'round-begun': 'nextUp' } },
        nextUp: {
          on: {
            'turn-begun': { target: 'turn', actions: ['markActed', 'activate'] },
            // Waiting for a hidden NPC would show that there is one, so its turn runs alongside (H3).
            'turn-opened-unseen': { actions: 'markActed' },
            'round-over': 'roundEnd',
          },
        },
        turn: { on: { 'turn-ended': { target: 'nextUp', actions: 'activate' } } },
        roundEnd: { on: { 'next-round': 'roundStart' } },
      },
    },
  },
});
