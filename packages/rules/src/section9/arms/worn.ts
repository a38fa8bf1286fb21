import type { WornArmor } from './items.ts';

function limbs(armor: number): WornArmor['armor'] {
  return { 'left-arm': armor, 'right-arm': armor, 'left-leg': armor, 'right-leg': armor };
}

/** Weapons & Gadgets: Combat attire & armor. */
export const BOOK_ARMOR = {
  'armored-suit': {
    name: 'Armored Suit',
    cost: 4,
    armor: { head: 2, torso: 2, ...limbs(2) },
    againstBlasts: 4,
    summary: 'Armor 2 all over, and 4 against explosions. Downgrades Reflexes Tests.',
  },
  'ballistic-shield': {
    name: 'Ballistic Shield',
    cost: 4,
    bulky: true,
    armor: { head: 4, torso: 4, 'left-arm': 4, 'right-arm': 4 },
    summary: 'Armor 4 above the waist, and on the legs once you crouch. It takes one hand.',
  },
  'ballistic-vest': {
    name: 'Ballistic Vest',
    cost: 2,
    armor: { torso: 2 },
    summary: 'Armor 2 on the torso.',
  },
  'blast-helmet': {
    name: 'Blast Helmet',
    cost: 3,
    armor: { head: 2 },
    againstBlasts: 4,
    summary: 'Armor 2 on the head, and 4 against explosions. Downgrades noticing what is around you.',
  },
  'combat-helmet': { name: 'Combat Helmet', cost: 1, armor: { head: 1 }, summary: 'Armor 1 on the head.' },
  'diving-suit': {
    name: 'Diving Suit',
    cost: 1,
    armor: {},
    summary: 'An hour of air, and an Upgrade to swimming. No Armor.',
  },
  'heavy-jacket': { name: 'Heavy Jacket', cost: 1, armor: { torso: 1 }, summary: 'Armor 1 on the torso.' },
  'riot-helmet': {
    name: 'Riot Helmet',
    cost: 2,
    armor: { head: 2 },
    summary: 'Armor 2 on the head, and proof against flash-bangs. Downgrades seeing and hearing.',
  },
  'smart-weave': {
    name: 'Smart-weave Suit',
    cost: 2,
    armor: { torso: 1, ...limbs(1) },
    summary: 'Armor 1 everywhere but the head.',
  },
  'stealth-suit': {
    name: 'Stealth Suit',
    cost: 4,
    armor: { torso: 1 },
    summary: 'Armor 1 on the torso. Upgrades hiding and sneaking.',
  },
  'thermal-optical-camouflage': {
    name: 'Thermal-optical Camouflage Suit',
    cost: 8,
    armor: {},
    summary: 'Nearly invisible for 30 minutes, or until you are hit. No Armor.',
  },
} satisfies Record<string, WornArmor>;
