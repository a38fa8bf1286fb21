import { refuse, type Refusal } from '../../core/index.ts';
import { areCabled, isOnWireless } from '../net/intrusions.ts';
import type { Figure, World } from '../world.ts';
import { isConscious } from '../combat/wounds.ts';

/**
 * Why an agent cannot share what they know with a teammate, or else with the whole team. While seconds do not
 * count there is always some way, so only an action scene asks for one.
 */
export function sharingProblem(world: World, from: Figure, to?: Figure): Refusal | undefined {
  if (!isConscious(from)) return refuse(`${from.name} is in no state to share anything.`, 'not-now');
  if (world.round === 0) return undefined;
  if (!to) return isOnWireless(from) ? undefined : refuse(`${from.name} is off the net.`, 'not-now');
  const isInReach =
    (isOnWireless(from) && isOnWireless(to)) || from.zone === to.zone || areCabled(world, from.id, to.id);
  return isInReach && isConscious(to)
    ? undefined
    : refuse(`${to.name} is out of reach: it takes the net, a cable or the same zone.`, 'not-now');
}
