import { keysOf, must } from '../../core/index.ts';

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

/** Four-legged vehicles have two more. */
export const HIT_LOCATIONS = [...ALL_LOCATIONS, 'rear-left-leg', 'rear-right-leg'] as const;

export type HitLocation = (typeof HIT_LOCATIONS)[number];

export interface Track {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly dots: number;
}

/** A hit location table, from the lowest roll up. Wherever one is left out, it is a human's. */
export type Body = Readonly<Partial<Record<HitLocation, Track>>>;

export function partsOf(body: Body): HitLocation[] {
  return keysOf(body);
}

export function trackOf(body: Body, location: HitLocation): Track {
  return must(body[location], location);
}

export interface Strokes {
  readonly lethal: number;
  readonly nonLethal: number;
}

export type Wounds = Readonly<Partial<Record<HitLocation, Strokes>>>;

export function locationFor(face: number): Location {
  return must(ALL_LOCATIONS.find((location) => face <= LOCATIONS[location].to));
}
