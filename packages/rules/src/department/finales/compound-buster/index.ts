import { atOnce } from '../../../core/index.ts';
import { generateCity } from '../../boards/city.ts';
import type { Mission } from '../../missions/mission.ts';

export const compoundBuster: Mission = {
  id: 'compound-buster',
  title: 'Compound Buster',
  briefing: '',
  cost: { budget: 15, people: 2, place: 4, electronic: 1, financial: 3, physical: 1 },
  yields: [],
  prohibitions: [],
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5 },
  setUp: () => atOnce(() => undefined),
  triggers: [],
  objectives: () => [],
  isOver: () => true,
};
