import type { Profile } from '../cast/profiles.ts';
import type { MarkId } from '../cast/traits.ts';
import { BUMPS, type BumpId } from './bump-tables.ts';

export const INJURIES = { 'light-injuries': 1, 'serious-injuries': 2 } as const satisfies Partial<
  Record<MarkId, number>
>;

/** All that a case has done to one officer. */
export interface Career {
  readonly missions: number;
  readonly experience: number;
  readonly bumps: readonly BumpId[];
  readonly fateBurned: number;
  /** Vitality lost and not yet paid for. */
  readonly wounds: number;
  /** These two last for the next mission. */
  readonly injury: keyof typeof INJURIES | null;
  readonly absence: 'laid-up' | 'probation' | null;
  readonly gone: 'dead' | 'fired' | null;
  readonly iap: number;
  /** Any IAP on their next mission counts one more. */
  readonly warned: boolean;
}

export const NEW_CAREER: Career = {
  missions: 0,
  experience: 0,
  bumps: [],
  fateBurned: 0,
  wounds: 0,
  injury: null,
  absence: null,
  gone: null,
  iap: 0,
  warned: false,
};

export const STANDINGS = {
  'laid-up': 'Laid up',
  probation: 'On probation',
  dead: 'Dead',
  fired: 'Fired',
} as const;

export function seasoned(built: Profile, { bumps, fateBurned, injury }: Career): Profile {
  const profile = bumps.reduce((before, bump) => BUMPS[bump].apply(before), built);
  return {
    ...profile,
    extraFate: (profile.extraFate ?? 0) - fateBurned,
    moveCm: Math.max(1, profile.moveCm - (injury ? INJURIES[injury] : 0)),
    traits: injury ? [...profile.traits, injury] : profile.traits,
  };
}
