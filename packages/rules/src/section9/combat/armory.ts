import { keysOf, lookUpOwn } from '../../core/index.ts';
import { BOOK_WEAPONS } from '../arms/weapons.ts';
import { BOOK_ARMOR } from '../arms/worn.ts';
import type { Die } from '../rolling/dice.ts';
import { nameAt, type House, type HouseId } from '../house.ts';
import type { Skill } from '../sheets.ts';
import type { Location } from './wounds.ts';

export interface Item {
  readonly name: string;
  readonly cost: number;
  readonly bulky?: boolean;
  readonly summary: string;
}

export interface Weapon extends Item {
  /** A `round` is one more shot for a launcher. What is `built-in` is not requisitioned by itself. */
  readonly kind: 'melee' | 'ranged' | 'explosive' | 'round' | 'built-in';
  readonly skill: Skill;
  /** In zones, or close combat. */
  readonly range: number | 'cc';
  /** Grenades that do no damage have none. */
  readonly damage?: Die;
  readonly rof?: number;
  readonly ap?: number;
  /** What one hand costs: nothing, a Downgrade to the attack, or one to the damage. Without it, it takes two. */
  readonly oneHanded?: 'free' | 'attack' | 'damage';
  readonly nonLethal?: boolean;
  readonly thrown?: boolean;
  readonly fadesWithRange?: boolean;
  /** It fills a zone. Unless it is launched, it is single-use. */
  readonly grenade?: 'frag' | 'flash' | 'gas' | 'smoke';
  readonly fires?: { readonly round: string; readonly comesWith: number };
  /** It takes an action between shots. */
  readonly reloads?: boolean;
  readonly mount?: 'tripod' | 'emplacement';
  /** It is left on the map instead of being wielded. */
  readonly placed?: boolean;
}

export interface WornArmor extends Item {
  readonly armor: Readonly<Partial<Record<Location, number>>>;
  readonly againstBlasts?: number;
}

export type BookWeaponId = keyof typeof BOOK_WEAPONS;
export type WeaponId = BookWeaponId | HouseId;
export const WEAPONS: Readonly<Record<BookWeaponId, Weapon>> = BOOK_WEAPONS;

export type BookArmorId = keyof typeof BOOK_ARMOR;
export type ArmorId = BookArmorId | HouseId;
export const WORN: Readonly<Record<BookArmorId, WornArmor>> = BOOK_ARMOR;

export function asHoused<Kind extends Item>(house: House, id: string, item: Kind): Kind {
  return { ...item, name: nameAt(house, id, item.name), cost: house.costs[id] ?? item.cost };
}

const RETIRED = { cost: 0, summary: 'This table no longer uses it.' };

/** A weapon as this table names and prices it. One that the table has since deleted cannot attack. */
export function weaponOf(house: House, id: string): Weapon {
  const weapon = lookUpOwn(WEAPONS, id) ?? lookUpOwn(house.weapons, id);
  return asHoused(house, id, weapon ?? { ...WEAPONS.rocket, ...RETIRED, name: 'Retired weapon' });
}

export function armorOf(house: House, id: string): WornArmor {
  const armor = lookUpOwn(WORN, id) ?? lookUpOwn(house.armor, id);
  return asHoused(house, id, armor ?? { ...RETIRED, name: 'Retired armor', armor: {} });
}

/** Every weapon and round that can be requisitioned. */
export function weaponIds({ weapons }: House): WeaponId[] {
  return [...keysOf(WEAPONS).filter((id) => WEAPONS[id].kind !== 'built-in'), ...keysOf(weapons)];
}

export function armorIds({ armor }: House): ArmorId[] {
  return [...keysOf(WORN), ...keysOf(armor)];
}
