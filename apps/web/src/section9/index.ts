import './section9.css';
import {
  MAP_TITLES,
  STANDING_TOPICS,
  STARTER_MISSION_ID,
  STARTER_MISSION_TITLE,
} from '@stakeout/engine/section9/public';
import { Cable, Megaphone, RadioTower, Wifi } from 'lucide-react';
import type { GameClient } from '../shell/game-client.ts';
import { Cover } from './map/Cover.tsx';
import { Rules } from './Rules.tsx';
import { Screen } from './Screen.tsx';

export const section9Client: GameClient = {
  id: 'section9',
  name: 'Section 9',
  pitch: 'Cyberbrain roleplay under the Ghost in the Shell RPG rules.',
  players: 'One GM and a team of agents',
  needsGm: true,
  scenarios: [
    { name: `${STARTER_MISSION_TITLE} (starter mission)`, setup: { mission: STARTER_MISSION_ID } },
    { name: 'Your own missions', setup: {} },
    ...Object.entries(MAP_TITLES).map(([map, title]) => ({ name: `${title} (map only)`, setup: { map } })),
  ],
  standingTopics: STANDING_TOPICS,
  channels: {
    speech: { name: 'Speech', Icon: Megaphone },
    brain: { name: 'Brain-to-brain', Icon: Wifi },
    wired: { name: 'Wired', Icon: Cable },
    feed: { name: 'Feed', Icon: RadioTower },
  },
  Cover,
  Rules,
  Screen,
};
