import { range, sum } from '../../core/index.ts';
import { armorOf } from './armory.ts';
import { holdsShield } from '../arms/wielding.ts';
import type { Die, Labelled } from '../rolling/dice.ts';
import { dieAtLeast } from '../rolling/odds.ts';
import { coverBeside, type Figure, type World } from '../world.ts';
import { ALL_LOCATIONS, partsOf, trackOf, type HitLocation, type Location } from './body.ts';
import { bodyOf, isDisabled, isLost, marked } from './wounds.ts';

export interface Blow {
  readonly die: Die;
  readonly ap: number;
  readonly lethal: boolean;
  readonly critical: boolean;
  /** Falls and blows on the helpless meet only cybernetic Armor. */
  readonly cyberArmorOnly?: boolean;
  /** The target's cover lies between them and it. */
  readonly throughCover: boolean;
  readonly explosive?: boolean;
  /** Hollow-point, against which Armor counts double. */
  readonly hollow?: boolean;
}

function cyberArmor({ sheet: { cyber, organs } }: Figure, location: Location): number {
  if (!cyber[location]) return location === 'torso' ? organs : 0;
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

/** Worn pieces do not stack, and none goes over an armored part. A shield is held, so it still counts there. */
function wornArmor({ house }: World, figure: Figure, location: Location, explosive: boolean): number {
  const { worn, cyber, organs } = figure.sheet;
  const isBare = cyber[location] === 'armored' || (location === 'torso' && organs >= 3);
  const values = worn.map((id) => {
    const { armor, againstBlasts } = armorOf(house, id);
    const value = armor[location] ?? 0;
    if (id === 'ballistic-shield')
      return !holdsShield(figure) ? 0 : figure.arms.shield === 'crouched' ? (armor.torso ?? 0) : value;
    return isBare ? 0 : value > 0 && explosive ? (againstBlasts ?? value) : value;
  });
  return Math.max(0, ...values);
}

/** R36: the best worn piece, plus cybernetics, Tough and cover. A vehicle's is its number of dots (R63). */
export function armorAt(
  world: World,
  figure: Figure,
  location: HitLocation,
  blow: Pick<Blow, 'cyberArmorOnly' | 'throughCover' | 'explosive' | 'hollow'>,
): Labelled[] {
  const part = ALL_LOCATIONS.find((each) => location.endsWith(each)) ?? 'torso';
  const built = figure.arms.vehicle
    ? { label: 'plating', by: trackOf(bodyOf(figure), location).dots }
    : { label: 'cybernetics', by: cyberArmor(figure, part) };
  const cover = blow.throughCover && figure.inCover ? coverBeside(world, figure) : undefined;
  const others = [
    { label: 'worn', by: wornArmor(world, figure, part, blow.explosive ?? false) },
    { label: 'Tough', by: (figure.sheet.specialties.tough ?? 0) >= TOUGH_RANK[part] ? 1 : 0 },
    { label: 'cover', by: cover?.shields.includes(part) ? cover.armor : 0 },
  ];
  const layers = [built, ...(blow.cyberArmorOnly ? [] : others)];
  const doubled = { label: 'against hollow-point', by: blow.hollow ? sum(layers.map(({ by }) => by)) : 0 };
  return [...layers, doubled].filter(({ by }) => by > 0);
}

/** AP lowers the Armor, but not below 0. */
export function damageThrough(roll: number, armor: readonly Labelled[], ap: number): number {
  return Math.max(0, roll - Math.max(0, sum(armor.map(({ by }) => by)) - ap));
}

/** The exact chance that one blow, on a rolled location, damages a part and leaves it Injured or Destroyed. */
export function chanceOfInjury(world: World, figure: Figure, blow: Blow): number {
  const body = bodyOf(figure);
  const parts = partsOf(body)
    .filter((location) => !isLost(figure.wounds, location, body))
    .map((location) => {
      const armor = armorAt(world, figure, location, blow);
      const least = range(1, 20).find((roll) => {
        const damage = damageThrough(roll, armor, blow.ap);
        return damage > 0 && isDisabled(marked(figure.wounds, location, damage, true, body), location, body);
      });
      return {
        faces: trackOf(body, location).to - trackOf(body, location).from + 1,
        chance: least ? dieAtLeast(blow.die, least, blow.critical) : 0,
      };
    });
  return sum(parts.map(({ faces, chance }) => faces * chance)) / sum(parts.map(({ faces }) => faces));
}
