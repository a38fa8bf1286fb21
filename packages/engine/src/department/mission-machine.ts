import { assign, setup } from 'xstate';

type MissionEvent =
  | { type: 'start-mission' | 'reroll-board'; team: readonly string[] }
  | { type: 'ready'; officers: readonly string[] }
  | { type: 'outfit' | 'deploy' | 'play' | 'gm-edit' | 'mission-ended' | 'declassify' | 'new-mission' };

/** One mission, from picking officers to the debrief. While it is `playing`, the round machine takes over. */
export const missionMachine = setup({
  types: { context: {} as { deploying: readonly string[] }, events: {} as MissionEvent },
  guards: { everyoneReady: ({ context }) => context.deploying.length === 0 },
}).createMachine({
  id: 'department-mission',
  initial: 'briefing',
  context: { deploying: [] },
  states: {
    briefing: {
      on: {
        outfit: { target: 'briefing' },
        'start-mission': { target: 'deployment', actions: assign({ deploying: ({ event }) => event.team }) },
      },
    },
    deployment: {
      always: { guard: 'everyoneReady', target: 'playing' },
      on: {
        deploy: { target: 'deployment' },
        'reroll-board': { actions: assign({ deploying: ({ event }) => event.team }) },
        'gm-edit': { target: 'deployment' },
        ready: {
          actions: assign({
            deploying: ({ context, event }) => context.deploying.filter((id) => !event.officers.includes(id)),
          }),
        },
      },
    },
    playing: {
      on: { play: { target: 'playing' }, 'gm-edit': { target: 'playing' }, 'mission-ended': 'debrief' },
    },
    debrief: { on: { declassify: { target: 'debrief' }, 'new-mission': 'briefing' } },
  },
});
