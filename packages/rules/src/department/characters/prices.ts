import { keysOf, range, sum } from '../../core/index.ts';
import { WEAPONS } from '../cast/armory.ts';
import type { HouseRules } from '../house-rules.ts';
import { ATTRIBUTES, SKILLS, type Attribute, type Skill } from '../cast/profiles.ts';
import { BACKGROUNDS } from '../cast/traits.ts';
import { ISSUED_SIDEARM, type OfficerBuild } from './build.ts';
import { grantedDice, specialTraitsOf } from './profile.ts';
import { TRAININGS } from './trainings.ts';

export const MOST_ATTRIBUTE_DICE = 4;
export const MOST_SKILL_DICE = 5;
const DICE_AT_LIST_PRICE = 3;

/** Character Creation: Purchase Attributes. The price of each die in turn. */
const ATTRIBUTE_PRICES: Readonly<Record<Attribute, readonly number[]>> = {
  prowess: [5, 6, 8, 12],
  intuition: [4, 5, 7, 11],
  logic: [4, 5, 7, 11],
};

/** Character Creation: Purchase Skills. */
const SKILL_PRICES: Readonly<Record<Skill, number>> = {
  'melee-attack': 3,
  'ranged-attack': 3,
  'melee-dodge': 3,
  'ranged-dodge': 5,
  grapple: 2,
  intimidate: 2,
  running: 2,
  notice: 2,
  negotiate: 2,
  question: 2,
  'process-evidence': 2,
  bureaucracy: 2,
};

export function buildPoints({ penAndPaper }: HouseRules): number {
  return penAndPaper ? 70 : 50;
}

/** Character Creation: Personal Sidearm. */
export const PERSONAL_SIDEARMS = keysOf(WEAPONS).filter((id) => WEAPONS[id].frame && id !== ISSUED_SIDEARM);

export function attributePoints(attribute: Attribute, dice: number): number {
  return sum(ATTRIBUTE_PRICES[attribute].slice(0, Math.max(0, dice)));
}

/** The price of the die that brings a skill to `level`. Granted dice count towards the dearer ones. */
export function skillDiePoints(skill: Skill, level: number): number {
  return SKILL_PRICES[skill] + (level > DICE_AT_LIST_PRICE ? 1 : 0);
}

function skillPoints(build: OfficerBuild, rules: HouseRules, skill: Skill): number {
  const granted = grantedDice(build, rules, skill);
  return sum(range(1, build.skills[skill] ?? 0).map((die) => skillDiePoints(skill, granted + die)));
}

export type Spending = Readonly<
  Record<'attributes' | 'background' | 'trainings' | 'skills' | 'traits', number>
>;

export function spendingOf(build: OfficerBuild, rules: HouseRules): Spending {
  return {
    attributes: sum(keysOf(ATTRIBUTES).map((id) => attributePoints(id, build.attributes[id]))),
    background: build.background ? BACKGROUNDS[build.background].points : 0,
    trainings: sum(build.trainings.map(({ id }) => TRAININGS[id].points)),
    skills: sum(keysOf(SKILLS).map((skill) => skillPoints(build, rules, skill))),
    // A sidearm's Budget price is paid in build points.
    traits:
      sum(specialTraitsOf(build, rules).map(({ points }) => points)) + (WEAPONS[build.sidearm].budget ?? 0),
  };
}
