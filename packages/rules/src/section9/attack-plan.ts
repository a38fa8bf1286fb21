import { lookUpOwn, must, refuse, type Refusal, type Result } from '../core/index.ts';
import type { Blow } from './armor.ts';
import { WEAPONS, type Weapon, type WeaponId } from './armory.ts';
import { D4, D6, D8, type Die, type Labelled, type Pool } from './dice.ts';
import { isMaskedFrom, perceives } from './perception.ts';
import { poolFor } from './pools.ts';
import {
  coverBeside,
  findFigure,
  inCloseCombat,
  pilotOf,
  puppetRunBy,
  zoneOf,
  type Figure,
  type FigureId,
  type World,
  type ZoneId,
} from './world.ts';
import { isConscious, isDead, usableArms, type Location } from './wounds.ts';
import { lineOfSight, rangeBand } from './zones.ts';

export interface AttackOrder {
  readonly weapon: WeaponId;
  /** One for each shot. A grenade may name a zone instead. */
  readonly targets: readonly FigureId[];
  readonly zone?: ZoneId;
  /** A second one-handed weapon, which takes the second target. */
  readonly offHand?: WeaponId;
  readonly called?: Location;
  readonly pulled?: boolean;
  /** The GM's figure, which replaces every modifier and the weapon's Range (R23). */
  readonly difficulty?: number;
}

export interface Shot {
  readonly weapon: WeaponId;
  readonly target: FigureId | undefined;
  readonly zone: ZoneId;
  readonly pool: Pool;
  readonly difficulty: readonly Labelled[];
  readonly blow: Blow;
  readonly unaware: boolean;
  /** No roll is needed: it is a Critical Success. */
  readonly helpless: boolean;
}

const PARTIAL = 2;
export const FULL_CONCEALMENT = 4;

export function damageDieOf({ sheet: { cyber } }: Figure, id: WeaponId): Die {
  if (id !== 'unarmed') return WEAPONS[id].damage ?? D4;
  const parts = Object.values(cyber);
  if (cyber.torso) return cyber.torso === 'armored' ? D8 : D6;
  return parts.includes('armored') ? D6 : parts.length > 0 ? D4 : D4 - 1;
}

export function isImmobile(world: World, figure: Figure): boolean {
  return (
    !isConscious(figure) ||
    figure.helpless ||
    puppetRunBy(world, figure) !== undefined ||
    world.turns[figure.id]?.lost === true
  );
}

/** R29. Nobody is aware of an attacker whom they cannot see, but the first shot at them is a warning. */
function isUnaware(world: World, target: Figure, attacker: Figure, isWarned: boolean): boolean {
  if (!isConscious(target) || isMaskedFrom(world, target.id, attacker.id)) return true;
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

/** R32, R45. The right hand is the dominant one. */
function gripOf(
  attacker: Figure,
  weapon: Weapon,
  hand: 'both' | 'main' | 'off',
): { attack: Labelled[]; damage: number } {
  const arms = usableArms(attacker);
  const single = hand !== 'both' || arms.length === 1;
  const isOffHand = hand === 'off' || (arms.length === 1 && arms[0] === 'left-arm');
  return {
    attack: [
      { label: 'One hand', by: single && (weapon.oneHanded ?? 'attack') === 'attack' ? -1 : 0 },
      { label: 'Off hand', by: isOffHand && weapon.oneHanded && weapon !== WEAPONS.unarmed ? -1 : 0 },
    ],
    damage: single && weapon.oneHanded === 'damage' ? -1 : 0,
  };
}

function weaponProblem(
  attacker: Figure,
  { weapon, offHand, targets, zone, called, pulled }: AttackOrder,
): Refusal | undefined {
  const { name, rof = 1, oneHanded, grenade, range } = WEAPONS[weapon];
  const used = offHand ? [weapon, offHand] : [weapon];
  const count = (list: readonly WeaponId[], id: WeaponId): number =>
    list.filter((each) => each === id).length;
  for (const id of used.filter((each) => each !== 'unarmed')) {
    if (count(attacker.weapons, id) < count(used, id))
      return refuse(`${attacker.name} has no ${WEAPONS[id].name} to use`);
    if (count(attacker.weapons, id) - count(attacker.jammedWeapons, id) < count(used, id))
      return refuse(`The ${WEAPONS[id].name} is jammed`);
    if (usableArms(attacker).length < used.length) return refuse('An Injured arm holds nothing');
  }
  if (
    offHand &&
    (!oneHanded ||
      !WEAPONS[offHand].oneHanded ||
      grenade ||
      WEAPONS[offHand].grenade ||
      used.includes('unarmed'))
  )
    return refuse('Pairing takes two one-handed weapons');
  if (offHand && targets.length !== 2) return refuse('Paired weapons attack once each');
  if (!offHand && targets.length > rof)
    return refuse(`The ${name} makes at most ${rof} attack${rof > 1 ? 's' : ''}`);
  if (targets.length === 0 && !(grenade && zone)) return refuse('Pick a target');
  if (called && (targets.length !== 1 || grenade)) return refuse('A Called Shot is one attack on one target');
  return pulled && used.some((id) => WEAPONS[id].range !== 'cc') && range !== 'cc'
    ? refuse('Only a close combat blow can be pulled')
    : undefined;
}

/** Action scenes: Combat procedure. Works out every pool and Difficulty before a die is rolled. */
export function planAttack(world: World, attacker: Figure, order: AttackOrder): Result<{ shots: Shot[] }> {
  const problem = weaponProblem(attacker, order);
  if (problem) return problem;
  const targets = order.targets.map((id) => findFigure(world, id)).filter((target) => target !== undefined);
  if (targets.length < order.targets.length) return refuse('No such target is in view');
  const unfit = targets.find(
    (target) => target.kind === 'device' || target.id === attacker.id || isDead(target),
  );
  if (unfit) return refuse(`${unfit.name} cannot be attacked`);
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
  hand: 'both' | 'main' | 'off',
  isWarned: boolean,
): Result<{ shot: Shot }> {
  const id = hand === 'off' ? must(order.offHand) : order.weapon;
  const weapon = WEAPONS[id];
  const zone = target?.zone ?? order.zone ?? '';
  if (!lookUpOwn(world.zones, zone)) return refuse('No such zone is on the map');
  const isClose = target !== undefined && inCloseCombat(attacker, target);
  const sight = lineOfSight(world, attacker.zone, zone);
  const isRanged = weapon.range !== 'cc';
  const band = weapon.range === 'cc' ? 'normal' : rangeBand(weapon.range, sight?.cost ?? Infinity);
  if (!isRanged && !isClose) return refuse(`Engage ${target?.name} first`);
  if (band === 'out' && order.difficulty === undefined)
    return refuse(sight ? `Out of range at ${sight.cost} zones` : 'No line of sight');

  const concealment = isRanged ? concealmentOf(world, attacker, target, sight?.zones ?? [zone]) : 0;
  if (order.called && concealment >= FULL_CONCEALMENT) return refuse('No Called Shot into full concealment');
  const unaware = target !== undefined && isUnaware(world, target, attacker, isWarned);
  const isAssassin = (pilotOf(world, attacker).sheet.specialties.assassin ?? 0) > 0;
  const helpless =
    target !== undefined &&
    isClose &&
    !weapon.grenade &&
    (isImmobile(world, target) || (unaware && isAssassin));
  const aimed =
    isRanged &&
    order.targets.length === 1 &&
    attacker.aim?.target === target?.id &&
    attacker.aim?.round === world.round - 1;
  const modifiers = [
    { label: 'Unaware', by: unaware ? -2 : 0 },
    { label: 'Aiming', by: aimed ? -2 : 0 },
    { label: 'Long range', by: band === 'long' ? 2 : 0 },
    { label: 'Fast-moving', by: attacker.fast || target?.fast ? 2 : 0 },
    { label: 'Called Shot', by: order.called ? 4 : 0 },
    concealmentPart(concealment, aimed),
  ];
  const grip = gripOf(attacker, weapon, hand);
  const byMuscle = !isRanged || weapon.thrown;
  const shot: Shot = {
    weapon: id,
    target: target?.id,
    zone,
    pool: poolFor(world, attacker, byMuscle ? 'muscle' : 'reflexes', [weapon.skill], grip.attack, {
      usesArms: true,
    }),
    difficulty:
      order.difficulty === undefined
        ? [{ label: 'Base', by: 4 }, ...modifiers.filter(({ by }) => by !== 0)]
        : [{ label: 'Set by the GM', by: order.difficulty }],
    blow: {
      die: damageDieOf(attacker, id) + grip.damage - (weapon.fadesWithRange ? (sight?.cost ?? 0) : 0),
      ap: weapon.ap ?? 0,
      lethal: !weapon.nonLethal,
      critical: helpless,
      cyberArmorOnly: helpless,
      throughCover: !isClose,
    },
    unaware,
    helpless,
  };
  return { ok: true, shot };
}
