import type { ZoneId } from '../ids.ts';
import { pilotOf, zoneOf, type Figure, type World } from '../world.ts';
import { isDead } from '../combat/wounds.ts';
import { lineOfSight } from '../ground/zones.ts';
import { carries } from './carrying.ts';

const FULL_CONCEALMENT = 4;
export const RANGES = { flashlight: 1, tracker: 2, goggles: 4, imager: 5 } as const;

export function isInSight(world: World, from: ZoneId, to: ZoneId, range: number): boolean {
  return (lineOfSight(world, from, to)?.cost ?? Infinity) <= range;
}

/** A flashlight works for both sides. */
export function isDark(world: World, zone: ZoneId): boolean {
  return (
    zoneOf(world, { zone }).dark &&
    !Object.values(world.figures).some(
      (figure) => figure.kit.lit && !isDead(figure) && isInSight(world, figure.zone, zone, RANGES.flashlight),
    )
  );
}

/** R60: until that looker has spotted the wearer. */
export function isCamouflagedFrom(wearer: Figure, looker: Figure): boolean {
  return wearer.kit.camouflage === 'on' && !wearer.spottedBy.includes(looker.id);
}

/** The concealment that darkness, camouflage or scrambled senses give to a target. */
export function obscurity(world: World, attacker: Figure, target: Figure | undefined, zone: ZoneId): number {
  const sees = (item: 'night-vision-goggles' | 'thermal-imager', range: number): boolean =>
    carries(attacker, item) && isInSight(world, attacker.zone, zone, range);
  const isLostInDark =
    isDark(world, zone) &&
    !sees('night-vision-goggles', RANGES.goggles) &&
    !(target && sees('thermal-imager', RANGES.imager));
  return isLostInDark ||
    attacker.kit.scrambled ||
    (target && isCamouflagedFrom(target, pilotOf(world, attacker)))
    ? FULL_CONCEALMENT
    : 0;
}
