import { refuse, type Refusal, type Result } from '../../core/index.ts';
import { CM, distanceToRegion, within } from '../../geometry/index.ts';
import { WEAPONS, type Weapon } from '../cast/armory.ts';
import { allModels, foesInContact, formatCm, modelOf, type Board } from '../board.ts';
import type { GoalRoll, Modifier } from '../dice/checks.ts';
import type { Attack, CloseAttack } from './attack-kinds.ts';
import { coverAgainst, crowdCover } from './cover.ts';
import { crowdsAround } from '../staging/crowds.ts';
import { gapBetween, inContact, isFabricant, isStanding, lacksSkill, type Model } from '../cast/models.ts';
import { goalRoll } from '../dice/pools.ts';
import { SKILLS } from '../cast/profiles.ts';
import { hasLineOfFire, hasLineOfSight } from '../ground/sight.ts';
import { hasTrait } from '../cast/traits.ts';

/** Actions and Combat: Attack Ranges. */
export const RANGE_BANDS = [
  { name: 'Point Blank', upToCm: 5, attack: 2, defense: 0 },
  { name: 'Short', upToCm: 10, attack: 1, defense: 0 },
  { name: 'Medium', upToCm: 20, attack: 0, defense: 0 },
  { name: 'Long', upToCm: 30, attack: 0, defense: 1 },
  { name: 'Extreme', upToCm: 40, attack: 0, defense: 2 },
] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];

/** A shift past Extreme is out of range. */
export function rangeBand(
  { oneBandFurtherBeyondCm = Infinity, rangeCm = Infinity }: Weapon,
  length: number,
): RangeBand | undefined {
  const measured = RANGE_BANDS.findIndex(({ upToCm }) => within(length, upToCm));
  if (measured < 0 || !within(length, rangeCm)) return undefined;
  return RANGE_BANDS[measured + (within(length, oneBandFurtherBeyondCm) ? 0 : 1)];
}

export function isSetToStun(model: Model): boolean {
  return model.side === 'police' && model.setToStun && WEAPONS[model.weapon].canSetToStun === true;
}

/** Missions: Set to Stun, and the EMP Blaster. */
export function weaponDamage(model: Model, target?: Model): number {
  const { damageNumber, againstFabricants = damageNumber } = WEAPONS[model.weapon];
  return (target && isFabricant(target) ? againstFabricants : damageNumber) - (isSetToStun(model) ? 1 : 0);
}

export function hasGun({ weapon }: Model): boolean {
  return WEAPONS[weapon].kind === 'ranged';
}

function stunnedAttacker({ stunned }: Model): Modifier {
  return { label: 'Stunned attacker', dice: stunned ? 1 : 0 };
}

/** What stops a shot, other than its range. */
export function shotProblem(board: Board, shooter: Model, target: Model): Refusal | undefined {
  if (!hasGun(shooter)) return refuse('No ranged weapon');
  if (foesInContact(board, shooter).length > 0) return refuse('Cannot fire while in base contact');
  const sharedCrowds = crowdsAround(board, target.at);
  if (crowdsAround(board, shooter.at).some((crowd) => !sharedCrowds.includes(crowd)))
    return refuse('Cannot fire out of a crowd');
  return hasLineOfFire(board, shooter, target) ? undefined : refuse('No line of fire');
}

function rangeParts(shooter: Model, target: Model): { attack: Modifier[]; defense: Modifier[] } {
  const [weapon, length] = [WEAPONS[shooter.weapon], gapBetween(shooter, target)];
  const band = rangeBand(weapon, length);
  if (!band) return { attack: [], defense: [] };
  const label = `${band.name}, ${formatCm(length)}`;
  return {
    attack: [
      { label, dice: band.attack },
      { label: weapon.name, dice: within(length, weapon.steadyBeyondCm ?? Infinity) ? 0 : 1 },
    ],
    defense: [{ label, dice: band.defense }],
  };
}

/** Everyone under a radius attack dodges at the range of its target. */
export function dodgeShot(board: Board, shooter: Model, model: Model, target = model): GoalRoll {
  return goalRoll(board, model, 'defense', 'Dodge', { skill: 'ranged-dodge', about: shooter }, [
    ...rangeParts(shooter, target).defense,
    ...coverAgainst(board, shooter.at, model.at),
    { label: 'In close combat', dice: opponentsOf(board, model).length > 0 && isFighting(model) ? 1 : 0 },
    { label: 'Prone', dice: model.prone ? 1 : 0 },
    stunnedAttacker(shooter),
  ]);
}

export function planShot(
  board: Board,
  shooter: Model,
  target: Model,
  bonus: readonly Modifier[] = [],
): Result<{ attack: Attack }> {
  const [weapon, length] = [WEAPONS[shooter.weapon], gapBetween(shooter, target)];
  const isTooFar = hasGun(shooter) && !rangeBand(weapon, length);
  const problem = isTooFar
    ? refuse(`Out of range at ${Math.round(length / CM)} cm`)
    : shotProblem(board, shooter, target);
  if (problem) return problem;
  const attack: Attack = {
    kind: 'shot',
    weapon: shooter.weapon,
    roll: goalRoll(board, shooter, 'attack', weapon.name, { skill: 'ranged-attack', about: target }, [
      ...rangeParts(shooter, target).attack,
      ...bonus,
    ]),
    against: dodgeShot(board, shooter, target),
    damageNumber: weaponDamage(shooter, target),
    lethal: !isSetToStun(shooter) && !weapon.nonLethal,
  };
  return { ok: true, attack };
}

/** Actions and Combat: Radius Attacks. Measured from the target's centre, and sparing no friend. */
export function caughtInRadius(board: Board, { weapon, roll, against }: Attack): Model[] {
  const [{ radiusCm, stunTn }, { id, at }] = [WEAPONS[weapon], modelOf(board, against.by)];
  if (radiusCm === undefined) return [];
  return allModels(board).filter(
    (model) =>
      model.id !== id &&
      // A grenade can catch its thrower, but a gun's spread goes away from the muzzle.
      (model.id !== roll.by || stunTn !== undefined) &&
      isStanding(model) &&
      within(distanceToRegion(model, at), radiusCm) &&
      hasLineOfSight(board, at, model.at),
  );
}

function isFighting(model: Model): boolean {
  return model.side === 'police' || model.subroutine === 'hostile';
}

/** Standing next to a citizen is not a close combat (H-3). */
export function opponentsOf(board: Board, model: Model): Model[] {
  return foesInContact(board, model).filter(isFighting);
}

/** Actions and Combat: Multiple Foes in Close Combat. */
export function gangingUpDice(board: Board, model: Model, foe: Model): number {
  const [friends, foes] = [opponentsOf(board, foe).length, Math.max(1, opponentsOf(board, model).length)];
  return Math.min(3, Math.max(0, friends - foes));
}

export const CHARGE_BONUS: Modifier = { label: 'Charge', dice: 2 };

function brawn(model: Model): number {
  if (model.profile.prowess < 4) return 0;
  return hasTrait(model, 'mighty-blow') ? 2 : 1;
}

export function planCloseAttack(
  board: Board,
  attacker: Model,
  target: Model,
  kind: CloseAttack,
  bonus: readonly Modifier[] = [],
): Result<{ attack: Attack }> {
  const isGrapple = kind === 'grapple';
  const skill = isGrapple ? 'grapple' : 'melee-attack';
  // A suspect rolls whatever a table orders.
  if (attacker.side === 'police' && lacksSkill(attacker, skill))
    return refuse(`${attacker.name} has no ${SKILLS[skill].name} skill`);
  if (kind === 'disarm' && target.weapon === 'fists') return refuse(`${target.name} is unarmed`);
  if (kind === 'trip' && target.prone) return refuse(`${target.name} is down already`);
  if (!inContact(attacker, target)) return refuse('No base contact');
  const weapon = hasGun(attacker) ? 'fists' : attacker.weapon;
  const ganging = (model: Model, foe: Model): Modifier => ({
    label: 'Ganging up',
    dice: gangingUpDice(board, model, foe),
  });
  const label = { blow: WEAPONS[weapon].name, grapple: 'Grapple', trip: 'Trip', disarm: 'Disarm' }[kind];
  const attack: Attack = {
    kind,
    weapon,
    roll: goalRoll(board, attacker, 'attack', label, { skill, about: target }, [
      ...bonus,
      ganging(attacker, target),
      { label: 'Target is down', dice: target.prone ? 1 : 0 },
    ]),
    against: goalRoll(
      board,
      target,
      'defense',
      isGrapple ? 'Struggle' : 'Dodge',
      { skill: isGrapple ? 'grapple' : 'melee-dodge', about: attacker },
      [...crowdCover(board, target.at), ganging(target, attacker), stunnedAttacker(attacker)],
    ),
    damageNumber: kind === 'blow' ? WEAPONS[weapon].damageNumber + brawn(attacker) : 0,
    // Fists are lethal force too.
    lethal: kind === 'blow',
  };
  return { ok: true, attack };
}
