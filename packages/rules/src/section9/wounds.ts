import { keysOf, must } from '../core/index.ts';
import type { Figure } from './world.ts';

/** Action scenes: Hit location & hit points. `bleeds` is the Bleeding / Shock Difficulty once it is Destroyed. */
export const LOCATIONS = {
  'left-leg': { name: 'left leg', from: 1, to: 3, dots: 3, bleeds: 5 },
  'right-leg': { name: 'right leg', from: 4, to: 6, dots: 3, bleeds: 5 },
  'left-arm': { name: 'left arm', from: 7, to: 8, dots: 3, bleeds: 4 },
  'right-arm': { name: 'right arm', from: 9, to: 10, dots: 3, bleeds: 4 },
  torso: { name: 'torso', from: 11, to: 18, dots: 4, bleeds: 6 },
  head: { name: 'head', from: 19, to: 20, dots: 2, bleeds: 0 },
} as const;
export type Location = keyof typeof LOCATIONS;
export const ALL_LOCATIONS = keysOf(LOCATIONS);

export interface Strokes {
  readonly lethal: number;
  readonly nonLethal: number;
}

export type Wounds = Readonly<Partial<Record<Location, Strokes>>>;
export type Harm = 'unhurt' | 'flesh' | 'injured' | 'destroyed';

export function locationFor(face: number): Location {
  return must(ALL_LOCATIONS.find((location) => face <= LOCATIONS[location].to));
}

export function strokesOn(wounds: Wounds, location: Location): Strokes {
  return wounds[location] ?? { lethal: 0, nonLethal: 0 };
}

/** R43: each dot takes two strokes. One more than the dots is Injured, and a full track is Destroyed. */
export function harmAt(wounds: Wounds, location: Location): Harm {
  const { lethal, nonLethal } = strokesOn(wounds, location);
  const [strokes, { dots }] = [lethal + nonLethal, LOCATIONS[location]];
  if (strokes >= 2 * dots) return 'destroyed';
  if (strokes > dots) return 'injured';
  return strokes > 0 ? 'flesh' : 'unhurt';
}

/** R47: death, bleeding and lasting loss need a track full of lethal strokes. */
export function isLost(wounds: Wounds, location: Location): boolean {
  return strokesOn(wounds, location).lethal >= 2 * LOCATIONS[location].dots;
}

export function isDisabled(wounds: Wounds, location: Location): boolean {
  return ['injured', 'destroyed'].includes(harmAt(wounds, location));
}

/** Excess is lost, and lethal strokes overwrite non-lethal ones once the track is full. */
export function marked(wounds: Wounds, location: Location, damage: number, isLethal: boolean): Wounds {
  const before = strokesOn(wounds, location);
  const track = 2 * LOCATIONS[location].dots;
  const lethal = Math.min(track, before.lethal + (isLethal ? damage : 0));
  return {
    ...wounds,
    [location]: { lethal, nonLethal: Math.min(track - lethal, before.nonLethal + (isLethal ? 0 : damage)) },
  };
}

export function isDead({ wounds, fate }: Figure): boolean {
  return fate === 'dead' || isLost(wounds, 'head');
}

export function isConscious(figure: Figure): boolean {
  return figure.fate === 'up' && !isDisabled(figure.wounds, 'head');
}

/** Action scenes: Injured / Destroyed (R27). */
export function gaitOf({ wounds }: Figure): 'walking' | 'limping' | 'crawling' {
  const legs = (['left-leg', 'right-leg'] as const).filter((leg) => isDisabled(wounds, leg)).length;
  const anyDestroyed = ALL_LOCATIONS.some((location) => harmAt(wounds, location) === 'destroyed');
  if (legs === 2 || anyDestroyed || isDisabled(wounds, 'torso')) return 'crawling';
  return legs === 1 ? 'limping' : 'walking';
}

export function usableArms({ wounds }: Figure): Location[] {
  return (['right-arm', 'left-arm'] as const).filter((arm) => !isDisabled(wounds, arm));
}

/** R46: the worst Difficulty among the lost parts, or 0 for someone who is not bleeding. */
export function bleedingDifficulty(figure: Figure): number {
  if (figure.bleeding.stopped || isDead(figure)) return 0;
  return Math.max(
    0,
    ...ALL_LOCATIONS.filter((location) => isLost(figure.wounds, location)).map((location) =>
      figure.kit.bandaged.includes(location) ? 2 : LOCATIONS[location].bleeds,
    ),
  );
}
