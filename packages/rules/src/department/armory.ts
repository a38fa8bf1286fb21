interface Item {
  readonly name: string;
  readonly source: string;
  readonly budget: number;
}

export interface Weapon extends Item {
  readonly kind: 'melee' | 'ranged';
  readonly damageNumber: number;
  /** Ranges beyond this count as one band further. */
  readonly oneBandFurtherBeyondCm?: number;
  readonly canSetToStun?: boolean;
}

export interface Gear extends Item {
  readonly summary: string;
  readonly resistRerolls?: number;
}

const source = 'Missions: The Armory';

const weapons = {
  fists: { name: 'Fists', source, budget: 0, kind: 'melee', damageNumber: 2 },
  knife: { name: 'Knife', source, budget: 1, kind: 'melee', damageNumber: 3 },
  'slug-pistol': {
    name: 'Slug pistol',
    source,
    budget: 0,
    kind: 'ranged',
    damageNumber: 4,
    oneBandFurtherBeyondCm: 20,
  },
  'blaster-pistol': {
    name: 'Blaster pistol',
    source,
    budget: 2,
    kind: 'ranged',
    damageNumber: 5,
    oneBandFurtherBeyondCm: 20,
    canSetToStun: true,
  },
  'blaster-rifle': {
    name: 'Blaster rifle',
    source,
    budget: 3,
    kind: 'ranged',
    damageNumber: 6,
    canSetToStun: true,
  },
} satisfies Record<string, Weapon>;

const gear = {
  'light-armor': { name: 'Light armor', source, budget: 1, summary: '2 re-rolls', resistRerolls: 2 },
  'heavy-armor': { name: 'Heavy armor', source, budget: 2, summary: '3 re-rolls', resistRerolls: 3 },
  'fabricant-scanner': { name: 'Fabricant scanner', source, budget: 1, summary: '10 cm' },
} satisfies Record<string, Gear>;

export type WeaponId = keyof typeof weapons;
export type GearId = keyof typeof gear;
export const WEAPONS: Readonly<Record<WeaponId, Weapon>> = weapons;
export const GEAR: Readonly<Record<GearId, Gear>> = gear;
