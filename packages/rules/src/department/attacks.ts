import { refuse, type Result } from '../core/index.ts';
import { CM, within } from '../geometry/index.ts';
import { WEAPONS, type Weapon } from './armory.ts';
import { foesInContact, formatCm, gapBetween, inContact, type Board, type Model } from './board.ts';
import { coverAgainst, crowdCover, crowdsAround } from './cover.ts';
import { goalRoll, type Modifier } from './pools.ts';
import type { Contest } from './rolls.ts';
import { hasLineOfFire } from './sight.ts';

/** Both pools and what a hit does, worked out before any die is rolled. */
export interface Attack extends Contest {
  readonly kind: 'shot' | 'blow' | 'grapple';
  readonly damageNumber: number;
  readonly lethal: boolean;
}

/** Actions and Combat: Attack Ranges. */
const RANGE_BANDS = [
  { name: 'Point Blank', upToCm: 5, attack: 2, defense: 0 },
  { name: 'Short', upToCm: 10, attack: 1, defense: 0 },
  { name: 'Medium', upToCm: 20, attack: 0, defense: 0 },
  { name: 'Long', upToCm: 30, attack: 0, defense: 1 },
  { name: 'Extreme', upToCm: 40, attack: 0, defense: 2 },
] as const;

export type RangeBand = (typeof RANGE_BANDS)[number];

/** A shift past Extreme is out of range. */
export function rangeBand(
  { oneBandFurtherBeyondCm = Infinity }: Weapon,
  length: number,
): RangeBand | undefined {
  const measured = RANGE_BANDS.findIndex(({ upToCm }) => within(length, upToCm));
  return measured < 0 ? undefined : RANGE_BANDS[measured + (within(length, oneBandFurtherBeyondCm) ? 0 : 1)];
}

export function isSetToStun(model: Model): boolean {
  return model.side === 'police' && model.setToStun;
}

/** Missions: Set to Stun. */
export function weaponDamage(model: Model): number {
  return WEAPONS[model.weapon].damageNumber - (isSetToStun(model) ? 1 : 0);
}

export function hasGun({ weapon }: Model): boolean {
  return WEAPONS[weapon].kind === 'ranged';
}

export function planShot(board: Board, shooter: Model, target: Model): Result<{ attack: Attack }> {
  if (!hasGun(shooter)) return refuse('No ranged weapon');
  if (foesInContact(board, shooter).length > 0) return refuse('Cannot fire while in base contact');
  const sharedCrowds = crowdsAround(board, target.at);
  if (crowdsAround(board, shooter.at).some((crowd) => !sharedCrowds.includes(crowd)))
    return refuse('Cannot fire out of a crowd');
  const weapon = WEAPONS[shooter.weapon];
  const length = gapBetween(shooter, target);
  const band = rangeBand(weapon, length);
  if (!band) return refuse(`Out of range at ${Math.round(length / CM)} cm`);
  if (!hasLineOfFire(board, shooter, target)) return refuse('No line of fire');
  const label = `${band.name}, ${formatCm(length)}`;
  const attack: Attack = {
    kind: 'shot',
    roll: goalRoll(board, shooter, 'attack', weapon.name, { skill: 'ranged-attack' }, [
      { label, dice: band.attack },
    ]),
    against: goalRoll(board, target, 'defense', 'Dodge', { skill: 'ranged-dodge' }, [
      { label, dice: band.defense },
      ...coverAgainst(board, shooter.at, target.at),
      { label: 'In close combat', dice: opponentsOf(board, target).length > 0 && isFighting(target) ? 1 : 0 },
    ]),
    damageNumber: weaponDamage(shooter),
    lethal: !isSetToStun(shooter),
  };
  return { ok: true, attack };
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

export function planCloseAttack(
  board: Board,
  attacker: Model,
  target: Model,
  kind: 'blow' | 'grapple',
  bonus: readonly Modifier[] = [],
): Result<{ attack: Attack }> {
  if (!inContact(attacker, target)) return refuse('No base contact');
  const weapon = WEAPONS[hasGun(attacker) ? 'fists' : attacker.weapon];
  const isBlow = kind === 'blow';
  const ganging = (model: Model, foe: Model): Modifier => ({
    label: 'Ganging up',
    dice: gangingUpDice(board, model, foe),
  });
  const attack: Attack = {
    kind,
    roll: goalRoll(
      board,
      attacker,
      'attack',
      isBlow ? weapon.name : 'Grapple',
      { skill: isBlow ? 'melee-attack' : 'grapple' },
      [...bonus, ganging(attacker, target)],
    ),
    against: goalRoll(
      board,
      target,
      'defense',
      isBlow ? 'Dodge' : 'Struggle',
      { skill: isBlow ? 'melee-dodge' : 'grapple' },
      [...crowdCover(board, target.at), ganging(target, attacker)],
    ),
    damageNumber: isBlow ? weapon.damageNumber + (attacker.profile.prowess >= 4 ? 1 : 0) : 0,
    // Fists are lethal force too.
    lethal: isBlow,
  };
  return { ok: true, attack };
}
