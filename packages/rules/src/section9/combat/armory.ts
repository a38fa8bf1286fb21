import { keysOf, lookUpOwn } from '../../core/index.ts';
import type { Item, Weapon, WornArmor } from '../arms/items.ts';
import { BOOK_WEAPONS } from '../arms/weapons.ts';
import { BOOK_ARMOR } from '../arms/worn.ts';
import type { HouseId } from '../ids.ts';
import { nameAt, type House } from '../house.ts';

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
