import { sum } from '../../core/index.ts';
import { traitsOf, type HouseRules } from '../house-rules.ts';
import { derived, SKILLS, type Attribute, type Derived, type Profile, type Skill } from '../cast/profiles.ts';
import type { RollTag } from '../cast/traits.ts';

/** The dice that traits add in the field whatever the circumstances. */
function standingDice(profile: Profile, rules: HouseRules, tags: readonly RollTag[]): number {
  const bonuses = traitsOf(rules, profile).flatMap((trait) => trait.bonuses ?? []);
  return sum(
    bonuses.map(({ on, when, dice = 0 }) => (!when && (on === 'any' || tags.includes(on)) ? dice : 0)),
  );
}

/** A skill's pool as the record card shows it. The floor of one die comes last. */
export function cardPool(profile: Profile, rules: HouseRules, skill: Skill): number {
  const { attribute } = SKILLS[skill];
  const dice = profile[attribute] + (profile.skills[skill] ?? 0);
  return Math.max(1, dice + standingDice(profile, rules, [skill, attribute]));
}

export type CardNumbers = Readonly<
  Record<Attribute | Derived | 'resistance' | 'fate' | 'moveCm' | 'vitality', number>
>;

/** Character Creation: Finishing Touches, with Fate and DR as the table reads them. */
export function cardNumbers(profile: Profile, rules: HouseRules): CardNumbers {
  const { prowess, intuition, logic, moveCm, vitality } = profile;
  const values = {
    prowess,
    intuition,
    logic,
    reaction: derived(profile, 'reaction'),
    deduction: derived(profile, 'deduction'),
    resolve: derived(profile, 'resolve'),
  };
  return {
    ...values,
    resistance: Math.max(
      1,
      1 + values[rules.options.resistanceFrom] + standingDice(profile, rules, ['resist']),
    ),
    fate: values[rules.options.fateFrom],
    moveCm,
    vitality,
  };
}
