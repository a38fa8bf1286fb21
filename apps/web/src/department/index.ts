import { DEPARTMENT_MISSIONS, STANDING_TOPICS } from '../catalog.baked.tsx';
import type { GameClient } from '../shell/game-client.ts';
import { onDemand, AsPage } from '../shell/on-demand.tsx';

const Rules = onDemand('Rules', () => import('./Rules.tsx'));
const Screen = onDemand('Screen', () => import('./Screen.tsx'), AsPage);

export const departmentClient: GameClient = {
  id: 'department',
  name: 'The Department',
  pitch: 'Noir police skirmishes in the 2060s.',
  players: 'Solo or co-op · the suspects run themselves',
  scenarios: [
    ...DEPARTMENT_MISSIONS,
    {
      name: 'Investigation campaign',
      setup: { mode: 'campaign' },
      pitch: 'A whole case, over several evenings',
    },
    {
      name: 'Guided first mission',
      setup: { guided: true },
      invitation: 'Never played The Department? Learn as you go, alone or with friends.',
    },
    { name: 'Rival teams', setup: { mode: 'competitive' } },
    { name: 'Pen and paper', setup: { mode: 'rpg' }, needsGm: true },
  ],
  standingTopics: STANDING_TOPICS.department,
  Rules,
  Screen,
};
