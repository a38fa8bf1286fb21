import { lookUpOwn } from '@stakeout/rules/core';
import { attacksOf, deedsFor, wielded, type Figure, type Order, type World } from '@stakeout/rules/section9';
import { fullBurst, startDeed, startOrder, targetOf } from '../drafts.ts';

const PLAIN_ORDERS: Readonly<Record<string, Order['type']>> = {
  'signal-jammer': 'set-jammer',
  'first-aid-kit': 'first-aid',
  'attack-coupling': 'plug',
};

/** The order that a click on a weapon or an item starts. Much gear simply works, and has none. */
export function orderWith(world: World, figure: Figure, item: string): Order | undefined {
  // A deed is named after its item, or after a word of it.
  const deed = deedsFor(world, figure).find(
    ({ id }) => id === `place:${item}` || item.includes(id.replace(/:.*/u, '')),
  );
  if (deed) return startDeed(deed);
  const type = lookUpOwn(PLAIN_ORDERS, item);
  if (type) return startOrder(world, figure, type);
  const weapon = attacksOf(world, figure).find(
    (id) => id === (item === 'knuckle-dusters' ? 'unarmed' : item),
  );
  return weapon && fullBurst(wielded(world, figure, weapon), targetOf(startOrder(world, figure, 'attack')));
}
