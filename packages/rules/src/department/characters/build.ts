import type { WeaponId } from '../cast/armory.ts';
import type { Sex } from '../cast/models.ts';
import type { Attribute, Skill } from '../cast/profiles.ts';
import type { BackgroundId, DivisionId } from '../cast/traits.ts';
import type { TrainingChoice } from './trainings.ts';

export const HAIR_LOOKS = ['crop', 'bob', 'bun', 'curls', 'hat', 'none'] as const;
export type HairLook = (typeof HAIR_LOOKS)[number];

export const LONGEST_OFFICER_NAME = 24;
export const LONGEST_PITCH = 80;
export const ISSUED_SIDEARM = 'slug-pistol';

/** A player's choices and nothing that follows from them. It may be unfinished or illegal: see `judgeBuild`. */
export interface OfficerBuild {
  readonly firstName: string;
  readonly name: string;
  readonly sex: Sex;
  readonly hair: HairLook;
  readonly pitch: string;
  readonly attributes: Readonly<Record<Attribute, number>>;
  readonly background: BackgroundId | null;
  readonly trainings: readonly TrainingChoice[];
  readonly division: DivisionId;
  /** Only the dice bought with points. */
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
  /** Special traits, the book's or the table's own. */
  readonly traits: readonly string[];
  readonly sidearm: WeaponId;
}

export const BLANK_BUILD: OfficerBuild = {
  firstName: '',
  name: '',
  sex: 'female',
  hair: 'crop',
  pitch: '',
  attributes: { prowess: 2, intuition: 2, logic: 2 },
  background: null,
  trainings: [],
  division: 'enforcement',
  skills: {},
  traits: [],
  sidearm: ISSUED_SIDEARM,
};

export function fullNameOf({ firstName, name }: Pick<OfficerBuild, 'firstName' | 'name'>): string {
  return `${firstName.trim()} ${name.trim()}`.trim();
}
