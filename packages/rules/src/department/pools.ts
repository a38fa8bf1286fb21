import { sum } from '../core/index.ts';
import { GEAR } from './armory.ts';
import type { Board, Model } from './board.ts';
import type { Target } from './goals.ts';
import { marginOdds, targetOdds, type DiceCount } from './odds.ts';
import {
  ATTRIBUTES,
  DERIVED,
  derived,
  SKILLS,
  type Attribute,
  type Derived,
  type Skill,
} from './profiles.ts';
import { TRAITS } from './traits.ts';

export type Purpose =
  | 'initiative'
  | 'run'
  | 'attack'
  | 'defense'
  | 'resist'
  | 'knockout'
  | 'notice'
  | 'stay-hidden'
  | 'question'
  | 'intimidate'
  | 'negotiate'
  | 'hold-out'
  | 'humanity'
  | 'hold'
  | 'nerve'
  | 'escape';

export interface Modifier {
  readonly label: string;
  readonly dice: number;
}

export interface GoalRoll {
  readonly by: string;
  readonly purpose: Purpose;
  readonly label: string;
  readonly parts: readonly Modifier[];
  readonly rerolls: number;
}

/** A roll with what it has to beat. One with neither a target nor a known opponent has no odds. */
export interface Check {
  readonly roll: GoalRoll;
  readonly target?: Target;
  readonly against?: GoalRoll;
  /** The roller is the defender, and so wins ties. */
  readonly defending?: boolean;
}

export const EDGE_DICE = 2;
export const MOST_FATE_PER_ROLL = 3;

type Basis = { readonly skill: Skill } | { readonly attribute: Attribute } | { readonly derived: Derived };

function basisParts({ profile }: Model, basis: Basis): Modifier[] {
  if ('derived' in basis)
    return [{ label: DERIVED[basis.derived].name, dice: derived(profile, basis.derived) }];
  if ('attribute' in basis) return [{ label: ATTRIBUTES[basis.attribute], dice: profile[basis.attribute] }];
  const { name, attribute } = SKILLS[basis.skill];
  return [
    { label: ATTRIBUTES[attribute], dice: profile[attribute] },
    { label: name, dice: profile.skills[basis.skill] ?? 0 },
  ];
}

/** Builds every pool: for the roll, its preview and the bots alike. */
export function goalRoll(
  board: Board,
  model: Model,
  purpose: Purpose,
  label: string,
  basis: Basis,
  situation: readonly Modifier[] = [],
): GoalRoll {
  const traits = model.profile.traits.map((id) => TRAITS[id]);
  const hasEdge = board.turn?.officer === model.id && board.turn.hasEdge;
  const parts = [
    ...basisParts(model, basis),
    ...traits.map(({ name, dice }) => ({ label: name, dice: dice?.[purpose] ?? 0 })),
    ...situation,
    { label: 'The Edge', dice: hasEdge ? EDGE_DICE : 0 },
  ].filter(({ dice }) => dice !== 0);
  // Armors do not stack.
  const armor =
    purpose === 'resist' ? Math.max(0, ...model.gear.map((id) => GEAR[id].resistRerolls ?? 0)) : 0;
  return {
    by: model.id,
    purpose,
    label,
    parts,
    rerolls: armor + sum(traits.map(({ rerolls }) => rerolls?.[purpose] ?? 0)),
  };
}

/** Everything is summed before the floor of one die. */
export function diceIn({ parts, rerolls }: GoalRoll): DiceCount {
  return { dice: Math.max(1, sum(parts.map(({ dice }) => dice))), rerolls };
}

/** Extra dice above zero are Fate. Below zero they are dice held back, which only a threshold roll allows. */
export function withExtraDice(roll: GoalRoll, extraDice: number): GoalRoll {
  if (extraDice === 0) return roll;
  return {
    ...roll,
    parts: [...roll.parts, { label: extraDice > 0 ? 'Fate' : 'Held back', dice: extraDice }],
  };
}

export function extraDiceRange(model: Model, { roll, target }: Check): { min: number; max: number } {
  return {
    min: target?.threshold === undefined ? 0 : 1 - diceIn(roll).dice,
    max: model.side === 'police' ? Math.min(model.fate, MOST_FATE_PER_ROLL) : 0,
  };
}

export function chanceOf({ roll, target, against, defending }: Check, extraDice = 0): number | undefined {
  const own = diceIn(withExtraDice(roll, extraDice));
  if (target) return targetOdds(own, target).passed;
  return against && marginOdds(own, diceIn(against), defending ? 0 : 1);
}
