import { STANDING_TOPICS } from '@stakeout/engine/department';
import { MISSIONS } from '@stakeout/rules/department';
import type { GameClient } from '../shell/game-client.ts';
import { Cover } from './board/Cover.tsx';
import { Rules } from './Rules.tsx';
import { Screen } from './Screen.tsx';

export const departmentClient: GameClient = {
  id: 'department',
  name: 'The Department',
  pitch: 'Noir police skirmishes in the 2060s.',
  players: 'Solo or co-op · the suspects run themselves',
  scenarios: [
    ...MISSIONS.map(({ id, title }) => ({ name: title, setup: { mission: id } })),
    {
      name: 'Investigation campaign',
      setup: { mode: 'campaign' },
      pitch: 'A whole case, over several evenings',
    },
    { name: 'Rival teams', setup: { mode: 'competitive' } },
    { name: 'Pen and paper', setup: { mode: 'rpg' }, needsGm: true },
  ],
  standingTopics: STANDING_TOPICS,
  Cover,
  Rules,
  Screen,
};
