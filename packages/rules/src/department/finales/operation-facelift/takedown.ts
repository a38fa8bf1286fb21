import { refuse, sum, type Procedure, type Refusal } from '../../../core/index.ts';
import { distance, distanceToRegion, TOLERANCE, within } from '../../../geometry/index.ts';
import { shoot } from '../../actions/fighting.ts';
import { negotiate } from '../../actions/investigating.ts';
import type { Order } from '../../actions/order-kinds.ts';
import { WEAPONS } from '../../cast/armory.ts';
import { findModel, suspectOf, suspects, tally, type Board } from '../../board.ts';
import { switchSubroutine } from '../../combat/combat.ts';
import { addToTally, type Action, type BoardPlay } from '../../play.ts';
import { regionOf } from '../../staging/crowds.ts';
import { isStanding, type ModelId, type Officer } from '../../cast/models.ts';
import { routeToNearest } from '../../ground/movement.ts';
import { goalRoll } from '../../dice/pools.ts';
import { rollAgainstTarget } from '../../dice/rolls.ts';
import { rollRunningDistance } from '../../ground/running.ts';
import { reveal } from '../../secrets.ts';
import { follow, getAway, surrender } from '../../subroutines/flight.ts';
import { announce, tell } from '../../telling.ts';
import { forceOf } from '../force.ts';

import { thresholdOf } from './hall.ts';

const SURRENDER = { tn: 4, threshold: 5 };

/** Ending the game. There is one try, after which only the usual Negotiate is left. */
export const talkDown: Action = {
  name: 'Negotiate',
  kind: 'investigation',
  skill: 'negotiate',
  withinCm: 10,
  plan(board, officer, target) {
    if (target.role !== 'prime' || tally(board, 'talked-to') > 0)
      return negotiate.plan(board, officer, target);
    const roll = goalRoll(board, officer, 'negotiate', 'Negotiate', { skill: 'negotiate', about: target });
    return {
      ok: true,
      title: 'Talk Christian down',
      detail: 'One try. On 4 or 5 goals he surrenders. On fewer he runs for the door, and on more he fights.',
      verb: 'Negotiate',
      check: { roll, target: SURRENDER },
      *resolve(play, { extraDice }) {
        announce(play, officer.id, 'calls on Christian to surrender.');
        reveal(play, officer.id, 'is no longer hidden.');
        addToTally(play, 'talked-to');
        const { verdict } = yield* rollAgainstTarget(play, roll, SURRENDER, extraDice);
        if (verdict === 'passed') surrender(play, target.id);
        else switchSubroutine(play, target.id, verdict === 'failed' ? 'fleeing' : 'hostile');
      },
    };
  },
};

/** A radius is the only way left to harm a guest, and one that reaches a crowd hurts someone in it. */
export const shootAmongGuests: Action = {
  name: 'Shoot',
  kind: 'combat',
  skill: 'ranged-attack',
  plan(board, officer, target, maneuver) {
    const plan = shoot.plan(board, officer, target, maneuver);
    const { radiusCm, damageNumber } = WEAPONS[officer.weapon];
    if (!plan.ok || radiusCm === undefined || damageNumber === 0) return plan;
    const hitsCrowd = board.crowds.some((crowd) =>
      within(distanceToRegion(regionOf(crowd), target.at), radiusCm),
    );
    const warning = hitsCrowd
      ? 'The radius reaches a crowd. Firing fails the operation.'
      : 'If the radius hurts a guest, the operation fails.';
    return {
      ...plan,
      warnings: [...(plan.warnings ?? []), warning],
      *resolve(play, dice) {
        const before = guestsVitality(play.world);
        yield* plan.resolve(play, dice);
        if (!hitsCrowd && guestsVitality(play.world) === before) return;
        addToTally(play, 'harm');
        play.emit('everyone', { type: 'outcome', text: 'An innocent guest has been hurt.', tone: 'bad' });
      },
    };
  },
};

function guestsVitality(board: Board): number {
  return sum(suspects(board, 'guest').map(({ vitality }) => vitality));
}

/** By the team. A stampede that a guest's own brawl sets off is not held against it. */
export function isAnyoneHarmed(board: Board): boolean {
  return tally(board, 'harm') > 0;
}

/** It also keeps an EMP hit and the humanity tests from solving the puzzle. */
export function restraint(board: Board, officer: Officer, order: Order): Refusal | undefined {
  if (order.type === 'deed' && order.deed.startsWith('disperse:'))
    return refuse('A stampede would harm the guests');
  const target = 'target' in order ? findModel(board, order.target) : undefined;
  if (target?.side !== 'suspect') return undefined;
  const force = forceOf(officer, order);
  if (target.role === 'prime')
    return force === 'lethal' && target.warrant !== 'shoot-on-sight'
      ? refuse('Lethal force on Christian needs the Shoot on Sight warrant')
      : undefined;
  if (force) return refuse('Harming a guest would fail the operation');
  const action = order.type === 'charge' ? order.attack : order.type;
  return action === 'verbal-test' || action === 'scan'
    ? refuse('Christian passes every humanity test. Question the guests instead')
    : undefined;
}

export function* makeForTheDoor(play: BoardPlay, id: ModelId): Procedure {
  const threshold = thresholdOf(play.world.terrain);
  const route = routeToNearest(play.world, suspectOf(play.world, id), threshold);
  if (!route) return tell(play, id, 'finds the way to the door blocked.', 'good');
  tell(play, id, 'makes for the door.', 'bad');
  yield* follow(play, id, route, yield* rollRunningDistance(play, id));
  const runner = suspectOf(play.world, id);
  if (isStanding(runner) && threshold.some((at) => distance(at, runner.at) <= TOLERANCE)) getAway(play, id);
}
