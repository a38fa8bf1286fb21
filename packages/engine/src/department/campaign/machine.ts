import { assign, setup } from 'xstate';

type CampaignEvent =
  | { type: 'open-case' | 'choose-mission' | 'change-mission' | 'desk-turn' | 'paid' | 'filed' | 'recover' }
  | { type: 'act' | 'next-turn' | 'solved' | 'close-case' }
  | { type: 'recovered'; atStation: readonly string[] }
  | { type: 'station-done'; officers: readonly string[]; done: boolean }
  | { type: 'thrown-off'; reason: string };

interface CampaignContext {
  /** Those at the station who have not said that they are done. */
  readonly working: readonly string[];
  readonly reason: string;
}

/** The Investigation Campaign: The Campaign Turn. During `mission`, the mission machine takes over. */
export const campaignMachine = setup({
  types: { context: {} as CampaignContext, events: {} as CampaignEvent },
  guards: { everyoneDone: ({ context }) => context.working.length === 0 },
  actions: {
    explain: assign({ reason: ({ event }) => ('reason' in event ? event.reason : '') }),
  },
}).createMachine({
  id: 'department-campaign',
  initial: 'unopened',
  context: { working: [], reason: '' },
  states: {
    unopened: { on: { 'open-case': 'chooseMission' } },
    chooseMission: {
      on: {
        'choose-mission': 'outfit',
        'desk-turn': { target: 'chooseMission' },
        'thrown-off': { target: 'lost', actions: 'explain' },
      },
    },
    outfit: { on: { 'change-mission': 'chooseMission', paid: 'mission' } },
    mission: {
      on: { filed: 'postBattle' },
    },
    postBattle: {
      on: {
        recover: { target: 'postBattle' },
        recovered: { target: 'station', actions: assign({ working: ({ event }) => event.atStation }) },
        solved: 'won',
        'thrown-off': { target: 'lost', actions: 'explain' },
      },
    },
    station: {
      always: { guard: 'everyoneDone', target: 'internalAffairs' },
      on: {
        act: { target: 'station' },
        'station-done': {
          actions: assign({
            working: ({ context: { working }, event: { officers, done } }) =>
              done ? working.filter((id) => !officers.includes(id)) : [...new Set([...working, ...officers])],
          }),
        },
      },
    },
    internalAffairs: {
      on: { 'next-turn': 'chooseMission', 'thrown-off': { target: 'lost', actions: 'explain' } },
    },
    won: { on: { 'close-case': 'unopened' } },
    lost: { on: { 'close-case': 'unopened' } },
  },
});
