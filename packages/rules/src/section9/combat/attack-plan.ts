import { lookUpOwn, must, refuse, type Refusal, type Result } from '../../core/index.ts';
import type { FigureId, ZoneId } from '../ids.ts';
import type { Shot } from '../plans.ts';
import type { WeaponId } from './armory.ts';
import { copiesIn } from '../arms/supplies.ts';
import {
  gripOf,
  holdsShield,
  isOnBipod,
  rankOf,
  readinessProblem,
  wielded,
  type Hand,
} from '../arms/wielding.ts';
import { D4, type Labelled } from '../rolling/dice.ts';
import { obscurity } from '../gadgets/sight.ts';
import { isMaskedFrom, perceives } from '../ground/perception.ts';
import { poolFor } from '../rolling/pools.ts';
import {
  coverBeside,
  findFigure,
  inCloseCombat,
  isExposed,
  isInside,
  isParked,
  puppetRunBy,
  zoneOf,
  type Figure,
  type World,
} from '../world.ts';
import type { HitLocation } from './body.ts';
import { bodyOf, isConscious, isDead, isLost, usableArms } from './wounds.ts';
import { lineOfSight, rangeBand } from '../ground/zones.ts';

export interface AttackOrder {
  readonly weapon: WeaponId;
  /** One for each shot. A grenade may name a zone instead. */
  readonly targets: readonly FigureId[];
  readonly zone?: ZoneId;
  /** A second one-handed weapon, which takes the second target. */
  readonly offHand?: WeaponId;
  readonly called?: HitLocation;
  readonly pulled?: boolean;
  /** The GM's figure, which replaces every modifier and the weapon's Range (R23). */
  readonly difficulty?: number;
}

const PARTIAL = 2;
export const FULL_CONCEALMENT = 4;

export function isImmobile(world: World, figure: Figure): boolean {
  const pilot = findFigure(world, figure.arms.vehicle?.pilot ?? '');
  return (
    !isConscious(figure) ||
    figure.helpless ||
    figure.arms.piloting !== null ||
    (isParked(figure) && figure.puppetOf === null) ||
    puppetRunBy(world, pilot ?? figure) !== undefined ||
    world.turns[figure.id]?.lost === true
  );
}

/** A vehicle with no sensors sees nothing coming, and everything as if fully concealed. */
function isBlind(figure: Figure): boolean {
  return figure.arms.vehicle !== null && isLost(figure.wounds, 'head', bodyOf(figure));
}

/** R29. Nobody is aware of an attacker whom they cannot see, but the first shot at them is a warning. */
function isUnaware(world: World, target: Figure, attacker: Figure, isWarned: boolean): boolean {
  if (!isConscious(target) || isBlind(target) || isMaskedFrom(world, target.id, attacker.id)) return true;
  return !isWarned && (target.unaware || (target.kind === 'agent' && !perceives(world, target.id, attacker)));
}

export function coverConcealment(world: World, target: Figure): number {
  const cover = coverBeside(world, target);
  if (!cover) return 0;
  return cover.full ? FULL_CONCEALMENT : PARTIAL;
}

/** Only the highest counts (R36). Smoke hides shots into it, out of it and through it (R42). */
function concealmentOf(
  world: World,
  attacker: Figure,
  target: Figure | undefined,
  crossed: readonly ZoneId[],
): number {
  const zones = crossed.map((zone) => zoneOf(world, { zone }));
  const byCover = target?.inCover && !inCloseCombat(attacker, target) ? coverConcealment(world, target) : 0;
  return Math.max(
    byCover,
    obscurity(world, attacker, target, must(crossed.at(-1))),
    must(zones.at(-1)).concealment,
    zones.some(({ smokeRounds }) => smokeRounds > 0) ? FULL_CONCEALMENT : 0,
  );
}

export function concealmentPart(concealment: number, aimed: boolean): Labelled {
  return {
    label: `${concealment > PARTIAL ? 'Full' : 'Partial'} concealment`,
    by: aimed ? concealment / 2 : concealment,
  };
}

function weaponProblem(
  world: World,
  attacker: Figure,
  { weapon, offHand, targets, zone, called, pulled }: AttackOrder,
): Refusal | undefined {
  const ids = offHand ? [weapon, offHand] : [weapon];
  const used = ids.map((id) => wielded(world, attacker, id));
  const { name, rof = 1, grenade, range } = must(used[0]);
  for (const each of used) {
    const problem = readinessProblem(world, attacker, each, copiesIn(ids, each.id));
    if (problem) return problem;
    if (each.id !== 'unarmed' && !attacker.arms.chassis && usableArms(attacker).length < used.length)
      return refuse('An Injured arm holds nothing');
  }
  if (offHand && attacker.arms.vehicle) return refuse('A vehicle fires one weapon an action');
  if (offHand && holdsShield(attacker)) return refuse('The shield takes the other hand');
  if (offHand && used.some((each) => !each.oneHanded || each.grenade || each.id === 'unarmed'))
    return refuse('Pairing takes two one-handed weapons');
  if (offHand && targets.length !== 2) return refuse('Paired weapons attack once each');
  if (!offHand && targets.length > rof)
    return refuse(`The ${name} makes at most ${rof} attack${rof > 1 ? 's' : ''}`);
  if (targets.length === 0 && !(grenade && zone)) return refuse('Pick a target');
  if (called && (targets.length !== 1 || grenade)) return refuse('A Called Shot is one attack on one target');
  return pulled && range !== 'cc' ? refuse('Only a close combat blow can be pulled') : undefined;
}

/** Action scenes: Combat procedure. Works out every pool and Difficulty before a die is rolled. */
export function planAttack(world: World, attacker: Figure, order: AttackOrder): Result<{ shots: Shot[] }> {
  const problem = weaponProblem(world, attacker, order);
  if (problem) return problem;
  const targets = order.targets.map((id) => findFigure(world, id)).filter((target) => target !== undefined);
  if (targets.length < order.targets.length) return refuse('No such target is in view');
  const unfit = targets.find((target) => !isExposed(target) || target.id === attacker.id || isDead(target));
  if (unfit) return refuse(`${unfit.name} ${isInside(unfit) ? 'is inside a vehicle' : 'cannot be attacked'}`);
  if (order.called && !bodyOf(must(targets[0]))[order.called]) return refuse('The target has no such part');
  if (!targets.every((target) => inCloseCombat(target, must(targets[0]))))
    return refuse('Split targets must be in close range of each other');
  const shots = [];
  for (const [index, target] of (targets.length > 0 ? targets : [undefined]).entries()) {
    const hand = order.offHand ? (index === 0 ? 'main' : 'off') : 'both';
    const isWarned = target !== undefined && targets.indexOf(target) < index;
    const shot = planShot(world, attacker, target, order, hand, isWarned);
    if (!shot.ok) return shot;
    shots.push(shot.shot);
  }
  return { ok: true, shots };
}

function planShot(
  world: World,
  attacker: Figure,
  target: Figure | undefined,
  order: AttackOrder,
  hand: Hand,
  isWarned: boolean,
): Result<{ shot: Shot }> {
  const id = hand === 'off' ? must(order.offHand) : order.weapon;
  const weapon = wielded(world, attacker, id);
  const zone = target?.zone ?? order.zone ?? '';
  if (!lookUpOwn(world.zones, zone)) return refuse('No such zone is on the map');
  const isClose = target !== undefined && inCloseCombat(attacker, target);
  const sight = lineOfSight(world, attacker.zone, zone);
  const isRanged = weapon.range !== 'cc';
  const band = weapon.range === 'cc' ? 'normal' : rangeBand(weapon.range, sight?.cost ?? Infinity);
  if (!isRanged && !isClose) return refuse(`Engage ${target?.name} first`);
  if (band === 'out' && order.difficulty === undefined)
    return refuse(sight ? `Out of range at ${sight.cost} zones` : 'No line of sight');

  const seen = isRanged ? concealmentOf(world, attacker, target, sight?.zones ?? [zone]) : 0;
  const concealment = isBlind(attacker) ? FULL_CONCEALMENT : seen;
  if (order.called && concealment >= FULL_CONCEALMENT) return refuse('No Called Shot into full concealment');
  // The laser is switched on only for a Called Shot.
  const isLasered = order.called !== undefined && weapon.fitted.includes('laser-sight');
  const isScoped = weapon.fitted.includes('telescopic-sight') && (sight?.cost ?? 0) >= 3;
  const unaware = target !== undefined && isUnaware(world, target, attacker, isWarned || isLasered);
  const takesDown = rankOf(world, attacker, 'assassin') > 0 || world.house.options.unawareAreHelpless;
  const helpless =
    target !== undefined &&
    isClose &&
    !weapon.grenade &&
    (isImmobile(world, target) || (unaware && takesDown));
  const { aim, arms } = attacker;
  const aimed =
    isRanged &&
    order.targets.length === 1 &&
    aim?.target === target?.id &&
    (aim?.round === world.round - 1 || (aim?.round === world.round && isOnBipod(attacker, id)));
  const isAlert = unaware && isConscious(target) && (target.sheet.specialties.alert ?? 0) > 0;
  const modifiers = [
    { label: 'Unaware', by: unaware ? -2 : 0 },
    { label: 'Alert', by: isAlert ? 2 : 0 },
    { label: 'Aiming', by: aimed ? -2 : 0 },
    { label: 'Long range', by: band === 'long' ? 2 : 0 },
    { label: 'Fast-moving', by: attacker.fast || target?.fast ? 2 : 0 },
    { label: 'Called Shot', by: order.called ? (isLasered || isScoped ? 2 : 4) : 0 },
    concealmentPart(concealment, aimed),
  ];
  const grip = gripOf(world, attacker, weapon, hand);
  const isLocked = id === 'missile-launcher' && arms.lock === target?.id;
  const steps = [
    ...grip.attack,
    { label: 'Lock-on', by: isLocked ? 1 : 0 },
    { label: 'Squad Leader', by: arms.ordered >= 2 ? 1 : 0 },
  ];
  const shot: Shot = {
    weapon,
    target: target?.id,
    zone,
    pool: poolFor(
      world,
      attacker,
      !isRanged || weapon.thrown ? 'muscle' : 'reflexes',
      [weapon.skill],
      steps,
      {
        on: weapon.thrown
          ? ['throwing']
          : isRanged
            ? []
            : id === 'unarmed'
              ? ['melee', 'unarmed']
              : ['melee'],
        against: target,
      },
    ),
    difficulty:
      order.difficulty === undefined
        ? [{ label: 'Base', by: 4 }, ...modifiers.filter(({ by }) => by !== 0)]
        : [{ label: 'Set by the GM', by: order.difficulty }],
    blow: {
      die: (weapon.damage ?? D4) + grip.damage - (weapon.fadesWithRange ? (sight?.cost ?? 0) : 0),
      ap: weapon.ap ?? 0,
      lethal: !weapon.nonLethal,
      critical: helpless,
      cyberArmorOnly: helpless,
      throughCover: !isClose,
      explosive: weapon.grenade !== undefined,
      hollow: weapon.fitted.includes('hollow-point'),
    },
    unaware,
    helpless,
    lockOn: isLocked ? 4 : 0,
  };
  return { ok: true, shot };
}
