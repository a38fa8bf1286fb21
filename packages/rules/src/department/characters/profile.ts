import { keysOf, lookUpOwn, sum } from '../../core/index.ts';
import type { HouseRules } from '../house-rules.ts';
import { DERIVED, SKILLS, type Profile, type Skill } from '../cast/profiles.ts';
import { BACKGROUNDS, DIVISIONS, SPECIAL_TRAITS, type Trait } from '../cast/traits.ts';
import type { OfficerBuild } from './build.ts';
import { trainedDice } from './trainings.ts';

/** Character Creation: Finishing Touches, and Appendix I. */
const STARTING = { vitality: 3, penAndPaperVitality: 6, moveCm: 6 };

/** Unlike `findTrait`, it will not pass a background or a division off as a special trait. */
export function findSpecialTrait(rules: HouseRules, id: string): Trait | undefined {
  return lookUpOwn<Trait>(SPECIAL_TRAITS, id) ?? lookUpOwn(rules.traits, id);
}

export function specialTraitsOf(build: OfficerBuild, rules: HouseRules): Trait[] {
  return build.traits.flatMap((id) => findSpecialTrait(rules, id) ?? []);
}

function everyTrait(build: OfficerBuild, rules: HouseRules): Trait[] {
  const background = build.background ? [BACKGROUNDS[build.background]] : [];
  return [...background, DIVISIONS[build.division], ...specialTraitsOf(build, rules)];
}

/** The dice that a skill has before any are bought. A pitfall can leave it below zero. */
export function grantedDice(build: OfficerBuild, rules: HouseRules, skill: Skill): number {
  return sum([
    ...build.trainings.map((training) => trainedDice(training, skill)),
    ...everyTrait(build, rules).map(({ skills }) => skills?.[skill] ?? 0),
  ]);
}

function tally<Key extends string>(keys: Key[], diceOf: (key: Key) => number): Partial<Record<Key, number>> {
  const dice: Partial<Record<Key, number>> = {};
  for (const key of keys) if (diceOf(key) !== 0) dice[key] = diceOf(key);
  return dice;
}

export function builtProfile(build: OfficerBuild, rules: HouseRules): Profile {
  const traits = everyTrait(build, rules);
  const trainedDeduction = sum(build.trainings.map((training) => trainedDice(training, 'deduction')));
  const starting = rules.penAndPaper ? STARTING.penAndPaperVitality : STARTING.vitality;
  return {
    ...build.attributes,
    // A table's own traits may subtract, but an officer must be able to stand and walk.
    vitality: Math.max(1, starting + sum(traits.map(({ vitality }) => vitality ?? 0))),
    moveCm: Math.max(1, STARTING.moveCm + sum(traits.map(({ moveCm }) => moveCm ?? 0))),
    skills: tally(keysOf(SKILLS), (skill) => grantedDice(build, rules, skill) + (build.skills[skill] ?? 0)),
    raised: tally(
      keysOf(DERIVED),
      (which) =>
        sum(traits.map(({ raised }) => raised?.[which] ?? 0)) +
        (which === 'deduction' ? trainedDeduction : 0),
    ),
    traits: [...(build.background ? [build.background] : []), build.division, ...build.traits],
  };
}
