import { SKILLS, type Profile, type Skill } from '../cast/profiles.ts';
import type { MarkId } from '../cast/traits.ts';

export const BUMP_TABLES = { fighter: 'Fighter', general: 'General' } as const;
export type BumpTable = keyof typeof BUMP_TABLES;

export interface Bump {
  readonly name: string;
  readonly table: BumpTable;
  readonly face: number;
  readonly skill?: Skill;
  readonly apply: (profile: Profile) => Profile;
}

function inSkill(table: BumpTable, face: number, skill: Skill): Bump {
  return {
    name: `+1D ${SKILLS[skill].name}`,
    table,
    face,
    skill,
    apply: (profile) => ({
      ...profile,
      skills: { ...profile.skills, [skill]: (profile.skills[skill] ?? 0) + 1 },
    }),
  };
}

function marking(mark: MarkId): Bump['apply'] {
  return (profile) => ({ ...profile, traits: [...profile.traits, mark] });
}

/** The Investigation Campaign: Fighter Bumps, General Bumps. Question and Intimidate share a result. */
const bumps = {
  'melee-attack': inSkill('fighter', 1, 'melee-attack'),
  'ranged-attack': inSkill('fighter', 2, 'ranged-attack'),
  'melee-dodge': inSkill('fighter', 3, 'melee-dodge'),
  'ranged-dodge': inSkill('fighter', 4, 'ranged-dodge'),
  resistance: { name: '+1D to resist damage', table: 'fighter', face: 5, apply: marking('hardened') },
  'ko-checks': { name: '+1D on KO checks', table: 'fighter', face: 6, apply: marking('stubborn') },
  vitality: {
    name: '+1 Vitality',
    table: 'general',
    face: 1,
    apply: (profile) => ({ ...profile, vitality: profile.vitality + 1 }),
  },
  negotiate: inSkill('general', 2, 'negotiate'),
  question: inSkill('general', 3, 'question'),
  intimidate: inSkill('general', 3, 'intimidate'),
  'process-evidence': inSkill('general', 4, 'process-evidence'),
  fate: {
    name: '+1 Fate',
    table: 'general',
    face: 5,
    apply: (profile) => ({ ...profile, extraFate: (profile.extraFate ?? 0) + 1 }),
  },
  move: {
    name: '+1 cm Move',
    table: 'general',
    face: 6,
    apply: (profile) => ({ ...profile, moveCm: profile.moveCm + 1 }),
  },
} satisfies Record<string, Bump>;

export type BumpId = keyof typeof bumps;
export const BUMPS: Readonly<Record<BumpId, Bump>> = bumps;
