import { atOnce } from '../../../core/index.ts';
import { generateCity } from '../../boards/city.ts';
import type { Mission } from '../../missions/mission.ts';

export const nightOfTheFabricant: Mission = {
  id: 'night-of-the-fabricant',
  title: 'Night of the Fabricant',
  briefing: '',
  cost: { budget: 10, people: 2, place: 4, physical: 4 },
  yields: [],
  prohibitions: [],
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5 },
  setUp: () => atOnce(() => undefined),
  triggers: [],
  objectives: () => [],
  isOver: () => true,
};
