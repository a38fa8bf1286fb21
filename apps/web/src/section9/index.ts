import { Cable, Megaphone, RadioTower, Wifi } from 'lucide-react';
import { SECTION9_OPENINGS, STANDING_TOPICS } from '../catalog.baked.tsx';
import type { GameClient } from '../shell/game-client.ts';
import { onDemand, AsPage } from '../shell/on-demand.tsx';

const Rules = onDemand('Rules', () => import('./Rules.tsx'));
const Screen = onDemand('Screen', () => import('./Screen.tsx'), AsPage);

export const section9Client: GameClient = {
  id: 'section9',
  name: 'Section 9',
  pitch: 'Cyberbrain roleplay under the Ghost in the Shell RPG rules.',
  players: 'One GM and a team of agents',
  needsGm: true,
  scenarios: SECTION9_OPENINGS,
  standingTopics: STANDING_TOPICS.section9,
  channels: {
    speech: { name: 'Speech', Icon: Megaphone },
    brain: { name: 'Brain-to-brain', Icon: Wifi },
    wired: { name: 'Wired', Icon: Cable },
    feed: { name: 'Feed', Icon: RadioTower },
  },
  Rules,
  Screen,
};
