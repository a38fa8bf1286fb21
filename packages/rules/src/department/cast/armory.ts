import { keysOf } from '../../core/index.ts';

interface Item {
  readonly name: string;
  readonly summary: string;
  /** Absent for what the Armory does not stock. */
  readonly budget?: number;
}

export interface Weapon extends Item {
  readonly kind: 'melee' | 'ranged';
  readonly damageNumber: number;
  /** Ranges beyond this count as one band further. */
  readonly oneBandFurtherBeyondCm?: number;
  readonly rangeCm?: number;
  /** +1D to attack beyond this range. */
  readonly steadyBeyondCm?: number;
  readonly radiusCm?: number;
  readonly canSetToStun?: boolean;
  readonly nonLethal?: boolean;
  /** It does no damage: a hit is a Resolve check at this TN against being stunned. */
  readonly stunTn?: number;
  readonly againstFabricants?: number;
  /** Armor re-rolls that it takes away. */
  readonly pierces?: number;
  /** Below this Prowess, firing it allows only 2 cm of movement. */
  readonly needsProwess?: number;
  /** What a Personal Sidearm may be, and what can be carried under cover. */
  readonly frame?: 'pistol' | 'rifle';
}

export interface Gear extends Item {
  readonly resistRerolls?: number;
}

/** Missions: The Armory. The improvised weapon is our own. */
const weapons = {
  fists: { name: 'Fists', summary: 'DN2', kind: 'melee', damageNumber: 2 },
  'improvised-weapon': { name: 'Improvised weapon', summary: 'DN3', kind: 'melee', damageNumber: 3 },
  knife: { name: 'Knife', summary: 'DN3 in close combat', budget: 1, kind: 'melee', damageNumber: 3 },
  'slug-pistol': {
    name: 'Slug pistol',
    summary: 'DN4, to 30 cm',
    budget: 0,
    kind: 'ranged',
    damageNumber: 4,
    oneBandFurtherBeyondCm: 20,
    frame: 'pistol',
  },
  'blaster-pistol': {
    name: 'Blaster pistol',
    summary: 'DN5, to 30 cm, can stun',
    budget: 2,
    kind: 'ranged',
    damageNumber: 5,
    oneBandFurtherBeyondCm: 20,
    canSetToStun: true,
    frame: 'pistol',
  },
  'blaster-rifle': {
    name: 'Blaster rifle',
    summary: 'DN6, can stun',
    budget: 3,
    kind: 'ranged',
    damageNumber: 6,
    canSetToStun: true,
    frame: 'rifle',
  },
  'emp-blaster': {
    name: 'EMP blaster',
    summary: 'DN6 on fabricants, DN3 on humans; non-lethal',
    budget: 1,
    kind: 'ranged',
    damageNumber: 3,
    againstFabricants: 6,
    nonLethal: true,
  },
  'stun-grenades': {
    name: 'Stun grenades',
    summary: 'Stun within 4 cm, thrown to 20 cm',
    budget: 2,
    kind: 'ranged',
    damageNumber: 0,
    rangeCm: 20,
    radiusCm: 4,
    stunTn: 4,
    nonLethal: true,
  },
  shotgun: {
    name: 'Shotgun',
    summary: 'DN4, radius 2 cm',
    budget: 2,
    kind: 'ranged',
    damageNumber: 4,
    radiusCm: 2,
  },
  'sub-machine-gun': {
    name: 'Sub machine gun',
    summary: 'DN5, radius 3 cm, to 30 cm',
    budget: 3,
    kind: 'ranged',
    damageNumber: 5,
    oneBandFurtherBeyondCm: 5,
    radiusCm: 3,
  },
  'assault-rifle': {
    name: 'Assault rifle',
    summary: 'DN6, +1D beyond 10 cm',
    budget: 3,
    kind: 'ranged',
    damageNumber: 6,
    steadyBeyondCm: 10,
    frame: 'rifle',
  },
  'sniper-rifle': {
    name: 'Sniper rifle',
    summary: 'DN6, +1D beyond 30 cm, pierces armor; heavy',
    budget: 4,
    kind: 'ranged',
    damageNumber: 6,
    steadyBeyondCm: 30,
    pierces: 2,
    needsProwess: 4,
    frame: 'rifle',
  },
} satisfies Record<string, Weapon>;

const gear = {
  'light-armor': { name: 'Light armor', budget: 1, summary: '2 re-rolls', resistRerolls: 2 },
  'heavy-armor': { name: 'Heavy armor', budget: 2, summary: '3 re-rolls', resistRerolls: 3 },
  'med-kit': { name: 'Med kit', budget: 2, summary: '1 Vitality, twice' },
  'fabricant-scanner': { name: 'Fabricant scanner', budget: 1, summary: '10 cm' },
} satisfies Record<string, Gear>;

export type WeaponId = keyof typeof weapons;
export type GearId = keyof typeof gear;
export type ItemId = WeaponId | GearId;
export const WEAPONS: Readonly<Record<WeaponId, Weapon>> = weapons;
export const GEAR: Readonly<Record<GearId, Gear>> = gear;
export const ITEMS: Readonly<Record<ItemId, Item>> = { ...weapons, ...gear };

/** The slug pistol is issued, not bought. */
export const FOR_SALE = keysOf(ITEMS).filter((id) => ITEMS[id].budget);

export function isWeapon(id: ItemId): id is WeaponId {
  return id in WEAPONS;
}
