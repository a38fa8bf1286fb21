import { D10, D12, D4, D6, D8, type Die } from './dice.ts';
import type { Skill } from './sheets.ts';
import type { Location } from './wounds.ts';

export interface Weapon {
  readonly name: string;
  readonly skill: Skill;
  /** In zones, or close combat. */
  readonly range: number | 'cc';
  /** Grenades that do no damage have none. */
  readonly damage?: Die;
  readonly rof?: number;
  readonly ap?: number;
  readonly cost: number;
  /** What one hand costs: nothing, a Downgrade to the attack, or one to the damage. Without it, it takes two. */
  readonly oneHanded?: 'free' | 'attack' | 'damage';
  readonly nonLethal?: boolean;
  readonly thrown?: boolean;
  readonly fadesWithRange?: boolean;
  /** Single-use, and fills a zone. */
  readonly grenade?: 'frag' | 'flash' | 'gas' | 'smoke';
}

const grenade = { skill: 'demolitions-expert', range: 1, cost: 1, oneHanded: 'free', thrown: true } as const;

/** Weapons & Gadgets. */
const weapons = {
  unarmed: {
    name: 'Unarmed',
    skill: 'unarmed-expert',
    range: 'cc',
    damage: D4 - 1,
    cost: 0,
    oneHanded: 'free',
  },
  'breaching-hammer': { name: 'Breaching Hammer', skill: 'melee-expert', range: 'cc', damage: D6, cost: 2 },
  'combat-knife': {
    name: 'Combat Knife',
    skill: 'melee-expert',
    range: 'cc',
    damage: D4,
    cost: 1,
    oneHanded: 'free',
  },
  'stun-baton': {
    name: 'Stun Baton',
    skill: 'melee-expert',
    range: 'cc',
    damage: D6,
    cost: 2,
    oneHanded: 'attack',
    nonLethal: true,
  },
  sword: { name: 'Sword', skill: 'melee-expert', range: 'cc', damage: D6, cost: 2, oneHanded: 'damage' },
  'throwing-knives': {
    name: 'Throwing Knives',
    skill: 'melee-expert',
    range: 0,
    damage: D4,
    cost: 1,
    oneHanded: 'free',
    thrown: true,
  },
  'anti-materiel-rifle': {
    name: 'Anti-Materiel Rifle',
    skill: 'rifles',
    range: 6,
    damage: D10,
    ap: 2,
    cost: 9,
  },
  'anti-tank-rifle': { name: 'Anti-Tank Rifle', skill: 'rifles', range: 6, damage: D12, ap: 4, cost: 11 },
  'assault-rifle': { name: 'Assault Rifle', skill: 'rifles', range: 3, damage: D8, rof: 2, cost: 6 },
  'hand-cannon': { name: 'Hand Cannon', skill: 'pistols', range: 2, damage: D8, cost: 3 },
  'light-machine-gun': {
    name: 'Light Machine Gun',
    skill: 'machine-guns',
    range: 3,
    damage: D8,
    rof: 4,
    cost: 8,
  },
  pistol: { name: 'Pistol', skill: 'pistols', range: 1, damage: D6, cost: 2, oneHanded: 'attack' },
  rifle: { name: 'Rifle', skill: 'rifles', range: 4, damage: D8, cost: 2 },
  shotgun: { name: 'Shotgun', skill: 'rifles', range: 0, damage: D10, cost: 5, fadesWithRange: true },
  'stun-gun': {
    name: 'Stun Gun',
    skill: 'pistols',
    range: 0,
    damage: D4,
    cost: 2,
    oneHanded: 'attack',
    nonLethal: true,
  },
  'submachine-gun': { name: 'Submachine Gun', skill: 'pistols', range: 2, damage: D6, rof: 3, cost: 5 },
  'flash-bang': { ...grenade, name: 'Flash-bang', grenade: 'flash' },
  'frag-grenade': { ...grenade, name: 'Frag Grenade', grenade: 'frag', damage: D10, ap: 1 },
  'gas-grenade': { ...grenade, name: 'Gas Grenade', grenade: 'gas' },
  'smoke-grenade': { ...grenade, name: 'Smoke Grenade', grenade: 'smoke' },
} satisfies Record<string, Weapon>;

export type WeaponId = keyof typeof weapons;
export const WEAPONS: Readonly<Record<WeaponId, Weapon>> = weapons;

export interface WornArmor {
  readonly name: string;
  readonly cost: number;
  readonly armor: Readonly<Partial<Record<Location, number>>>;
}

const limbs = { 'left-arm': 1, 'right-arm': 1, 'left-leg': 1, 'right-leg': 1 };

const worn = {
  'ballistic-vest': { name: 'Ballistic Vest', cost: 2, armor: { torso: 2 } },
  'combat-helmet': { name: 'Combat Helmet', cost: 1, armor: { head: 1 } },
  'heavy-jacket': { name: 'Heavy Jacket', cost: 1, armor: { torso: 1 } },
  'smart-weave': { name: 'Smart-weave Suit', cost: 2, armor: { torso: 1, ...limbs } },
} satisfies Record<string, WornArmor>;

export type ArmorId = keyof typeof worn;
export const WORN: Readonly<Record<ArmorId, WornArmor>> = worn;
