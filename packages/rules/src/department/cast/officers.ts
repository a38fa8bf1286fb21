import { memoize } from '../../core/index.ts';
import type { ItemId, WeaponId } from './armory.ts';
import type { Sex } from './models.ts';
import type { HairLook, OfficerBuild } from '../characters/build.ts';
import { builtProfile } from '../characters/profile.ts';
import { readyMadeBuilds, SUGGESTED_KIT } from '../characters/ready-made.ts';
import { TRAININGS } from '../characters/trainings.ts';
import { BY_THE_BOOK, type HouseRules } from '../house-rules.ts';
import type { Profile } from './profiles.ts';
import { DIVISIONS } from './traits.ts';

/** An officer between missions. Skills already include the training and the division. */
export interface OfficerRecord {
  readonly id: string;
  readonly firstName: string;
  readonly name: string;
  readonly sex: Sex;
  readonly hair: HairLook;
  readonly training: string;
  readonly division: string;
  readonly pitch: string;
  readonly profile: Profile;
  readonly sidearm: WeaponId;
  /** Suggested purchases from the Armory. */
  readonly kit: readonly ItemId[];
}

export function recordOf(id: string, build: OfficerBuild, rules: HouseRules): OfficerRecord {
  const { firstName, name, sex, hair, pitch, sidearm } = build;
  return {
    id,
    firstName,
    name,
    sex,
    hair,
    training: build.trainings.map((training) => TRAININGS[training.id].name).join(' and '),
    division: DIVISIONS[build.division].name,
    pitch,
    profile: builtProfile(build, rules),
    sidearm,
    kit: [],
  };
}

export const readyMadeOfficers = memoize((rules: HouseRules): readonly OfficerRecord[] =>
  Object.entries(readyMadeBuilds(rules)).map(([id, build]) => ({
    ...recordOf(id, build, rules),
    kit: SUGGESTED_KIT[id] ?? [],
  })),
);

export const READY_MADE_OFFICERS: readonly OfficerRecord[] = readyMadeOfficers(BY_THE_BOOK);
