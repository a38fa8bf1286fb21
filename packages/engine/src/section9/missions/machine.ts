import { setup } from 'xstate';
import type { Phase } from '../public/plan.ts';

export type MissionEvent = { type: 'start' | Exclude<Phase, 'instigation'> | 'reward' | 'file' | 'abandon' };

const abandon = '#section9-mission.betweenMissions';

/** Running the Game: Mission phases. Until the team is rewarded, the GM can go back, or abandon the mission. */
export const missionMachine = setup({ types: { events: {} as MissionEvent } }).createMachine({
  id: 'section9-mission',
  initial: 'betweenMissions',
  states: {
    betweenMissions: { on: { start: 'instigation' } },
    instigation: {
      on: {
        investigation: 'investigation',
        action: 'action',
        downtime: 'downtime',
        denouement: 'denouement',
        abandon,
      },
    },
    investigation: { on: { abandon, action: 'action', downtime: 'downtime', denouement: 'denouement' } },
    action: {
      on: { abandon, investigation: 'investigation', downtime: 'downtime', denouement: 'denouement' },
    },
    downtime: { on: { abandon, investigation: 'investigation', action: 'action', denouement: 'denouement' } },
    denouement: {
      initial: 'debriefing',
      states: {
        debriefing: {
          on: {
            abandon,
            reward: 'rewarded',
            investigation: '#section9-mission.investigation',
            action: '#section9-mission.action',
            downtime: '#section9-mission.downtime',
          },
        },
        rewarded: { on: { file: '#section9-mission.betweenMissions' } },
      },
    },
  },
});
