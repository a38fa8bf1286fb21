import type { ArmorId } from './combat/armory.ts';
import type { Location } from './combat/body.ts';
import type { GearId } from './gadgets/tools.ts';
import { D6, type Die } from './rolling/dice.ts';
import type { Skill } from './skills.ts';

/** The five Traits that are dice. The sixth, Barrier, is a number. */
export const TRAITS = {
  awareness: 'Awareness',
  presence: 'Presence',
  muscle: 'Muscle',
  reflexes: 'Reflexes',
  hacking: 'Hacking',
} as const;
export type Trait = keyof typeof TRAITS;

/** Skills & Setbacks: Specialty Skills, those that are taken once. */
export const SPECIALTIES = {
  alert: { name: 'Alert', ranks: 2 },
  ambidextrous: { name: 'Ambidextrous', ranks: 2 },
  assassin: { name: 'Assassin', ranks: 2 },
  'counter-hacker': { name: 'Counter-Hacker', ranks: 2 },
  'criminal-background': { name: 'Criminal Background', ranks: 1 },
  'disguise-artist': { name: 'Disguise Artist', ranks: 2 },
  'face-in-the-crowd': { name: 'Face in the Crowd', ranks: 1 },
  fearless: { name: 'Fearless', ranks: 2 },
  forger: { name: 'Forger', ranks: 1 },
  intimidating: { name: 'Intimidating', ranks: 2 },
  'light-footed': { name: 'Light-Footed', ranks: 1 },
  'martial-artist': { name: 'Martial Artist', ranks: 2 },
  multilingual: { name: 'Multilingual', ranks: 1 },
  nimble: { name: 'Nimble', ranks: 2 },
  'pack-mule': { name: 'Pack-Mule', ranks: 1 },
  pitcher: { name: 'Pitcher', ranks: 1 },
  respected: { name: 'Respected', ranks: 1 },
  'revolver-specialist': { name: 'Revolver Specialist', ranks: 2 },
  'squad-leader': { name: 'Squad Leader', ranks: 2 },
  tough: { name: 'Tough', ranks: 3 },
  'vehicle-owner': { name: 'Vehicle Owner', ranks: 1 },
} as const;
export type Specialty = keyof typeof SPECIALTIES;

/** Those that may be taken again, each time for another subject. */
export const REPEATABLES = {
  academic: { name: 'Academic', ranks: 2 },
  contact: { name: 'Contact', ranks: 2 },
  expertise: { name: 'Expertise', ranks: 6 },
  'safe-house': { name: 'Safe House', ranks: 1 },
} as const;

export interface Particular {
  readonly kind: keyof typeof REPEATABLES;
  readonly subject: string;
  readonly rank: number;
  /** Teammates are not sent it. */
  readonly isPrivate: boolean;
}

/** Skills & Setbacks: Setbacks. */
export const SETBACKS = {
  addict: 'Addict',
  arrogant: 'Arrogant',
  compliant: 'Compliant',
  crude: 'Crude',
  debt: 'Debt',
  dissociated: 'Dissociated',
  distinctive: 'Distinctive',
  emotionless: 'Emotionless',
  enemy: 'Enemy',
  gullible: 'Gullible',
  hedonist: 'Hedonist',
  'hot-headed': 'Hot-Headed',
  huge: 'Huge',
  infamous: 'Infamous',
  loner: 'Loner',
  nihilist: 'Nihilist',
  oblivious: 'Oblivious',
  'old-wound': 'Old Wound',
  paranoid: 'Paranoid',
  phobia: 'Phobia',
  reckless: 'Reckless',
  small: 'Small',
  traumatized: 'Traumatized',
  wanted: 'Wanted',
  zealot: 'Zealot',
} as const;

export interface Setback {
  /** One of the player's own is named by its detail. */
  readonly kind: keyof typeof SETBACKS | 'custom';
  readonly detail: string;
  readonly isPrivate: boolean;
}

export const SENSES = {
  eyes: 'Eyes',
  ears: 'Ears',
  nose: 'Nose',
  tongue: 'Tongue',
  fingertips: 'Fingertips',
} as const;

export type CyberStyle = 'life-like' | 'armored';

export interface Sheet {
  readonly traits: Readonly<Record<Trait, Die>>;
  readonly barrier: number;
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
  readonly specialties: Readonly<Partial<Record<Specialty, number>>>;
  readonly particulars: readonly Particular[];
  readonly setbacks: readonly Setback[];
  readonly hand: 'left' | 'right';
  readonly senses: readonly (keyof typeof SENSES)[];
  /** How many times the internal organs have been replaced, up to 4. */
  readonly organs: number;
  /** A cybernetic torso stands for a full cyborg body. */
  readonly cyber: Readonly<Partial<Record<Location, CyberStyle>>>;
  readonly worn: readonly ArmorId[];
  readonly gear: readonly GearId[];
  /** Attachments and ammunition, by the id of the weapon or armor that carries them. */
  readonly fitted: Readonly<Record<string, readonly string[]>>;
}

export const PLAIN_SHEET: Sheet = {
  traits: { awareness: D6, presence: D6, muscle: D6, reflexes: D6, hacking: D6 },
  barrier: 6,
  skills: {},
  specialties: {},
  particulars: [],
  setbacks: [],
  hand: 'right',
  senses: [],
  organs: 0,
  cyber: {},
  worn: [],
  gear: [],
  fitted: {},
};

export function sheet(
  changes: Partial<Omit<Sheet, 'traits'>> & { traits?: Partial<Sheet['traits']> },
): Sheet {
  return { ...PLAIN_SHEET, ...changes, traits: { ...PLAIN_SHEET.traits, ...changes.traits } };
}

export function hasCyberLegs({ cyber }: Sheet): boolean {
  return cyber['left-leg'] !== undefined && cyber['right-leg'] !== undefined;
}
