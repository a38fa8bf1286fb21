import { atOnce } from '../../../core/index.ts';
import { generateCity } from '../../boards/city.ts';
import type { Mission } from '../../missions/mission.ts';

export const operationFacelift: Mission = {
  id: 'operation-facelift',
  title: 'Operation Facelift',
  briefing: '',
  cost: { budget: 20, people: 4, place: 4, electronic: 2, financial: 2, physical: 2 },
  yields: [],
  prohibitions: [],
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5 },
  setUp: () => atOnce(() => undefined),
  triggers: [],
  objectives: () => [],
  isOver: () => true,
};
