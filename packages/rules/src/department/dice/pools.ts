import { sum } from '../../core/index.ts';
import { within } from '../../geometry/index.ts';
import { findModel, type Board } from '../board.ts';
import type { Deployed } from '../staging/deployment-order.ts';
import type { Check, GoalRoll, Modifier, Purpose } from './checks.ts';
import type { Target } from './goals.ts';
import { traitsOf, type HouseRules } from '../house-rules.ts';
import { gapBetween, isBackup, isFabricant, isSecret, isStanding, type Model } from '../cast/models.ts';
import { marginOdds, targetOdds, type DiceCount } from './odds.ts';
import {
  ATTRIBUTES,
  derived,
  DERIVED,
  SKILLS,
  type Attribute,
  type Derived,
  type Profile,
  type Skill,
} from '../cast/profiles.ts';
import { primeOf } from '../primes/dossiers.ts';
import { targetShift } from '../primes/effects.ts';
import type { Circumstance } from '../cast/traits.ts';
import { localRulesOf } from '../missions/local-rules.ts';

export const EDGE_DICE = 2;
export const MOST_FATE_PER_ROLL = 3;
const HELD_BACK = 'Held back';
const INVESTIGATIONS: readonly Purpose[] = [
  'question',
  'intimidate',
  'negotiate',
  'process-evidence',
  'humanity',
];

/** `about` is the other model involved, if there is one. */
export type Basis = (
  | { readonly skill: Skill }
  | { readonly attribute: Attribute }
  | { readonly derived: Derived }
) & {
  readonly about?: Model;
};

function basisParts(profile: Profile, basis: Basis): Modifier[] {
  if ('derived' in basis)
    return [{ label: DERIVED[basis.derived].name, dice: derived(profile, basis.derived) }];
  if ('attribute' in basis) return [{ label: ATTRIBUTES[basis.attribute], dice: profile[basis.attribute] }];
  const { name, attribute } = SKILLS[basis.skill];
  return [
    { label: ATTRIBUTES[attribute], dice: profile[attribute] },
    { label: name, dice: profile.skills[basis.skill] ?? 0 },
  ];
}

/** Damage Resistance is a derived value, whichever attribute it starts from. */
function tagsOf(purpose: Purpose, basis: Basis): string[] {
  if (purpose === 'resist') return ['any', purpose];
  const rolled =
    'skill' in basis
      ? [basis.skill, SKILLS[basis.skill].attribute]
      : ['derived' in basis ? basis.derived : basis.attribute];
  return ['any', purpose, ...rolled, ...(INVESTIGATIONS.includes(purpose) ? ['investigation'] : [])];
}

function holds(circumstance: Circumstance, board: Board, model: Model, about: Model | undefined): boolean {
  if (circumstance === 'near-partner') {
    const partner =
      model.side === 'police' && model.partner !== null ? findModel(board, model.partner) : undefined;
    // A bonus from a hidden partner would show the rivals where they are.
    return (
      partner !== undefined &&
      isStanding(partner) &&
      !isSecret(partner) &&
      within(gapBetween(model, partner), 4)
    );
  }
  if (about?.side !== 'suspect') return false;
  return {
    'hostile-fabricant': isFabricant(about) && about.subroutine === 'hostile',
    'calm-fabricant': isFabricant(about) && about.subroutine !== 'hostile',
    fabricant: isFabricant(about),
    human: !isFabricant(about),
    'opposite-sex': about.sex !== model.sex,
  }[circumstance];
}

/** A pool as far as the roller's own profile and traits go, on the board or off it. */
export function poolOf(
  setting: Pick<Board, 'rules' | 'prime'>,
  { id, profile }: Pick<Model, 'id' | 'profile'>,
  purpose: Purpose,
  label: string,
  basis: Basis,
  holdsNow: (circumstance: Circumstance) => boolean = () => false,
): GoalRoll {
  const tags = tagsOf(purpose, basis);
  const bonuses = traitsOf(setting.rules, profile).flatMap(({ name, bonuses: all = [] }) =>
    all
      .filter(({ on, when }) => tags.includes(on) && (!when || holdsNow(when)))
      .map(({ dice = 0, rerolls = 0 }) => ({ name, dice, rerolls })),
  );
  const shift = targetShift(primeOf(setting), profile, tags);
  return {
    by: id,
    purpose,
    label,
    parts: [
      ...basisParts(profile, basis),
      ...bonuses.map(({ name, dice }) => ({ label: name, dice })),
    ].filter(({ dice }) => dice !== 0),
    rerolls: sum(bonuses.map(({ rerolls }) => rerolls)),
    ...(shift !== 0 && { shift }),
  };
}

export function withModifiers(roll: GoalRoll, modifiers: readonly Modifier[]): GoalRoll {
  return { ...roll, parts: [...roll.parts, ...modifiers.filter(({ dice }) => dice !== 0)] };
}

/** Builds every pool on the board: for the roll, its preview and the bots alike. */
export function goalRoll(
  board: Board,
  model: Model,
  purpose: Purpose,
  label: string,
  basis: Basis,
  situation: readonly Modifier[] = [],
): GoalRoll {
  const setting = model.side === 'police' ? board : { rules: board.rules, prime: null };
  const own = poolOf(setting, model, purpose, label, basis, (when) => holds(when, board, model, basis.about));
  const turn = board.turn?.officer === model.id ? board.turn : undefined;
  const isVeteran = model.side === 'police' && 'skill' in basis && basis.skill === model.veteranSkill;
  return withModifiers(isVeteran ? { ...own, atLeast: 3 } : own, [
    ...situation,
    ...(localRulesOf(board).modifiers?.(board, model) ?? []),
    { label: 'Haste', dice: turn?.hasty && INVESTIGATIONS.includes(purpose) ? -2 : 0 },
    { label: 'The Edge', dice: turn?.hasEdge ? EDGE_DICE : 0 },
  ]);
}

/** A shift leaves the threshold alone, and never lowers a target below 1. */
export function shifted({ shift }: Pick<GoalRoll, 'shift'>, target: Target): Target {
  return shift ? { ...target, tn: Math.max(1, target.tn + shift) } : target;
}

/** Everything is summed before the floor. Dice are held back from what that leaves. */
export function diceIn({ parts, rerolls, atLeast = 1 }: GoalRoll): DiceCount {
  const total = (held: boolean): number =>
    sum(parts.filter(({ label }) => (label === HELD_BACK) === held).map(({ dice }) => dice));
  return { dice: Math.max(1, Math.max(atLeast, total(false)) + total(true)), rerolls };
}

/** Extra dice above zero are Fate. Below zero they are dice held back, which only a threshold roll allows. */
export function withExtraDice(roll: GoalRoll, extraDice: number): GoalRoll {
  if (extraDice === 0) return roll;
  return { ...roll, parts: [...roll.parts, { label: extraDice > 0 ? 'Fate' : HELD_BACK, dice: extraDice }] };
}

export function extraDiceRange(model: Model, { roll, target }: Check): { min: number; max: number } {
  return {
    min: target?.threshold === undefined ? 0 : 1 - diceIn(roll).dice,
    max: model.side === 'police' ? Math.min(model.fate, MOST_FATE_PER_ROLL) : 0,
  };
}

export function chanceOf({ roll, target, against, defending }: Check, extraDice = 0): number | undefined {
  const own = diceIn(withExtraDice(roll, extraDice));
  if (target) return targetOdds(own, shifted(roll, target)).passed;
  return against && marginOdds(own, diceIn(against), (defending ? 0 : 1) + (roll.shift ?? 0));
}

/** Backup has none. */
export function fullFate(
  { options }: HouseRules,
  officer: Pick<Deployed, 'id' | 'profile' | 'standIn'>,
): number {
  if (isBackup(officer)) return 0;
  const { profile } = officer;
  const base = options.fateFrom === 'logic' ? profile.logic : derived(profile, 'resolve');
  return Math.max(0, base + (profile.extraFate ?? 0));
}
