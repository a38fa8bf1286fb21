import type { Section9Command } from '@stakeout/engine/section9/public';
import { minBy, oneOf, range, sortBy, type Random } from '@stakeout/rules/core';
import {
  areFoes,
  attacksOf,
  bleedingDifficulty,
  chanceOfSuccess,
  deciderFor,
  exploitProblem,
  finalDice,
  finalDifficulty,
  findWay,
  isConscious,
  isExposed,
  planOrder,
  sidesOf,
  wielded,
  type Figure,
  type Order,
  type World,
} from '@stakeout/rules/section9';
import { oneIn } from './chance.ts';
import { boosted, deedOrders, whims } from './whims.ts';

/** An agent, or anyone else who is armed, and still up. */
export function isFighter(figure: Figure): boolean {
  return isConscious(figure) && (figure.kind === 'agent' || figure.weapons.length > 0);
}

/** The first of these orders that is legal. */
export function firstLegal(
  world: World,
  figure: Figure,
  orders: readonly (Order | undefined)[],
  random?: Random,
): Section9Command | undefined {
  const order = orders.find((each) => each && planOrder(world, figure.id, each).ok);
  if (!order) return undefined;
  return {
    ...(random ? boosted(world, figure, order, random) : order),
    figure: figure.id,
  } as Section9Command;
}

/**
 * Press any access, patch up a friend, hack if that is the figure's trade, else fight or close in.
 * With `random`, it also tries whatever its Skills and gear allow.
 */
export function chooseDeed(world: World, figure: Figure, random?: Random): Section9Command | undefined {
  const others = Object.values(world.figures).filter(
    (other) => isExposed(other) && other.id !== figure.id && !other.phantom,
  );
  const distanceTo = ({ zone }: Figure): number =>
    findWay(world, figure.zone, zone, ({ move }) => move)?.cost ?? 99;
  const foes = sortBy(
    others.filter((other) => areFoes(world, figure, other) && isFighter(other)),
    distanceTo,
  );
  const patients = others.filter(
    (other) => other.kind === 'agent' && figure.kind === 'agent' && bleedingDifficulty(other) > 0,
  );
  const isHacker = (figure.sheet.skills['tech-expert'] ?? 0) >= 3 && world.round % 3 !== 0;
  const orders: (Order | undefined)[] = [
    ...patients.map(({ id }): Order => ({ type: 'first-aid', target: id })),
    ...(random ? experiments(world, figure, foes, random) : []),
    ...(isHacker ? foes.slice(0, 1).map(({ id }): Order => ({ type: 'hack', target: id })) : []),
    bestAttack(world, figure, foes),
    ...figure.jammedWeapons.map((weapon): Order => ({ type: 'clear-jam', weapon })),
    ...approaches(world, figure, foes[0] ?? patients[0]),
  ];
  return pressAccess(world, figure) ?? firstLegal(world, figure, orders, random);
}

function experiments(world: World, figure: Figure, foes: readonly Figure[], random: Random): Order[] {
  const devices = Object.values(world.figures).filter(({ kind }) => kind === 'device');
  const marks = [...foes.slice(0, 2), ...(oneIn(random, 2) ? devices : [])];
  return [
    ...deedOrders(world, figure, random, 4),
    ...(marks.length > 0 && oneIn(random, 5) ? whims(world, figure, oneOf(random, marks), random) : []),
  ];
}

function pressAccess(world: World, figure: Figure): Section9Command | undefined {
  for (const { victim } of world.intrusions.filter(({ hacker }) => hacker === figure.id)) {
    const isPuppet = world.figures[victim]?.puppetOf === figure.id;
    const powers = isPuppet
      ? world.round % 3 === 0
        ? (['withdraw'] as const)
        : []
      : (['control', 'freeze'] as const);
    const power = powers.find((each) => !exploitProblem(world, figure, victim, { power: each }));
    if (power) return { type: 'exploit', figure: figure.id, victim, exploit: { power } };
  }
  return undefined;
}

function bestAttack(world: World, figure: Figure, foes: readonly Figure[]): Order | undefined {
  const friendIn = (zone: string): boolean =>
    Object.values(world.figures).some(
      (other) => other.zone === zone && other.kind !== 'device' && !areFoes(world, figure, other),
    );
  const weapons = attacksOf(world, figure);
  const scored = foes.slice(0, 3).flatMap((foe) =>
    weapons.flatMap((weapon) => {
      const { rof = 1, grenade, damage } = wielded(world, figure, weapon);
      const order: Order = { type: 'attack', weapon, targets: range(1, rof).map(() => foe.id) };
      const plan = planOrder(world, figure.id, order);
      if (!plan.ok || (grenade && friendIn(foe.zone))) return [];
      const chance = plan.roll
        ? chanceOfSuccess(finalDice(plan.roll.pool), finalDifficulty(plan.roll.difficulty ?? []))
        : 1;
      return [
        { order, score: grenade ? (damage === undefined ? 4 : 12) : chance * rof * sidesOf(damage ?? 0) },
      ];
    }),
  );
  return minBy(scored, ({ score }) => -score)?.order;
}

/** With nobody in view, it searches the map zone by zone. */
function approaches(world: World, figure: Figure, goal: Figure | undefined): Order[] {
  const safe = Object.values(world.zones).filter(({ hazard }) => hazard === null);
  const zone = goal?.zone ?? safe[Math.floor(world.round / 2) % safe.length]?.id;
  const step =
    zone &&
    findWay(
      world,
      figure.zone,
      zone,
      ({ move }) => move,
      (id) => (world.zones[id]?.hazard ? 5 : 1),
    )?.zones[1];
  if (!world.turns[figure.id]?.main) return [];
  if (step) return [{ type: 'move', zone: step, ...(step === goal?.zone && { beside: goal.id }) }];
  return goal ? [{ type: 'move', zone: goal.zone, beside: goal.id }] : [];
}

/** A figure of this seat's whose turn is open, and who is not in the middle of something. */
export function nextToPlay(
  world: World,
  busy: readonly string[],
  isMine: (decider: string) => boolean,
): Figure | undefined {
  return Object.values(world.figures).find(
    (each) =>
      each.id in world.turns &&
      !busy.includes(each.id) &&
      each.puppetOf !== 'unknown' &&
      isMine(deciderFor(world, each)),
  );
}
