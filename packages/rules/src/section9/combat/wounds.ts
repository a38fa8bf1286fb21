import { CHASSIS } from '../arms/chassis.ts';
import type { Figure } from '../world.ts';
import {
  ALL_LOCATIONS,
  HIT_LOCATIONS,
  LOCATIONS,
  partsOf,
  trackOf,
  type Body,
  type HitLocation,
  type Location,
  type Strokes,
  type Wounds,
} from './body.ts';

export function bodyOf({ arms: { chassis } }: Figure): Body {
  return chassis ? CHASSIS[chassis].body : LOCATIONS;
}

export type Harm = 'unhurt' | 'flesh' | 'injured' | 'destroyed';

export function strokesOn(wounds: Wounds, location: HitLocation): Strokes {
  return wounds[location] ?? { lethal: 0, nonLethal: 0 };
}

/** R43: each dot takes two strokes. One more than the dots is Injured, and a full track is Destroyed. */
export function harmAt(wounds: Wounds, location: HitLocation, body: Body = LOCATIONS): Harm {
  const { lethal, nonLethal } = strokesOn(wounds, location);
  const [strokes, dots] = [lethal + nonLethal, body[location]?.dots ?? Infinity];
  if (strokes >= 2 * dots) return 'destroyed';
  if (strokes > dots) return 'injured';
  return strokes > 0 ? 'flesh' : 'unhurt';
}

/** R47: death, bleeding and lasting loss need a track full of lethal strokes. */
export function isLost(wounds: Wounds, location: HitLocation, body: Body = LOCATIONS): boolean {
  return strokesOn(wounds, location).lethal >= 2 * (body[location]?.dots ?? Infinity);
}

export function isDisabled(wounds: Wounds, location: HitLocation, body: Body = LOCATIONS): boolean {
  return ['injured', 'destroyed'].includes(harmAt(wounds, location, body));
}

/** Excess is lost, and lethal strokes overwrite non-lethal ones once the track is full. */
export function marked(
  wounds: Wounds,
  location: HitLocation,
  damage: number,
  isLethal: boolean,
  body: Body = LOCATIONS,
): Wounds {
  const before = strokesOn(wounds, location);
  const track = 2 * trackOf(body, location).dots;
  const lethal = Math.min(track, before.lethal + (isLethal ? damage : 0));
  return {
    ...wounds,
    [location]: { lethal, nonLethal: Math.min(track - lethal, before.nonLethal + (isLethal ? 0 : damage)) },
  };
}

/** Whether these strokes fit on this figure's dots. */
export function woundsFit(figure: Figure, wounds: Wounds): boolean {
  return HIT_LOCATIONS.every((part) => {
    const { lethal, nonLethal } = strokesOn(wounds, part);
    return lethal + nonLethal <= 2 * (bodyOf(figure)[part]?.dots ?? 0);
  });
}

/** A machine is wrecked with its torso. */
export function isDead(figure: Figure): boolean {
  return (
    figure.fate === 'dead' || isLost(figure.wounds, figure.arms.chassis ? 'torso' : 'head', bodyOf(figure))
  );
}

export function isConscious(figure: Figure): boolean {
  return figure.fate === 'up' && (figure.arms.chassis ? !isDead(figure) : !isDisabled(figure.wounds, 'head'));
}

/** Armored Vehicles: 0 is full speed, 1 half, 2 crawling and 3 immobilized. */
export function lamenessOf(vehicle: Figure): number {
  const body = bodyOf(vehicle);
  const sidesWhere = (test: typeof isLost): number =>
    ['left-leg', 'right-leg'].filter((side) =>
      partsOf(body).every((leg) => !leg.endsWith(side) || test(vehicle.wounds, leg, body)),
    ).length;
  const anyLost = partsOf(body).some((leg) => leg.endsWith('leg') && isLost(vehicle.wounds, leg, body));
  if (vehicle.arms.vehicle?.engineOut) return 3;
  return Math.max(sidesWhere(isDisabled), anyLost ? 1 + sidesWhere(isLost) : 0);
}

/** Action scenes: Injured / Destroyed (R27). */
export function gaitOf(figure: Figure): 'walking' | 'limping' | 'crawling' {
  const { wounds, arms } = figure;
  if (arms.vehicle) return (['walking', 'limping'] as const)[lamenessOf(figure)] ?? 'crawling';
  if (arms.chassis) return 'walking';
  const legs = (['left-leg', 'right-leg'] as const).filter((leg) => isDisabled(wounds, leg)).length;
  const anyDestroyed = ALL_LOCATIONS.some((location) => harmAt(wounds, location) === 'destroyed');
  if (legs === 2 || anyDestroyed || isDisabled(wounds, 'torso') || arms.prone) return 'crawling';
  return legs === 1 ? 'limping' : 'walking';
}

/** A vehicle's Damaged arm still works. */
export function usableArms(figure: Figure): Location[] {
  const [body, isOut] = [bodyOf(figure), figure.arms.chassis ? isLost : isDisabled];
  return (['right-arm', 'left-arm'] as const).filter((arm) => body[arm] && !isOut(figure.wounds, arm, body));
}

/** R46: the worst Difficulty among the lost parts, or 0 for someone who is not bleeding. */
export function bleedingDifficulty(figure: Figure): number {
  if (figure.bleeding.stopped || figure.arms.chassis || isDead(figure)) return 0;
  return Math.max(
    0,
    ...ALL_LOCATIONS.filter((location) => isLost(figure.wounds, location)).map((location) =>
      figure.kit.bandaged.includes(location) ? 2 : LOCATIONS[location].bleeds,
    ),
  );
}
