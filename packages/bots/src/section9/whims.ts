import { keysOf, oneOf, type Random } from '@stakeout/rules/core';
import {
  areFoes,
  attacksOf,
  deedsFor,
  HIT_LOCATIONS,
  isConscious,
  isExposed,
  planOrder,
  wielded,
  type Deed,
  type Figure,
  type Order,
  type World,
} from '@stakeout/rules/section9';
import { oneIn, shuffled } from './chance.ts';

/** A deed's id, less the figure, weapon or number that it is about. */
export function deedKind(id: string): string {
  return id.startsWith('place:')
    ? id
    : id.replace(/:.*|-\d+$/u, '').replace(/^(fly|dart|inject|look|scramble|climb)-.*/u, '$1');
}

/** The GM's own controls are no part of a fight. */
const NEVER = new Set(['refit', 'change-sides']);
/** These undo something useful. */
const SELDOM = new Set(['get-out', 'pack', 'collect', 'stow-cover', 'discard']);
const URGENT = new Set(['get-up', 'reload', 'pick-up', 'board', 'defuse', 'seize']);

function isUrgent(world: World, figure: Figure, { id }: Deed): boolean {
  const [kind, subject = ''] = id.split(':');
  if (kind === 'mount') return !figure.arms.setUp.some((weapon) => weapon === subject);
  if (kind !== 'detonate') return URGENT.has(deedKind(id));
  const caught = Object.values(world.figures).filter(
    (other) =>
      other.kind !== 'device' &&
      other.zone === world.figures[subject]?.zone &&
      isExposed(other) &&
      isConscious(other),
  );
  return caught.length > 0 && caught.every((other) => areFoes(world, figure, other));
}

function filledIn({ id, fields = [] }: Deed, random: Random): Order {
  const values = fields.map(({ key, options = [] }): [string, string] => [
    key,
    options.length > 0 ? oneOf(random, options)[0] : 'Something',
  ]);
  return { type: 'deed', deed: id, values: Object.fromEntries(values) };
}

/** Deeds worth trying now: any that is urgent, and one time in `odds` any other. */
export function deedOrders(world: World, figure: Figure, random: Random, odds: number): Order[] {
  const isInMood = oneIn(random, odds);
  const wanted = deedsFor(world, figure).filter((deed) => {
    const kind = deedKind(deed.id);
    if (NEVER.has(kind)) return false;
    if (isUrgent(world, figure, deed)) return !oneIn(random, 4);
    return isInMood && (!SELDOM.has(kind) || oneIn(random, 4));
  });
  return shuffled(random, wanted).map((deed) => filledIn(deed, random));
}

/** Whatever the best odds would never lead to: any weapon, a Called Shot, a cable, a readied attack. */
export function whims(world: World, figure: Figure, { id: target, zone }: Figure, random: Random): Order[] {
  const weapons = attacksOf(world, figure);
  const [weapon, offHand] = [oneOf(random, weapons), oneOf(random, weapons)];
  const attack = { type: 'attack', weapon, targets: [target] } as const;
  const cover = world.zones[figure.zone]?.covers[0];
  return shuffled<Order>(random, [
    attack,
    { ...attack, called: oneOf(random, HIT_LOCATIONS) },
    { ...attack, pulled: true },
    { ...attack, offHand, targets: [target, target] },
    ...(wielded(world, figure, weapon).grenade ? [{ ...attack, targets: [], zone }] : []),
    { type: 'aim', target },
    { type: 'hack', target },
    { type: 'plug', target, force: true },
    { type: 'unplug' },
    { type: 'ready', weapon, trigger: { when: 'acts', figure: target } },
    { type: 'ready', weapon, trigger: { when: 'enters', zone: oneOf(random, keysOf(world.zones)) } },
    { type: 'set-mode', closed: !figure.closed },
    { type: 'set-jammer', on: !figure.jamming },
    { type: 'move', zone, beside: target },
    ...(cover ? [{ type: 'move', zone: figure.zone, beside: cover.id } as const] : []),
  ]);
}

/** Now and then it Invokes an Aspect or buys an Upgrade, where the order allows. */
export function boosted(world: World, figure: Figure, order: Order, random: Random): Order {
  if (!oneIn(random, 3) || order.type === 'move') return order;
  const boost = oneOf(random, [{ invoke: 0 }, { invoke: 1 }, { upgrades: 1 }] as const);
  return planOrder(world, figure.id, { ...order, ...boost }).ok ? { ...order, ...boost } : order;
}
