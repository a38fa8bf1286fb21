import { assign, setup } from 'xstate';

interface RoundContext {
  readonly round: number;
  /** Who has still to act in this phase, the active model first. The NPCs' order is a secret. */
  readonly queue: readonly string[];
  /** In a pen-and-paper game, the NPC phase lasts until the GM ends it. */
  readonly awaitsGm: boolean;
}

type RoundEvent =
  | { type: 'fate-refreshed'; queue: readonly string[]; awaitsGm: boolean }
  | { type: 'initiative-rolled'; queue: readonly string[] }
  | { type: 'npc-acted' | 'gm-done' | 'turn-begun' | 'turn-closed' }
  | { type: 'order' | 'end-turn'; officer: string };

/** Actions and Combat: The Combat Round. The server plays on at once, except in `turns.acting` and for a GM's NPCs. */
export const roundMachine = setup({
  types: { context: {} as RoundContext, events: {} as RoundEvent },
  guards: {
    nobodyLeft: ({ context }) => context.queue.length === 0,
    npcsDone: ({ context }) => context.queue.length === 0 && !context.awaitsGm,
    awaitsGm: ({ context }) => context.awaitsGm,
    isActive: ({ context, event }) => 'officer' in event && event.officer === context.queue[0],
  },
  actions: {
    lineUp: assign({ queue: ({ event }) => ('queue' in event ? event.queue : []) }),
    callOnGm: assign({ awaitsGm: ({ event }) => 'awaitsGm' in event && event.awaitsGm }),
    dismissGm: assign({ awaitsGm: false }),
    nextInLine: assign({ queue: ({ context }) => context.queue.slice(1) }),
    nextRound: assign({ round: ({ context }) => context.round + 1 }),
  },
}).createMachine({
  id: 'department-round',
  initial: 'fateRefresh',
  context: { round: 1, queue: [], awaitsGm: false },
  states: {
    fateRefresh: { on: { 'fate-refreshed': { target: 'npcActions', actions: ['lineUp', 'callOnGm'] } } },
    npcActions: {
      always: { guard: 'npcsDone', target: 'initiative' },
      on: { 'npc-acted': { actions: 'nextInLine' }, 'gm-done': { guard: 'awaitsGm', actions: 'dismissGm' } },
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
