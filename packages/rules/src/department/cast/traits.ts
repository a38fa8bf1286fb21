import type { Attribute, Derived, Profile, Skill } from './profiles.ts';

/** An attribute covers its skills, never a derived value. */
export type RollTag =
  | Skill
  | Attribute
  | Derived
  | 'any'
  | 'investigation'
  | 'resist'
  | 'knockout'
  | 'disperse';

/** Humanity is as the officers know it. */
export type Circumstance =
  | 'hostile-fabricant'
  | 'calm-fabricant'
  | 'fabricant'
  | 'human'
  | 'near-partner'
  | 'opposite-sex';

export interface Bonus {
  readonly on: RollTag;
  readonly dice?: number;
  readonly rerolls?: number;
  readonly when?: Circumstance;
}

/** A special trait, a background or a division: whatever changes an officer's rolls. */
export interface Trait {
  readonly name: string;
  readonly points: number;
  readonly summary: string;
  readonly bonuses?: readonly Bonus[];
  /** These four are added to the profile when the officer is built. */
  readonly skills?: Profile['skills'];
  readonly raised?: Profile['raised'];
  readonly vitality?: number;
  readonly moveCm?: number;
}

/** Character Creation: Purchase Background. */
const backgrounds = {
  'bills-to-pay': {
    name: 'Bills to Pay',
    points: 7,
    summary: '+1D on Prowess rolls and −1D on Logic rolls, in the field.',
    bonuses: [
      { on: 'prowess', dice: 1 },
      { on: 'logic', dice: -1 },
    ],
  },
  tragic: {
    name: 'Tragic',
    points: 0,
    summary: '+1D against Hostile fabricants, and −1D with any other.',
    bonuses: [
      { on: 'any', dice: 1, when: 'hostile-fabricant' },
      { on: 'any', dice: -1, when: 'calm-fabricant' },
    ],
  },
  family: { name: 'Family', points: 5, summary: '+2D to combine evidence at the station.' },
  technophile: {
    name: 'Technophile',
    points: 5,
    summary: '+2D on Logic rolls.',
    bonuses: [{ on: 'logic', dice: 2 }],
  },
  'fresh-recruit': { name: 'Fresh Recruit', points: 0, summary: 'Two trainings, and −1D at the station.' },
  veteran: { name: 'Veteran', points: 3, summary: 'Each mission, one trained skill never rolls under 3D.' },
} satisfies Record<string, Trait>;

/** Character Creation: Select Your Division. */
const divisions = {
  enforcement: {
    name: 'Enforcement',
    points: 0,
    summary: '+1 Notice, and +1D to disperse a crowd.',
    skills: { notice: 1 },
    bonuses: [{ on: 'disperse', dice: 1 }],
  },
  'mccarthy-unit': {
    name: 'McCarthy Unit',
    points: 0,
    summary: 'Extra interrogations at the station cost 1 Budget.',
  },
  'violent-crimes': { name: 'Violent Crimes', points: 0, summary: '+1D on the injury roll after a mission.' },
  'fabricant-crimes': {
    name: 'Fabricant Crimes',
    points: 0,
    summary: '+1 Reaction, and +1D to Process Evidence at the station.',
    raised: { reaction: 1 },
  },
  administration: {
    name: 'Administration',
    points: 0,
    summary: '+1 Bureaucracy.',
    skills: { bureaucracy: 1 },
  },
  lab: {
    name: 'Lab',
    points: 0,
    summary: '+1 Process Evidence. Combining extra evidence at the station costs 1 Budget.',
    skills: { 'process-evidence': 1 },
  },
} satisfies Record<string, Trait>;

/** Character Creation: Purchase Special Traits. */
const specialTraits = {
  'born-on-the-streets': {
    name: 'Born on the Streets',
    points: 1,
    summary: 'Crowds and rubble cost no extra movement.',
  },
  'buddy-cop': {
    name: 'Buddy Cop',
    points: 1,
    summary: '+1D to attack within 4 cm of a partner.',
    bonuses: [
      { on: 'melee-attack', dice: 1, when: 'near-partner' },
      { on: 'ranged-attack', dice: 1, when: 'near-partner' },
    ],
  },
  'by-the-book': { name: 'By the Book', points: 2, summary: 'Clears IAP at the station.' },
  fabricant: {
    name: 'Fabricant',
    points: 2,
    summary:
      '+1 Vitality but no KO check or med kit. Investigates fabricants at +1D and humans at −1D. +1 IAP an incident.',
    vitality: 1,
    bonuses: [
      { on: 'investigation', dice: 1, when: 'fabricant' },
      { on: 'investigation', dice: -1, when: 'human' },
    ],
  },
  famous: { name: 'Famous', points: 1, summary: '+10 starting Budget. Never starts hidden.' },
  flirt: {
    name: 'Flirt',
    points: 1,
    summary: '+1D to Question the opposite sex.',
    bonuses: [{ on: 'question', dice: 1, when: 'opposite-sex' }],
  },
  'getting-too-old': {
    name: 'Getting Too Old for This',
    points: 1,
    summary: '+1D Bureaucracy, and −1D to attack in close combat.',
    bonuses: [
      { on: 'bureaucracy', dice: 1 },
      { on: 'melee-attack', dice: -1 },
    ],
  },
  'iron-will': {
    name: 'Iron Will',
    points: 1,
    summary: '+1D on KO checks.',
    bonuses: [{ on: 'knockout', dice: 1 }],
  },
  'king-kong': {
    name: 'King Kong',
    points: 2,
    summary: '+1D to resist damage.',
    bonuses: [{ on: 'resist', dice: 1 }],
  },
  'mighty-blow': {
    name: 'Mighty Blow',
    points: 2,
    summary: 'With Prowess 4, blows add 2 to their DN instead of 1.',
  },
  'personal-sidearm': {
    name: 'Personal Sidearm',
    points: 2,
    summary: 'A pistol or rifle of their own, for its Budget price in points as well.',
  },
  'questionable-associates': {
    name: 'Questionable Associates',
    points: 2,
    summary: 'Once a mission, 1 People evidence from a calm suspect in contact, for 1 IAP.',
  },
  'sharp-senses': {
    name: 'Sharp Senses',
    points: 1,
    summary: '+2D to spot someone hiding, or a clue.',
    bonuses: [{ on: 'notice', dice: 2 }],
  },
  tough: {
    name: 'Tough',
    points: 1,
    summary: '2 re-rolls on KO checks. Not for fabricants.',
    bonuses: [{ on: 'knockout', rerolls: 2 }],
  },
} satisfies Record<string, Trait>;

/** The Investigation Campaign: what a case leaves on an officer. */
const marks = {
  'serious-injuries': {
    name: 'Serious Injuries',
    points: 0,
    summary: '−2 cm Move and −1D to attack, for this mission.',
    bonuses: [
      { on: 'melee-attack', dice: -1 },
      { on: 'ranged-attack', dice: -1 },
    ],
  },
  'light-injuries': { name: 'Light Injuries', points: 0, summary: '−1 cm Move, for this mission.' },
  hardened: {
    name: 'Hardened',
    points: 0,
    summary: '+1D to resist damage.',
    bonuses: [{ on: 'resist', dice: 1 }],
  },
  stubborn: {
    name: 'Stubborn',
    points: 0,
    summary: '+1D on KO checks.',
    bonuses: [{ on: 'knockout', dice: 1 }],
  },
} satisfies Record<string, Trait>;

export type MarkId = keyof typeof marks;
export type BackgroundId = keyof typeof backgrounds;
export type DivisionId = keyof typeof divisions;
export type SpecialTraitId = keyof typeof specialTraits;
export const BACKGROUNDS: Readonly<Record<BackgroundId, Trait>> = backgrounds;
export const DIVISIONS: Readonly<Record<DivisionId, Trait>> = divisions;
export const SPECIAL_TRAITS: Readonly<Record<SpecialTraitId, Trait>> = specialTraits;

export const PRINTED_TRAITS: Readonly<Record<string, Trait>> = {
  ...backgrounds,
  ...divisions,
  ...specialTraits,
  ...marks,
};

export function hasTrait(
  { profile }: { readonly profile: Profile },
  id: BackgroundId | DivisionId | SpecialTraitId,
): boolean {
  return profile.traits.includes(id);
}
