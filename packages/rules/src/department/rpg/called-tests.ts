import { keysOf, refuse, type Procedure, type Result } from '../../core/index.ts';
import { findModel, type Board } from '../board.ts';
import type { Check, GoalRoll, Purpose } from '../dice/checks.ts';
import type { Target } from '../dice/goals.ts';
import { chargeIap, iapForExceeding } from '../internal-affairs.ts';
import type { Model, ModelId } from '../cast/models.ts';
import { goalRoll, type Basis } from '../dice/pools.ts';
import { ATTRIBUTES, DERIVED, SKILLS, type Attribute, type Derived, type Skill } from '../cast/profiles.ts';
import { report, rollAgainstTarget, throwDice } from '../dice/rolls.ts';
import type { BoardPlay, Plan } from '../play.ts';
import { knownBoard } from '../secrets.ts';
import { announce } from '../telling.ts';

export type Ability = Skill | Attribute | Derived;
export const ABILITIES: readonly Ability[] = [...keysOf(SKILLS), ...keysOf(ATTRIBUTES), ...keysOf(DERIVED)];

/** A roll that the GM has asked for. It waits for its player, and holds nobody else up. */
export interface CalledTest {
  readonly id: string;
  readonly by: ModelId;
  readonly ability: Ability;
  readonly reason: string;
  /** The GM's bonus or penalty. */
  readonly dice: number;
  readonly against: Target | { readonly npc: ModelId; readonly ability: Ability };
}

const isSkill = (ability: Ability): ability is Skill => ability in SKILLS;
const isDerived = (ability: Ability): ability is Derived => ability in DERIVED;

export function abilityName(ability: Ability): string {
  if (isSkill(ability)) return SKILLS[ability].name;
  return isDerived(ability) ? DERIVED[ability].name : ATTRIBUTES[ability];
}

/** Traits look for these by name. */
const PURPOSES = ['notice', 'question', 'intimidate', 'negotiate', 'process-evidence'] as const;

function rollOf(board: Board, model: Model, ability: Ability, about: Model | undefined, dice = 0): GoalRoll {
  const purpose: Purpose = PURPOSES.find((each) => each === ability) ?? 'task';
  const basis: Basis = isSkill(ability)
    ? { skill: ability }
    : isDerived(ability)
      ? { derived: ability }
      : { attribute: ability };
  return goalRoll(board, model, purpose, abilityName(ability), { ...basis, about }, [
    { label: 'The GM', dice },
  ]);
}

/** The opponent wins a tie, and has no Fate to be asked about. */
function* contest(play: BoardPlay, roll: GoalRoll, against: GoalRoll, extraDice: number): Procedure {
  const [own, theirs] = [yield* throwDice(play, roll, extraDice), yield* throwDice(play, against)];
  const succeeded = own.goals > theirs.goals;
  report(play, theirs);
  report(play, own, { result: succeeded ? `wins by ${own.goals - theirs.goals}` : 'loses', succeeded });
}

export function planTest(whole: Board, test: Omit<CalledTest, 'id'>): Result<Plan & { check: Check }> {
  const { by, ability, reason, dice, against } = test;
  const board = knownBoard(whole);
  const [model, opponent] = [
    findModel(board, by),
    'npc' in against ? findModel(board, against.npc) : undefined,
  ];
  if (!model || model.condition === 'escaped' || ('npc' in against && !opponent))
    return refuse('Everyone in a test has to be in the scene, and in sight.');
  if (opponent === model) return refuse('Nobody opposes their own roll.');
  if ('tn' in against && (against.threshold ?? Infinity) < against.tn)
    return refuse('The threshold cannot be below the target number.');
  const roll = rollOf(board, model, ability, opponent, dice);
  const check: Check =
    'tn' in against
      ? { roll, target: against }
      : { roll, against: opponent && rollOf(board, opponent, against.ability, model) };
  return {
    ok: true,
    title: `${model.name}: ${roll.label}${opponent ? ` against ${opponent.name}` : ''}`,
    detail: reason,
    verb: 'Roll',
    check,
    *resolve(play, { extraDice }) {
      announce(play, by, `tests ${roll.label}${reason ? `: ${reason}` : '.'}`);
      if (check.against) yield* contest(play, roll, check.against, extraDice);
      if (!check.target) return;
      const { goals } = yield* rollAgainstTarget(play, roll, check.target, extraDice);
      const points = iapForExceeding(goals, check.target, ability === 'intimidate' ? ability : 'question');
      if (points > 0 && model.side === 'police' && ability !== 'negotiate')
        chargeIap(play, by, { points, reason: `Going too far with ${roll.label}.` });
    },
  };
}
