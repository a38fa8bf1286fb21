import { assign, setup } from 'xstate';

interface RoundContext {
  readonly round: number;
  /** Who has still to act in this phase, the active model first. The NPCs' order is a secret. */
  readonly queue: readonly string[];
}

type RoundEvent =
  | { type: 'fate-refreshed' | 'initiative-rolled'; queue: readonly string[] }
  | { type: 'npc-acted' | 'turn-begun' | 'turn-closed' }
  | { type: 'order' | 'end-turn'; officer: string };

/** Actions and Combat: The Combat Round. Every state but `turns.acting` is played by the server at once. */
export const roundMachine = setup({
  types: { context: {} as RoundContext, events: {} as RoundEvent },
  guards: {
    nobodyLeft: ({ context }) => context.queue.length === 0,
    isActive: ({ context, event }) => 'officer' in event && event.officer === context.queue[0],
  },
  actions: {
    lineUp: assign({ queue: ({ event }) => ('queue' in event ? event.queue : []) }),
    nextInLine: assign({ queue: ({ context }) => context.queue.slice(1) }),
    nextRound: assign({ round: ({ context }) => context.round + 1 }),
  },
}).createMachine({
  id: 'department-round',
  initial: 'fateRefresh',
  context: { round: 1, queue: [] },
  states: {
    fateRefresh: { on: { 'fate-refreshed': { target: 'npcActions', actions: 'lineUp' } } },
    npcActions: {
      always: { guard: 'nobodyLeft', target: 'initiative' },
      on: { 'npc-acted': { actions: 'nextInLine' } },
    },
    initiative: { on: { 'initiative-rolled': { target: 'turns', actions: 'lineUp' } } },
    turns: {
      always: { guard: 'nobodyLeft', target: 'fateRefresh', actions: 'nextRound' },
      initial: 'beginning',
      states: {
        beginning: { on: { 'turn-begun': 'acting' } },
        acting: {
          on: {
            order: { guard: 'isActive', target: 'acting' },
            'end-turn': { guard: 'isActive', target: 'ending' },
          },
        },
        ending: { on: { 'turn-closed': { target: 'beginning', actions: 'nextInLine' } } },
      },
    },
  },
});
