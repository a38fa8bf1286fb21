import { armorOf, weaponOf, type ArmorId, type WeaponId } from '../combat/armory.ts';
import type { HitLocation } from '../combat/body.ts';
import type { Edge } from '../rolling/edges.ts';
import type { Figure, World } from '../world.ts';
import { bodyOf, isDisabled } from '../combat/wounds.ts';
import { attachmentOf, fittedTo } from './attachments.ts';
import { rankOf } from './wielding.ts';

type Effect = Omit<Edge, 'id' | 'label'>;

const OF_WEAPONS: Readonly<Partial<Record<WeaponId, Effect>>> = {
  'breaching-hammer': { when: 'Breaking through a door or barricade', steps: 1 },
  'combat-knife': { when: 'Concealing the knife', steps: 1 },
};

const OF_ARMOR: Readonly<Partial<Record<ArmorId, Effect>>> = {
  'armored-suit': { traits: ['reflexes'], steps: -1 },
  'blast-helmet': { traits: ['awareness'], when: 'Noticing what is around you', on: ['spotting'], steps: -1 },
  'diving-suit': { traits: ['muscle', 'reflexes'], when: 'Swimming', steps: 1 },
  'riot-helmet': { traits: ['awareness'], when: 'Seeing or hearing', on: ['spotting'], steps: -1 },
  'stealth-suit': { when: 'Hiding or sneaking', on: ['hiding'], steps: 1 },
};

/** What weapons, worn armor, Pitcher and a vehicle's damage do to Tests. */
export function armsEdges(world: World, figure: Figure): Edge[] {
  const { house } = world;
  const { weapons, sheet, wounds, arms } = figure;
  const isDamaged = (...parts: HitLocation[]): boolean =>
    arms.vehicle !== null && parts.some((part) => isDisabled(wounds, part, bodyOf(figure)));
  const edges: (Edge | false | undefined)[] = [
    ...[...new Set(weapons)].map(
      (id) => OF_WEAPONS[id] && { id, label: weaponOf(house, id).name, ...OF_WEAPONS[id] },
    ),
    ...[...new Set(sheet.worn)].map(
      (id) => OF_ARMOR[id] && { id, label: armorOf(house, id).name, ...OF_ARMOR[id] },
    ),
    weapons.some((id) => fittedTo(sheet, id).includes('disguised-casing')) && {
      id: 'disguised-casing',
      label: attachmentOf(house, 'disguised-casing').name,
      when: 'Passing as unarmed',
      steps: 1,
    },
    rankOf(world, figure, 'pitcher') > 0 && {
      id: 'pitcher',
      label: 'Pitcher',
      traits: ['muscle'],
      when: 'Throwing or catching',
      on: ['throwing'],
      steps: 1,
    },
    isDamaged('head') && {
      id: 'damaged-sensors',
      label: 'Damaged sensors',
      traits: ['awareness'],
      steps: -1,
    },
    isDamaged('left-arm', 'right-arm') && {
      id: 'damaged-arm',
      label: 'Damaged arm',
      when: 'Using that arm',
      steps: -1,
    },
  ];
  return edges.filter((edge) => typeof edge === 'object');
}
