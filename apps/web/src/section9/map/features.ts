import { HAZARDS, isDark, type World, type Zone } from '@stakeout/rules/section9';
import type { Condition } from '../arms/conditions.ts';

export function featuresOf(world: World, zone: Zone): Condition[] {
  const { id, hazard, hazardHidden, hidden, difficult, dark, concealment, smokeRounds, gasRounds } = zone;
  const all: (Condition | false)[] = [
    hidden && { text: 'Hidden zone', secret: true },
    hazard !== null && { text: HAZARDS[hazard], bad: true, secret: hazardHidden },
    smokeRounds > 0 && { text: `Smoke, ${smokeRounds} rounds` },
    gasRounds > 0 && { text: `Gas, ${gasRounds} rounds`, bad: true },
    dark && { text: isDark(world, id) ? 'Dark' : 'Dark, lit' },
    difficult && { text: 'Difficult' },
    concealment > 0 && { text: `Concealment +${concealment}` },
  ];
  return all.filter((feature) => feature !== false);
}
