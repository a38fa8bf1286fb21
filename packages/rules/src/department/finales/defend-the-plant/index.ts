import { atOnce } from '../../../core/index.ts';
import { generateCity } from '../../boards/city.ts';
import type { Mission } from '../../missions/mission.ts';

export const defendThePlant: Mission = {
  id: 'defend-the-plant',
  title: 'Defend the Plant',
  briefing: '',
  cost: { budget: 5, people: 6, place: 5, electronic: 1, financial: 1, physical: 2 },
  yields: [],
  prohibitions: [],
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5 },
  setUp: () => atOnce(() => undefined),
  triggers: [],
  objectives: () => [],
  isOver: () => true,
};
