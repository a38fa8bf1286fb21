import type { WeaponId } from './armory.ts';
import { D4, D8 } from './dice.ts';
import { sheet, type Sheet } from './sheets.ts';

export interface AgentRecord {
  readonly id: string;
  readonly firstName: string;
  readonly name: string;
  readonly role: string;
  readonly pitch: string;
  readonly sheet: Sheet;
  readonly weapons: readonly WeaponId[];
}

export const STARTING_WHISPERS = 4;

/** Our own. Each has one Trait swap, 12 Skill points (15 if unaugmented) and at most 12 Requisition. */
export const READY_MADE_AGENTS: readonly AgentRecord[] = [
  {
    id: 'imai',
    firstName: 'Kaede',
    name: 'Imai',
    role: 'Infiltrator',
    pitch: 'Gets close unseen, and ends it there.',
    sheet: sheet({
      traits: { muscle: D8, presence: D4 },
      skills: { 'melee-expert': 3, stealthy: 3, athletics: 2, pistols: 2 },
      specialties: { assassin: 1, nimble: 1 },
      cyber: { 'right-arm': 'life-like' },
      worn: ['smart-weave'],
    }),
    weapons: ['sword', 'submachine-gun', 'throwing-knives', 'flash-bang', 'smoke-grenade'],
  },
  {
    id: 'duarte',
    firstName: 'Rui',
    name: 'Duarte',
    role: 'Breacher',
    pitch: 'First through the door, and still standing after.',
    sheet: sheet({
      traits: { reflexes: D8, hacking: D4 },
      skills: { rifles: 3, athletics: 2, 'demolitions-expert': 2, resilient: 2, 'unarmed-expert': 1 },
      specialties: { tough: 2 },
      cyber: { 'left-arm': 'armored' },
      worn: ['ballistic-vest', 'combat-helmet'],
    }),
    weapons: ['assault-rifle', 'combat-knife', 'frag-grenade', 'frag-grenade'],
  },
  {
    id: 'tekin',
    firstName: 'Selin',
    name: 'Tekin',
    role: 'Hacker',
    pitch: 'Borrows eyes, and sometimes whole bodies.',
    sheet: sheet({
      traits: { hacking: D8, muscle: D4 },
      skills: {
        'tech-expert': 3,
        'cybernetics-expert': 3,
        pistols: 2,
        investigator: 2,
        deceptive: 2,
        perceptive: 1,
      },
      specialties: { 'counter-hacker': 2 },
      worn: ['ballistic-vest', 'smart-weave'],
      gear: ['signal-jammer'],
    }),
    weapons: ['pistol', 'stun-gun', 'smoke-grenade'],
  },
  {
    id: 'hadley',
    firstName: 'Noor',
    name: 'Hadley',
    role: 'Medic',
    pitch: 'Talks people down, and patches up the rest.',
    sheet: sheet({
      traits: { hacking: D4 },
      barrier: 8,
      skills: {
        medic: 3,
        persuasive: 3,
        insightful: 2,
        pistols: 2,
        composed: 2,
        'melee-expert': 2,
        resilient: 1,
      },
      worn: ['ballistic-vest', 'combat-helmet'],
      gear: ['first-aid-kit', 'gas-mask'],
    }),
    weapons: ['hand-cannon', 'stun-baton', 'gas-grenade', 'flash-bang'],
  },
  {
    id: 'baek',
    firstName: 'Joon',
    name: 'Baek',
    role: 'Marksman',
    pitch: 'Takes a breath, and picks where it lands.',
    sheet: sheet({
      traits: { reflexes: D8, presence: D4 },
      skills: { rifles: 3, perceptive: 3, pistols: 2, stealthy: 2, tactician: 2, athletics: 1 },
      specialties: { nimble: 2 },
      worn: ['ballistic-vest', 'smart-weave', 'combat-helmet'],
    }),
    weapons: ['rifle', 'pistol', 'pistol', 'combat-knife'],
  },
];
