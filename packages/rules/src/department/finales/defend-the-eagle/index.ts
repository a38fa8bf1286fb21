import { atOnce } from '../../../core/index.ts';
import { generateCity } from '../../boards/city.ts';
import type { Mission } from '../../missions/mission.ts';

export const defendTheEagle: Mission = {
  id: 'defend-the-eagle',
  title: 'Defend the Eagle',
  briefing: '',
  cost: { budget: 5, people: 4, place: 3, electronic: 2, financial: 5, physical: 2 },
  yields: [],
  prohibitions: [],
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5 },
  setUp: () => atOnce(() => undefined),
  triggers: [],
  objectives: () => [],
  isOver: () => true,
};
