import { range, sum } from '../core/index.ts';
import { WORN } from './armory.ts';
import type { Die, Labelled } from './dice.ts';
import { dieAtLeast } from './odds.ts';
import { coverBeside, type Figure, type World } from './world.ts';
import { ALL_LOCATIONS, isDisabled, isLost, LOCATIONS, marked, type Location } from './wounds.ts';

export interface Blow {
  readonly die: Die;
  readonly ap: number;
  readonly lethal: boolean;
  readonly critical: boolean;
  /** Falls and blows on the helpless meet only cybernetic Armor. */
  readonly cyberArmorOnly?: boolean;
  /** The target's cover lies between them and it. */
  readonly throughCover: boolean;
}

function cyberArmor({ sheet: { cyber } }: Figure, location: Location): number {
  if (!cyber[location]) return 0;
  if (cyber[location] === 'armored') return 4;
  return location === 'head' || location === 'torso' ? 2 : 1;
}

const TOUGH_RANK: Readonly<Record<Location, number>> = {
  torso: 1,
  'left-arm': 2,
  'right-arm': 2,
  'left-leg': 2,
  'right-leg': 2,
  head: 3,
};

/** R36: the best worn piece, plus cybernetics, Tough and cover. Nothing is worn over an armored part. */
export function armorAt(
  world: World,
  figure: Figure,
  location: Location,
  blow: Pick<Blow, 'cyberArmorOnly' | 'throughCover'>,
): Labelled[] {
  const { worn, cyber, specialties } = figure.sheet;
  const built = { label: 'cybernetics', by: cyberArmor(figure, location) };
  const cover = blow.throughCover && figure.inCover ? coverBeside(world, figure) : undefined;
  const others = [
    {
      label: 'worn',
      by: cyber[location] === 'armored' ? 0 : Math.max(0, ...worn.map((id) => WORN[id].armor[location] ?? 0)),
    },
    { label: 'Tough', by: (specialties.tough ?? 0) >= TOUGH_RANK[location] ? 1 : 0 },
    { label: 'cover', by: cover?.shields.includes(location) ? cover.armor : 0 },
  ];
  return [built, ...(blow.cyberArmorOnly ? [] : others)].filter(({ by }) => by > 0);
}

/** AP lowers the Armor, but not below 0. */
export function damageThrough(roll: number, armor: readonly Labelled[], ap: number): number {
  return Math.max(0, roll - Math.max(0, sum(armor.map(({ by }) => by)) - ap));
}

/** The exact chance that one blow, on a rolled location, damages a part and leaves it Injured or Destroyed. */
export function chanceOfInjury(world: World, figure: Figure, blow: Blow): number {
  const parts = ALL_LOCATIONS.filter((location) => !isLost(figure.wounds, location)).map((location) => {
    const armor = armorAt(world, figure, location, blow);
    const least = range(1, 20).find((roll) => {
      const damage = damageThrough(roll, armor, blow.ap);
      return damage > 0 && isDisabled(marked(figure.wounds, location, damage, true), location);
    });
    return {
      faces: LOCATIONS[location].to - LOCATIONS[location].from + 1,
      chance: least ? dieAtLeast(blow.die, least, blow.critical) : 0,
    };
  });
  return sum(parts.map(({ faces, chance }) => faces * chance)) / sum(parts.map(({ faces }) => faces));
}
