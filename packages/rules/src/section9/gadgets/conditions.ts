import type { Figure } from '../world.ts';

interface KitCondition {
  readonly text: string;
  readonly secret?: boolean;
}

/** What to show beside a figure's name. */
export function kitConditions({ kind, kit }: Figure): KitCondition[] {
  const all: (KitCondition | false)[] = [
    kit.sleepMinutes > 0 && { text: `Asleep, ${Math.ceil(kit.sleepMinutes / 60)} h` },
    kit.camouflage === 'on' && { text: 'Camouflaged' },
    kit.scrambled && { text: 'Scrambled' },
    kit.interceptedBy !== null && { text: 'Tapped', secret: kind === 'agent' },
    kit.cutting !== null && { text: `Cutting, ${kit.cutting.rounds} to go` },
    kit.stimulated.length > 0 && { text: 'Stimulant' },
    kit.bandaged.length > 0 && { text: 'Bandaged' },
    kit.listening !== null && { text: 'Listening', secret: kind !== 'agent' },
    kit.lit && { text: 'Flashlight' },
  ];
  return all.filter((condition) => condition !== false);
}
