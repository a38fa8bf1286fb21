import { sum } from '../core/index.ts';
import { GEAR, WEAPONS, type GearId, type WeaponId } from './armory.ts';
import type { Profile } from './profiles.ts';

/** An officer between missions. Skills already include the training and the division. */
export interface OfficerRecord {
  readonly id: string;
  readonly firstName: string;
  readonly name: string;
  readonly training: string;
  readonly division: string;
  readonly pitch: string;
  readonly profile: Profile;
  readonly weapon: WeaponId;
  readonly gear: readonly GearId[];
}

const officer = { vitality: 3, moveCm: 6 };

/** Our own 50-point officers, each with the kit that the department signs out to them. */
export const READY_MADE_OFFICERS: readonly OfficerRecord[] = [
  {
    id: 'calloway',
    firstName: 'Ines',
    name: 'Calloway',
    training: 'Pacification',
    division: 'Enforcement',
    pitch: 'A steady shot who is hard to put down.',
    profile: {
      ...officer,
      prowess: 3,
      intuition: 2,
      logic: 2,
      traits: ['king-kong'],
      skills: {
        'ranged-attack': 2,
        'ranged-dodge': 1,
        grapple: 2,
        intimidate: 1,
        notice: 1,
        negotiate: 1,
        question: -1,
      },
    },
    weapon: 'blaster-pistol',
    gear: ['light-armor'],
  },
  {
    id: 'amadi',
    firstName: 'Ruth',
    name: 'Amadi',
    training: 'Investigation',
    division: 'Enforcement',
    pitch: 'Knows the streets, and talks guns out of hands.',
    profile: {
      ...officer,
      prowess: 2,
      intuition: 3,
      logic: 2,
      traits: ['born-on-the-streets'],
      skills: { 'ranged-attack': 1, running: 1, notice: 2, negotiate: 3, question: 2, bureaucracy: -1 },
    },
    weapon: 'blaster-pistol',
    gear: ['light-armor'],
  },
  {
    id: 'brandt',
    firstName: 'Teo',
    name: 'Brandt',
    training: 'Pacification',
    division: 'Enforcement',
    pitch: 'The muscle. Gets close and stays on his feet.',
    profile: {
      ...officer,
      prowess: 4,
      intuition: 1,
      logic: 2,
      traits: ['iron-will', 'tough'],
      skills: { 'melee-attack': 1, grapple: 2, intimidate: 1, notice: 1, 'process-evidence': -1 },
    },
    weapon: 'blaster-pistol',
    gear: ['heavy-armor'],
  },
  {
    id: 'okafor',
    firstName: 'Dele',
    name: 'Okafor',
    training: 'Investigation',
    division: 'Lab',
    pitch: 'Asks the right question and misses nothing.',
    profile: {
      ...officer,
      prowess: 2,
      intuition: 2,
      logic: 3,
      traits: ['by-the-book', 'sharp-senses', 'born-on-the-streets'],
      skills: { intimidate: -1, notice: 2, negotiate: 2, question: 2, 'process-evidence': 2 },
    },
    weapon: 'slug-pistol',
    gear: ['light-armor', 'fabricant-scanner'],
  },
  {
    id: 'reyes',
    firstName: 'Marco',
    name: 'Reyes',
    training: 'Pacification',
    division: 'Enforcement',
    pitch: 'Runs suspects down and has the cuffs ready.',
    profile: {
      ...officer,
      prowess: 3,
      intuition: 2,
      logic: 2,
      traits: [],
      skills: {
        'ranged-attack': 2,
        grapple: 3,
        intimidate: 1,
        running: 1,
        notice: 2,
        'process-evidence': -1,
      },
    },
    weapon: 'blaster-rifle',
    gear: ['light-armor'],
  },
  {
    id: 'sato',
    firstName: 'Mina',
    name: 'Sato',
    training: 'Analysis',
    division: 'Lab',
    pitch: 'Can tell a fabricant from across the street.',
    profile: {
      ...officer,
      prowess: 2,
      intuition: 2,
      logic: 3,
      traits: ['sharp-senses'],
      skills: {
        'ranged-attack': 1,
        grapple: 1,
        running: 1,
        negotiate: -1,
        question: 2,
        'process-evidence': 3,
        bureaucracy: 1,
      },
    },
    weapon: 'blaster-pistol',
    gear: ['fabricant-scanner'],
  },
];

export function kitBudget({ weapon, gear }: OfficerRecord): number {
  return WEAPONS[weapon].budget + sum(gear.map((item) => GEAR[item].budget));
}
