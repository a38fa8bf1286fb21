import { minBy } from '../../core/index.ts';
import type { ZoneId } from '../ids.ts';
import type { Link, World } from '../world.ts';

type Passes = (link: Link) => boolean;

export function neighbours({ links }: World, zone: ZoneId, passes: Passes): ZoneId[] {
  return Object.values(links)
    .filter(passes)
    .flatMap(({ a, b }) => (a === zone ? [b] : b === zone ? [a] : []));
}

export interface Way {
  /** From the first zone to the last, both included. */
  readonly zones: readonly ZoneId[];
  readonly cost: number;
}

/** The cheapest way along the links that pass. A map has a few dozen zones at most, so a list serves as the queue. */
export function findWay(
  world: World,
  from: ZoneId,
  to: ZoneId,
  passes: Passes,
  costToLeave: (zone: ZoneId) => number = () => 1,
): Way | undefined {
  const open = new Map<ZoneId, Way>([[from, { zones: [from], cost: 0 }]]);
  const done = new Set<ZoneId>();
  for (
    let next = minBy([...open], ([, { cost }]) => cost);
    next;
    next = minBy([...open], ([, { cost }]) => cost)
  ) {
    const [here, way] = next;
    if (here === to) return way;
    open.delete(here);
    done.add(here);
    const cost = way.cost + costToLeave(here);
    for (const zone of neighbours(world, here, passes)) {
      if (!done.has(zone) && cost < (open.get(zone)?.cost ?? Infinity))
        open.set(zone, { zones: [...way.zones, zone], cost });
    }
  }
  return undefined;
}

/** Action scenes: Range. The fewest links that pass sight (R25). */
export function lineOfSight(world: World, from: ZoneId, to: ZoneId): Way | undefined {
  return findWay(world, from, to, ({ sight }) => sight);
}

/** By any link, as a signal travels. */
export function isWithin(world: World, from: ZoneId, to: ZoneId, range: number): boolean {
  return (findWay(world, from, to, () => true)?.cost ?? Infinity) <= range;
}

export function isInEarshot(world: World, from: ZoneId, to: ZoneId): boolean {
  return from === to || neighbours(world, from, ({ sound }) => sound).includes(to);
}

/** R22: long range reaches twice the Range, and one zone for Range 0. */
export function rangeBand(range: number, zones: number): 'normal' | 'long' | 'out' {
  if (zones <= range) return 'normal';
  return zones <= Math.max(1, 2 * range) ? 'long' : 'out';
}
