import { lookUpOwn, must, refuse, type Result } from '../../core/index.ts';
import { CM, TOLERANCE } from '../../geometry/index.ts';
import { WEAPONS } from '../cast/armory.ts';
import type { Attack } from '../combat/attack-kinds.ts';
import {
  caughtInRadius,
  dodgeShot,
  isSetToStun,
  planCloseAttack,
  planShot,
  shotProblem,
  weaponDamage,
} from '../combat/attacks.ts';
import { foesInContact, type Board } from '../board.ts';
import { resolveAttack } from '../combat/combat.ts';
import type { Modifier } from '../dice/checks.ts';
import type { Maneuver } from '../house-rules.ts';
import { chargeIap, iapForAttack, servesWarrant } from '../internal-affairs.ts';
import { inContact, type Model, type Officer } from '../cast/models.ts';
import { goalRoll } from '../dice/pools.ts';
import {
  addToTally,
  change,
  changeTurn,
  haltTravel,
  type Action,
  type BoardPlay,
  type Plan,
} from '../play.ts';
import { reveal } from '../secrets.ts';
import { announce, tell } from '../telling.ts';
import { byTest, simply } from './action.ts';
import { skillProblem } from './allowance.ts';

const WORDS = {
  shot: { title: 'Shoot', verb: 'Fire', does: 'shoots at' },
  throw: { title: 'Throw a grenade at', verb: 'Throw', does: 'throws a grenade at' },
  blow: { title: 'Strike', verb: 'Strike', does: 'strikes at' },
  grapple: { title: 'Grapple', verb: 'Grapple', does: 'grapples with' },
  trip: { title: 'Trip', verb: 'Trip', does: 'goes to trip' },
  disarm: { title: 'Disarm', verb: 'Disarm', does: 'goes to disarm' },
} as const;

export const AIMED_SHOT = 'aimed-shot';
/** All the movement that an Aimed Shot, or a heavy weapon, leaves in a turn. */
const STEADY = 2 * CM;

function describeForce({ kind, lethal, damageNumber, weapon }: Attack): string {
  const { stunTn, radiusCm } = WEAPONS[weapon];
  if (kind === 'grapple') return 'A win restrains them.';
  if (kind === 'trip') return 'A win knocks them down, and does no damage.';
  if (kind === 'disarm') return 'A hit and then a contest of Prowess knock their weapon away.';
  const radius = radiusCm ? ` Radius ${radiusCm} cm.` : '';
  return stunTn
    ? `A hit is TN${stunTn} Resolve or stunned.${radius}`
    : `${lethal ? 'Lethal' : 'Stun'} ${kind}, DN${damageNumber}.${radius}`;
}

export function attackPlan(board: Board, target: Model, planned: Result<{ attack: Attack }>): Result<Plan> {
  if (!planned.ok) return planned;
  const { attack } = planned;
  const { title, verb, does } = WORDS[WEAPONS[attack.weapon].stunTn ? 'throw' : attack.kind];
  const iap = iapForAttack(board, attack, target);
  const caught = caughtInRadius(board, attack).map(({ name }) => name);
  return {
    ok: true,
    title: `${title} ${target.name}`,
    detail: `${describeForce(attack)}${servesWarrant(board, attack, target) ? ' It serves the Arrest warrant, which uses it up.' : iap.length === 0 && !board.match ? ' The force is justified.' : ''}`,
    verb,
    check: { roll: attack.roll, against: attack.against },
    iap,
    warnings: caught.length > 0 ? [`The radius also catches ${caught.join(', ')}.`] : [],
    *resolve(play, { extraDice }) {
      announce(play, attack.roll.by, `${does} ${target.name}.`);
      yield* resolveAttack(play, attack, extraDice);
    },
  };
}

type Finish = (planned: Result<{ attack: Attack }>) => Result<{ attack: Attack }>;
const AS_IT_IS: Finish = (planned) => planned;

/** Plans an attack with one of the table's own maneuvers, if one is named. `finish` adds what its hit does. */
function withManeuver(
  board: Board,
  kind: Maneuver['attack'],
  id: string | undefined,
  plan: (bonus: Modifier[], finish: Finish) => Result<Plan>,
): Result<Plan> {
  if (id === undefined) return plan([], AS_IT_IS);
  const maneuver = lookUpOwn(board.rules.maneuvers, id);
  if (maneuver?.attack !== kind) return refuse('There is no such maneuver for this attack');
  return plan([{ label: maneuver.name, dice: maneuver.dice }], (planned) => {
    if (!planned.ok) return planned;
    const damageNumber = Math.max(0, planned.attack.damageNumber + maneuver.damageNumber);
    return { ok: true, attack: { ...planned.attack, damageNumber, effect: maneuver.effect } };
  });
}

/** Actions and Combat: Pre-Measuring. The shot is declared blind, and may go awry. */
function unmeasured(board: Board, officer: Officer, target: Model, measured: Result<Plan>): Result<Plan> {
  const roll = goalRoll(board, officer, 'attack', WEAPONS[officer.weapon].name, {
    skill: 'ranged-attack',
    about: target,
  });
  const lethal = !isSetToStun(officer) && !WEAPONS[officer.weapon].nonLethal;
  const blind: Attack = {
    kind: 'shot',
    weapon: officer.weapon,
    roll,
    against: dodgeShot(board, officer, target),
    damageNumber: weaponDamage(officer, target),
    lethal,
  };
  const plan = shotProblem(board, officer, target) ?? attackPlan(board, target, { ok: true, attack: blind });
  if (!plan.ok) return plan;
  return {
    ...plan,
    check: { roll },
    detail: `${plan.detail} The range is measured once you fire.`,
    *resolve(play, dice) {
      if (measured.ok) return yield* measured.resolve(play, dice);
      announce(play, officer.id, `shoots at ${target.name}.`);
      reveal(play, officer.id, 'is no longer hidden.');
      haltTravel(play);
      addToTally(play, 'shots-fired');
      for (const charge of plan.iap ?? []) if (charge.when === 'always') chargeIap(play, officer.id, charge);
      return tell(play, officer.id, 'is out of range, and the shot goes awry.', 'bad');
    },
  };
}

export const shoot: Action<Model> = {
  name: 'Shoot',
  kind: 'combat',
  skill: 'ranged-attack',
  plan(board, officer, target, maneuver) {
    const isAimed = maneuver === AIMED_SHOT;
    const isSteady = isAimed || officer.profile.prowess < (WEAPONS[officer.weapon].needsProwess ?? 0);
    if (isSteady && must(board.turn).moved > STEADY + TOLERANCE)
      return refuse(
        `${isAimed ? 'An Aimed Shot' : 'With under 4 Prowess, this rifle'} allows only 2 cm of movement`,
      );
    const aim = (bonus: readonly Modifier[], finish: Finish): Result<Plan> => {
      const measured = attackPlan(board, target, finish(planShot(board, officer, target, bonus)));
      return board.rules.options.preMeasuring ? measured : unmeasured(board, officer, target, measured);
    };
    const plan = isAimed
      ? aim([{ label: 'Aimed Shot', dice: 1 }], AS_IT_IS)
      : withManeuver(board, 'shot', maneuver, aim);
    if (!plan.ok || !isSteady) return plan;
    return {
      ...plan,
      detail: `${plan.detail} It allows only 2 cm of movement this turn.`,
      resolve(play, dice) {
        changeTurn(
          play,
          (turn) => (turn.moveLeft = Math.min(turn.moveLeft, Math.max(0, STEADY - turn.moved))),
        );
        return plan.resolve(play, dice);
      },
    };
  },
};

export const strike: Action<Model> = {
  name: 'Strike',
  kind: 'combat',
  withinCm: 0,
  plan: (board, officer, target, maneuver) =>
    withManeuver(board, 'blow', maneuver, (bonus, finish) =>
      attackPlan(board, target, finish(planCloseAttack(board, officer, target, 'blow', bonus))),
    ),
};

/** Actions and Combat: Combat Maneuvers. */
export function closeManeuver(kind: 'grapple' | 'trip' | 'disarm'): Action<Model> {
  return {
    name: WORDS[kind].title,
    kind: 'combat',
    withinCm: 0,
    plan: (board, officer, target) =>
      attackPlan(board, target, planCloseAttack(board, officer, target, kind)),
  };
}

/** Actions and Combat: Coup de Grace. No roll in contact, and TN3 at range. It is priced as any lethal attack. */
export const coupDeGrace: Action<Model> = {
  name: 'Coup de Grace',
  kind: 'combat',
  plan(board, officer, target) {
    if (foesInContact(board, officer).length > 0)
      return refuse(`Another ${board.match ? 'rival' : 'suspect'} is in contact`);
    const isClose = inContact(officer, target);
    const planned = isClose
      ? planCloseAttack(board, officer, target, 'blow')
      : (skillProblem(officer, 'ranged-attack') ?? planShot(board, officer, target));
    if (!planned.ok) return planned;
    if (!planned.attack.lethal) return refuse('It takes a lethal weapon');
    const iap = iapForAttack(board, planned.attack, target);
    const finish = (play: BoardPlay, kills: boolean): void => {
      reveal(play, officer.id, 'is no longer hidden.');
      haltTravel(play);
      if (!isClose) addToTally(play, 'shots-fired');
      if (kills) change(play, target.id, { condition: 'dead' });
      if (kills) tell(play, target.id, 'is killed.');
      for (const charge of iap) if (kills || charge.when === 'always') chargeIap(play, officer.id, charge);
    };
    const wording = {
      title: `Finish off ${target.name}`,
      detail: `They die, and ${board.match ? 'no med kit brings them back' : 'are no longer a prisoner'}.`,
      verb: 'Finish off',
      does: `finishes off ${target.name}.`,
    };
    const roll = goalRoll(board, officer, 'attack', WEAPONS[officer.weapon].name, {
      skill: 'ranged-attack',
      about: target,
    });
    const plan = isClose
      ? simply(wording.title, wording.detail, wording.verb, (play) => {
          announce(play, officer.id, wording.does);
          finish(play, true);
        })
      : byTest(wording, roll, 3, finish);
    return plan.ok ? { ...plan, iap } : plan;
  },
};
