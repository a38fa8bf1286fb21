import { lookUpOwn, minBy, must, range } from '@stakeout/rules/core';
import {
  areFoes,
  bleedingDifficulty,
  deedsFor,
  type Deed,
  inCloseCombat,
  isConscious,
  isDead,
  neighbours,
  planOrder,
  sidesOf,
  WEAPONS,
  attacksOf,
  isExposed,
  isOnSideOf,
  wielded,
  type Figure,
  type FigureId,
  type Order,
  type Wielded,
  type World,
} from '@stakeout/rules/section9';

/** What the card is showing, when it is not a question. */
export type Draft =
  | { readonly card: 'order'; readonly figure: FigureId; readonly order: Order }
  | { readonly card: 'test' | 'add' | 'reveal' }
  | {
      readonly card: 'access';
      readonly hacker: FigureId;
      readonly victim: FigureId;
      /** It has made way for the viewer's turn, and keeps what was typed in it. */
      readonly parked?: boolean;
    }
  | { readonly card: 'zones'; readonly zone?: string };

export function fullBurst(
  { id, rof = 1 }: Wielded,
  target: FigureId | undefined,
): Order & { type: 'attack' } {
  return { type: 'attack', weapon: id, targets: target ? range(1, rof).map(() => target) : [] };
}

/** The hardest-hitting weapon that can reach. An explosive is never assumed. */
function bestAttack(world: World, figure: Figure, target: FigureId | undefined): Order {
  const weapons = attacksOf(world, figure)
    .map((id) => wielded(world, figure, id))
    .filter(({ grenade }) => !grenade);
  const rank = (weapon: Wielded): number =>
    (planOrder(world, figure.id, fullBurst(weapon, target)).ok ? 0 : weapon.range === 'cc' ? 200 : 100) -
    sidesOf(weapon.damage ?? 0) -
    (weapon.rof ?? 1);
  return fullBurst(must(minBy(weapons, rank)), target);
}

function likeliestTarget(world: World, figure: Figure, type: Order['type']): FigureId | undefined {
  // Nothing hostile is aimed at one's own side unless it is asked for.
  const isHostile = type === 'attack' || type === 'aim' || type === 'hack';
  const others = Object.values(world.figures).filter(
    (other) =>
      other.id !== figure.id &&
      !isDead(other) &&
      !other.phantom &&
      !(isHostile && isOnSideOf(world, figure, other)) &&
      !(isHostile && type !== 'hack' && !isExposed(other)) &&
      !(type === 'first-aid' && bleedingDifficulty(other) === 0) &&
      !(type === 'offer-access' && other.kind === 'device'),
  );
  const rank = (other: Figure): number => {
    if (type === 'first-aid' || type === 'plug' || type === 'offer-access')
      return inCloseCombat(figure, other) ? 0 : other.zone === figure.zone ? 1 : 2;
    const isFoe = isExposed(other) && areFoes(world, figure, other) && isConscious(other);
    const plan = planOrder(world, figure.id, bestAttack(world, figure, other.id));
    return (
      (isFoe ? 0 : 100) +
      (plan.ok ? (plan.roll?.difficulty ?? []).reduce((total, { by }) => total + by, 0) : 50)
    );
  };
  return minBy(others, rank)?.id;
}

/** Behind cover in a fight, or else the first zone that can be reached. */
function likeliestMove(world: World, figure: Figure): Order {
  const stay = { type: 'move', zone: figure.zone, beside: world.zones[figure.zone]?.covers[0]?.id } as const;
  const onward = neighbours(world, figure.zone, ({ move }) => move).map(
    (zone) => ({ type: 'move', zone }) as const,
  );
  const moves = world.round > 0 && stay.beside ? [stay, ...onward] : [...onward, stay];
  return moves.find((move) => planOrder(world, figure.id, move).ok) ?? stay;
}

/** A sensible first version of an order, for the card to refine. */
export function startOrder(world: World, figure: Figure, type: Order['type'], chosen?: FigureId): Order {
  const target = chosen ?? likeliestTarget(world, figure, type) ?? (type === 'first-aid' ? figure.id : '');
  switch (type) {
    case 'move':
      return likeliestMove(world, figure);
    case 'attack':
      return bestAttack(world, figure, target);
    case 'ready':
      return {
        type,
        trigger: { when: 'enters', zone: figure.zone },
        weapon: attacksOf(world, figure)[0] ?? 'unarmed',
      };
    case 'plug':
      return { type, target, force: world.figures[target]?.kind !== figure.kind };
    case 'set-mode':
      return { type, closed: !figure.closed };
    case 'set-jammer':
      return { type, on: !figure.jamming };
    case 'clear-jam':
      return { type, weapon: figure.jammedWeapons[0] ?? 'unarmed' };
    case 'improvise':
      return { type, text: '' };
    case 'unplug':
      return { type };
    case 'deed':
      return { type, deed: '', values: {} };
    default:
      return { type, target };
  }
}

export function startDeed({ id, fields = [] }: Deed): Order {
  return {
    type: 'deed',
    deed: id,
    values: Object.fromEntries(
      fields.map(({ key, options, startsBlank }) => [key, startsBlank ? '' : (options?.[0]?.[0] ?? '')]),
    ),
  };
}

/** What a click on the map does to a deed, if it has a field of that kind. */
export function pointDeed(
  world: World,
  figure: Figure,
  order: Order & { type: 'deed' },
  picks: 'figure' | 'zone',
  value: string,
): Order {
  const field = deedsFor(world, figure)
    .find(({ id }) => id === order.deed)
    ?.fields?.find((each) => each.picks === picks);
  return field ? { ...order, values: { ...order.values, [field.key]: value } } : order;
}

/** What a click on someone does to the order being drafted. */
export function retarget(order: Order, { id, zone }: Figure): Order {
  if (order.type === 'attack')
    return {
      ...order,
      zone: undefined,
      targets: order.targets.length > 0 ? order.targets.map(() => id) : [id],
    };
  if (order.type === 'move') return { ...order, zone, beside: id };
  if (order.type === 'ready') return { ...order, trigger: { when: 'acts', figure: id } };
  return 'target' in order ? { ...order, target: id } : order;
}

/** What a click on a zone, or on its cover, does to it. */
export function relocate(order: Order | undefined, zone: string, beside?: string): Order {
  if (order?.type === 'attack' && lookUpOwn(WEAPONS, order.weapon)?.grenade)
    return { ...order, targets: [], zone };
  if (order?.type === 'ready') return { ...order, trigger: { when: 'enters', zone } };
  return { type: 'move', zone, beside };
}

export function targetOf(order: Order): FigureId | undefined {
  if (order.type === 'attack') return order.targets[0];
  return 'target' in order ? order.target : undefined;
}
