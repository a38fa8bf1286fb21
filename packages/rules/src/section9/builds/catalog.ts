import { keysOf, memoize } from '../../core/index.ts';
import type { Item } from '../arms/items.ts';
import { armorIds, armorOf, weaponIds, weaponOf } from '../combat/armory.ts';
import { attachmentOf, ATTACHMENTS } from '../arms/attachments.ts';
import { gearIds, gearOf } from '../gadgets/tools.ts';
import type { House } from '../house.ts';

export const SHELVES = {
  ranged: 'Firearms',
  melee: 'Melee',
  explosive: 'Explosives',
  armor: 'Armor',
  tool: 'Tools',
  medical: 'Medical',
  attachment: 'Attachments',
} as const;
export type Shelf = keyof typeof SHELVES;

/** Anything that can be requisitioned, as this table names and prices it. */
export interface Ware extends Item {
  readonly id: string;
  readonly shelf: Shelf;
  /** What the book lost, and we made up. */
  readonly ours?: 'cost' | 'name and cost';
}

function ware(id: string, shelf: Shelf, { name, cost, bulky = false, summary }: Item): Ware {
  return { id, shelf, name, cost, bulky, summary };
}

export const catalogOf = memoize((house: House): readonly Ware[] => [
  ...weaponIds(house).map((id) => {
    const weapon = weaponOf(house, id);
    return ware(id, weapon.kind === 'melee' || weapon.kind === 'ranged' ? weapon.kind : 'explosive', weapon);
  }),
  ...armorIds(house).map((id) => ware(id, 'armor', armorOf(house, id))),
  ...gearIds(house).map((id): Ware => {
    const gear = gearOf(house, id);
    const ours = gear.nameIsOurs ? 'name and cost' : 'cost';
    return { ...ware(id, gear.kind, gear), ...(!(id in house.tools) && { ours }) };
  }),
  ...keysOf(ATTACHMENTS).map((id) => ware(id, 'attachment', attachmentOf(house, id))),
]);

const waresById = memoize((house: House) => new Map(catalogOf(house).map((each) => [each.id, each])));

export function wareOf(house: House, id: string): Ware | undefined {
  return waresById(house).get(id);
}
