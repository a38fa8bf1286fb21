import type { ArmorId, GearId } from './armory.ts';
import { D6, type Die } from './dice.ts';
import type { Location } from './wounds.ts';

/** The five Traits that are dice. The sixth, Barrier, is a number. */
export const TRAITS = {
  awareness: 'Awareness',
  presence: 'Presence',
  muscle: 'Muscle',
  reflexes: 'Reflexes',
  hacking: 'Hacking',
} as const;
export type Trait = keyof typeof TRAITS;

/** Skills & Setbacks: Standard Skills. Rank 1 is a D4 and rank 6 a D20. */
export const SKILLS = {
  athletics: 'Athletics',
  bureaucrat: 'Bureaucrat',
  composed: 'Composed',
  'cybernetics-expert': 'Cybernetics Expert',
  deceptive: 'Deceptive',
  'demolitions-expert': 'Demolitions Expert',
  dexterous: 'Dexterous',
  driver: 'Driver',
  'machine-guns': 'Machine Guns',
  pistols: 'Pistols/SMGs',
  rifles: 'Rifles/Shotguns',
  insightful: 'Insightful',
  investigator: 'Investigator',
  mechanic: 'Mechanic',
  medic: 'Medic',
  'melee-expert': 'Melee Expert',
  perceptive: 'Perceptive',
  persuasive: 'Persuasive',
  pilot: 'Pilot',
  resilient: 'Resilient',
  stealthy: 'Stealthy',
  streetwise: 'Streetwise',
  tactician: 'Tactician',
  'tech-expert': 'Tech Expert',
  'unarmed-expert': 'Unarmed Expert',
} as const;
export type Skill = keyof typeof SKILLS;

/** The Specialty Skills that have their effect built. */
export const SPECIALTIES = {
  assassin: { name: 'Assassin', ranks: 2 },
  'counter-hacker': { name: 'Counter-Hacker', ranks: 2 },
  nimble: { name: 'Nimble', ranks: 2 },
  tough: { name: 'Tough', ranks: 3 },
} as const;
export type Specialty = keyof typeof SPECIALTIES;

export type CyberStyle = 'life-like' | 'armored';

export interface Sheet {
  readonly traits: Readonly<Record<Trait, Die>>;
  readonly barrier: number;
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
  readonly specialties: Readonly<Partial<Record<Specialty, number>>>;
  /** A cybernetic torso stands for a full cyborg body. */
  readonly cyber: Readonly<Partial<Record<Location, CyberStyle>>>;
  readonly worn: readonly ArmorId[];
  readonly gear: readonly GearId[];
}

export const PLAIN_SHEET: Sheet = {
  traits: { awareness: D6, presence: D6, muscle: D6, reflexes: D6, hacking: D6 },
  barrier: 6,
  skills: {},
  specialties: {},
  cyber: {},
  worn: [],
  gear: [],
};

export function sheet(
  changes: Partial<Omit<Sheet, 'traits'>> & { traits?: Partial<Sheet['traits']> },
): Sheet {
  return { ...PLAIN_SHEET, ...changes, traits: { ...PLAIN_SHEET.traits, ...changes.traits } };
}

export function hasCyberLegs({ cyber }: Sheet): boolean {
  return cyber['left-leg'] !== undefined && cyber['right-leg'] !== undefined;
}
