import {
  capitalised,
  lookUpOwn,
  must,
  refuse,
  type Procedure,
  type Refusal,
  type Result,
} from '../core/index.ts';
import type { WeaponId } from './combat/armory.ts';
import { attacksOf, isOnBipod, wielded } from './arms/wielding.ts';
import { isImmobile, planAttack, type AttackOrder } from './combat/attack-plan.ts';
import { attack } from './combat/attack.ts';
import { giveFirstAid, planFirstAid } from './combat/bleeding.ts';
import type { FigureId } from './ids.ts';
import { planCable, plugIn, unplug } from './net/cables.ts';
import { planDeed, type DeedOrder } from './deeds.ts';
import { hack, planHack } from './net/hacking.ts';
import { isHobbled, move, planMove, type MoveOrder } from './ground/movement.ts';
import { announce, onlyTo, type Witness } from './narration.ts';
import type { Side } from './psyche/gauge.ts';
import { changeSynthesis, ghostIn, invokable, withInvoke } from './psyche/invoke.ts';
import { describeTrigger, springReadied } from './combat/readied.ts';
import { mostToSpend } from './rolling/whispers.ts';
import {
  change,
  figureOf,
  findFigure,
  isExposed,
  isParked,
  puppetRunBy,
  type Figure,
  type Readied,
  type World,
} from './world.ts';
import { isConscious } from './combat/wounds.ts';
import { costProblem, simply, type Plan } from './plans.ts';

/** What a figure can be told to do. */
export type Order = { readonly upgrades?: number; readonly invoke?: Side } & (
  | ({ readonly type: 'move' } & MoveOrder)
  | ({ readonly type: 'attack' } & AttackOrder)
  | ({ readonly type: 'ready' } & Readied)
  | ({ readonly type: 'deed' } & DeedOrder)
  | { readonly type: 'aim' | 'hack' | 'first-aid' | 'offer-access'; readonly target: FigureId }
  | { readonly type: 'plug'; readonly target: FigureId; readonly force: boolean }
  | { readonly type: 'set-mode'; readonly closed: boolean }
  | { readonly type: 'set-jammer'; readonly on: boolean }
  | { readonly type: 'clear-jam'; readonly weapon: WeaponId }
  | { readonly type: 'improvise'; readonly text: string }
  | { readonly type: 'unplug' }
);

/** Judges an order on the world as its sender knows it. The server, the card and the bots all ask here. */
export function planOrder(world: World, id: FigureId, order: Order): Result<Plan> {
  const figure = figureOf(world, id);
  const plan = planPaidOrder(world, figure, order);
  if (!plan.ok) return plan;
  const { upgrades = 0 } = order;
  if (upgrades > 0 && !plan.roll) return refuse('There is no roll to Upgrade');
  if (upgrades > mostToSpend(world, figure)) return refuse('Not enough Ghost-Whispers');
  return costProblem(world, figure, plan.cost) ?? plan;
}

/** The same, for an order whose action has already been spent. */
export function planPaidOrder(world: World, figure: Figure, order: Order): Result<Plan> {
  return (
    bodyProblem(world, figure, order) ?? planInvoke(world, figure, order, planAction(world, figure, order))
  );
}

function bodyProblem(world: World, figure: Figure, order: Order): Refusal | undefined {
  if (
    figure.phantom ||
    (figure.kind === 'device' && !['set-mode', 'set-jammer', 'hack'].includes(order.type))
  )
    return refuse(`${figure.name} cannot do that`);
  if (!isConscious(figure)) return refuse(`${figure.name} is down`);
  const puppet = puppetRunBy(world, figure);
  if (puppet)
    return order.type === 'hack' && order.target === puppet.id
      ? undefined
      : refuse(`${figure.name} is busy inside ${puppet.name}`);
  if (figure.arms.ordered > 0 && order.type !== 'move' && order.type !== 'attack')
    return refuse('The order was to move or attack');
  const isMental = ['hack', 'set-mode', 'offer-access'].includes(order.type);
  const vehicle = findFigure(world, figure.arms.piloting?.vehicle ?? '');
  if (vehicle && !isMental) return refuse(`${figure.name} is at the controls of ${vehicle.name}`);
  if (isParked(figure) && order.type === 'deed' && order.deed === 'refit') return undefined;
  return isImmobile(world, figure) && !(isMental && !world.turns[figure.id]?.lost)
    ? refuse(`${figure.name} cannot move`)
    : undefined;
}

const NOT_IN_SCENE = refuse('That needs an action scene', 'not-now');

function planAction(world: World, figure: Figure, order: Order): Result<Plan> {
  const { id } = figure;
  // An NPC's mode, aim and triggers are not on show.
  const insiders: Witness = (eye) => eye.knows(id);
  switch (order.type) {
    case 'move':
      return planMoveOrder(world, figure, order);
    case 'deed':
      return planDeed(world, figure, order);
    case 'attack':
      return world.round === 0 ? NOT_IN_SCENE : planAttackOrder(world, figure, order);
    case 'ready': {
      const { trigger, weapon } = order;
      const readied = { trigger, weapon };
      if (world.round === 0) return NOT_IN_SCENE;
      if (weapon !== null && !attacksOf(world, figure).includes(weapon))
        return refuse(`${figure.name} has no ${wielded(world, figure, weapon).name}`);
      const exists =
        trigger.when === 'described' ||
        (trigger.when === 'acts'
          ? trigger.figure !== id && findFigure(world, trigger.figure)
          : lookUpOwn(world.zones, trigger.zone));
      if (!exists) return refuse('That trigger names nothing in view');
      if (trigger.when !== 'described' && weapon === null) return refuse('Pick a weapon to attack with');
      return simply('Ready an action', 'main', (play) => {
        change(play, id, { readied });
        announce(
          play,
          id,
          ({ sees }) =>
            `readies an action, for when ${describeTrigger(
              readied,
              (zone) => must(world.zones[zone]).name,
              (other) => (sees(other) ? findFigure(world, other) : undefined),
            )}.`,
          insiders,
        );
      });
    }
    case 'set-mode':
      if (figure.closed === order.closed && !figure.veiled && figure.puppetOf === null)
        return refuse('Already in that mode');
      return simply(order.closed ? 'Enter Closed Mode' : 'Return to Normal Mode', 'main', (play) => {
        announce(
          play,
          id,
          order.closed ? 'enters Closed Mode.' : 'returns to Normal Mode.',
          figure.kind === 'agent' ? undefined : insiders,
        );
        for (const each of [id, figure.arms.vehicle?.pilot ?? id])
          change(play, each, { closed: order.closed });
      });
    case 'set-jammer':
      if (!figure.sheet.gear.includes('signal-jammer')) return refuse('No Signal Jammer');
      return simply(`Switch the jammer ${order.on ? 'on' : 'off'}`, 'main', (play) => {
        announce(play, id, `switches a Signal Jammer ${order.on ? 'on' : 'off'}.`, insiders);
        change(play, id, { jamming: order.on });
      });
    case 'clear-jam': {
      const index = figure.jammedWeapons.indexOf(order.weapon);
      if (index < 0) return refuse('That weapon is not jammed');
      return simply(`Clear the ${wielded(world, figure, order.weapon).name}`, 'main', (play) => {
        announce(play, id, `clears the ${wielded(world, figure, order.weapon).name}.`);
        change(play, id, { jammedWeapons: figure.jammedWeapons.toSpliced(index, 1) });
      });
    }
    case 'improvise':
      return simply('Do something else', 'main', (play) => announce(play, id, `acts: ${order.text}`));
    case 'unplug':
      return world.cables.some((ends) => ends.includes(id))
        ? simply('Pull the cable out', 'main', (play) => unplug(play, id))
        : refuse('No cable is plugged in');
    default: {
      const target = findFigure(world, order.target);
      return target
        ? planOnTarget(world, figure, target, order, insiders)
        : refuse('No such target is in view');
    }
  }
}

function planOnTarget(
  world: World,
  figure: Figure,
  target: Figure,
  order: Extract<Order, { target: FigureId }>,
  insiders: Witness,
): Result<Plan> {
  const { id } = figure;
  const { upgrades = 0 } = order;
  switch (order.type) {
    case 'aim':
      if (world.round === 0) return NOT_IN_SCENE;
      if (target.id === id || !isExposed(target)) return refuse(`${target.name} cannot be attacked`);
      return simply(
        `Aim at ${target.name}`,
        figure.weapons.some((gun) => isOnBipod(figure, gun)) ? 'move' : 'turn',
        (play) => {
          announce(play, id, ({ name }) => `takes aim at ${name(target.id)}.`, insiders);
          change(play, id, { aim: { target: target.id, round: world.round } });
        },
      );
    case 'offer-access': {
      if (target.id === id || target.kind === 'device') return refuse('Access is offered to someone else');
      const isOffered = figure.offersAccessTo.includes(target.id);
      return simply(
        `${isOffered ? 'Close your memories to' : 'Open your memories to'} ${target.name}`,
        'free',
        (play) => {
          announce(
            play,
            id,
            ({ name }) =>
              `${isOffered ? 'takes back read-only access from' : 'offers read-only access to'} ${name(target.id)}.`,
            onlyTo(id, target.id),
          );
          change(play, id, {
            offersAccessTo: isOffered
              ? figure.offersAccessTo.filter((other) => other !== target.id)
              : [...figure.offersAccessTo, target.id],
          });
        },
      );
    }
    case 'hack': {
      // The access is the pilot's own, won with the better of the two Hacking dice.
      const pilot = findFigure(world, figure.arms.vehicle?.pilot ?? '');
      const traits = { ...(pilot ?? figure).sheet.traits, hacking: figure.sheet.traits.hacking };
      const hacker =
        pilot && figure.puppetOf === null ? { ...pilot, sheet: { ...pilot.sheet, traits } } : figure;
      const plan = planHack(world, hacker, target);
      return plan.ok
        ? {
            ok: true,
            title: `Hack ${target.name}`,
            cost: 'turn',
            roll: plan.hack,
            detached: true,
            resolve: (play) => hack(play, hacker.id, target.id, plan.hack, upgrades),
          }
        : plan;
    }
    case 'first-aid': {
      const plan = planFirstAid(world, figure, target);
      return plan.ok
        ? {
            ok: true,
            title: `First aid for ${target.name}`,
            cost: 'main',
            roll: plan.test,
            detached: true,
            resolve: (play) => giveFirstAid(play, plan.test, target.id, upgrades),
          }
        : plan;
    }
    case 'plug': {
      const plan = planCable(world, figure, target, order.force);
      return plan.ok
        ? {
            ok: true,
            title: `Plug into ${target.name}`,
            cost: 'main',
            roll: plan.test,
            detached: true,
            resolve: (play) => plugIn(play, id, target.id, plan.test, upgrades),
          }
        : plan;
    }
  }
}

function planMoveOrder(world: World, figure: Figure, order: MoveOrder): Result<Plan> {
  const plan = planMove(world, figure, order);
  if (!plan.ok) return plan;
  const { actions, words, zones } = plan.move;
  const turn = world.turns[figure.id];
  if (world.round > 0 && actions > 2) return refuse('Too far for one turn');
  if (turn?.interrupting && actions > 1) return refuse('Too far for one action');
  if (isHobbled(figure) && zones.length > 0 && (turn?.zonesCrossed ?? 0) > 0)
    return refuse('A hurt leg allows no running');
  const ran = turn !== undefined && !turn.move && !turn.interrupting;
  return {
    ok: true,
    title: capitalised(words),
    cost: actions > 1 ? 'turn' : 'move',
    resolve: (play) => move(play, figure.id, order, plan.move, ran),
  };
}

function planAttackOrder(
  world: World,
  figure: Figure,
  order: AttackOrder & { upgrades?: number },
): Result<Plan> {
  const plan = planAttack(world, figure, order);
  if (!plan.ok) return plan;
  const first = must(plan.shots[0]);
  const aim =
    first.target === undefined ? must(world.zones[first.zone]).name : figureOf(world, first.target).name;
  return {
    ok: true,
    title: `${first.weapon.grenade ? (first.weapon.thrown ? 'Throw at' : 'Fire at') : 'Attack'} ${aim}`,
    cost: 'main',
    roll: first.helpless ? undefined : first,
    shots: plan.shots,
    *resolve(play) {
      yield* springReadied(play, figure.id, 'acts');
      if (!isImmobile(play.world, figureOf(play.world, figure.id)))
        yield* attack(play, figure.id, order, order.upgrades);
    },
  };
}

/** Any action with a roll may Invoke. The die goes to its first Test. */
export function planInvoke(
  world: World,
  figure: Figure,
  order: Order & { readonly invoke?: Side },
  plan: Result<Plan>,
): Result<Plan> {
  const { invoke } = order;
  if (!plan.ok || invoke === undefined) return plan;
  if (!plan.roll) return refuse('There is no roll to Invoke on');
  if (!invokable(world, figure)) return refuse(`${figure.name} has no Aspect to Invoke`);
  if (order.type === 'hack' && findFigure(world, order.target)?.kind === 'agent')
    return refuse('The gauge would give away a hack on a teammate');
  return {
    ...plan,
    roll: { ...plan.roll, pool: withInvoke(world, figure, plan.roll.pool, invoke) },
    *resolve(play): Procedure {
      const { id } = ghostIn(world, figure);
      changeSynthesis(play, id, { invoking: invoke });
      yield* plan.resolve(play);
      changeSynthesis(play, id, { invoking: null });
    },
  };
}
