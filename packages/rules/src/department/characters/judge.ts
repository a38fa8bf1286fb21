import { keysOf, sum } from '../../core/index.ts';
import { WEAPONS } from '../cast/armory.ts';
import type { HouseRules } from '../house-rules.ts';
import { ATTRIBUTES, SKILLS, type Attribute, type Profile, type Skill } from '../cast/profiles.ts';
import { ISSUED_SIDEARM, type OfficerBuild } from './build.ts';
import {
  buildPoints,
  MOST_ATTRIBUTE_DICE,
  MOST_SKILL_DICE,
  PERSONAL_SIDEARMS,
  spendingOf,
} from './prices.ts';
import { builtProfile, findSpecialTrait } from './profile.ts';
import { perkName, TRAININGS, type TrainingChoice, type TrainingId } from './trainings.ts';

/** The choice that a problem belongs beside. */
export type BuildField =
  | 'name'
  | 'points'
  | 'trainings'
  | 'sidearm'
  | Attribute
  | Skill
  | `perks:${TrainingId}`
  | `pitfall:${TrainingId}`
  | `trait:${string}`;

export interface BuildProblem {
  readonly field: BuildField;
  readonly reason: string;
}

export interface JudgedBuild {
  readonly points: number;
  /** Empty for a legal officer. */
  readonly problems: readonly BuildProblem[];
  readonly profile: Profile;
}

function problem(field: BuildField, reason: string | undefined): BuildProblem[] {
  return reason === undefined ? [] : [{ field, reason }];
}

export function mostTrainings({ background }: OfficerBuild): number {
  return background === 'fresh-recruit' ? 2 : 1;
}

function whyNotName({ name }: OfficerBuild): string | undefined {
  return name.trim() === '' ? 'Give the officer a surname.' : undefined;
}

function whyNotAttribute({ attributes }: OfficerBuild, id: Attribute): string | undefined {
  const isLegal = attributes[id] >= 1 && attributes[id] <= MOST_ATTRIBUTE_DICE;
  return isLegal ? undefined : `${ATTRIBUTES[id]} runs from 1 to ${MOST_ATTRIBUTE_DICE}.`;
}

function whyNotTrainings(build: OfficerBuild): string | undefined {
  const ids = build.trainings.map(({ id }) => id);
  if (ids.length === 0) return 'Choose a training.';
  if (ids.length > mostTrainings(build)) return 'An officer has one training. Only a Fresh Recruit has two.';
  return new Set(ids).size < ids.length ? 'A Fresh Recruit’s two trainings must differ.' : undefined;
}

function whyNotPerks({ id, perks }: TrainingChoice): string | undefined {
  const { name, picks, perks: offered } = TRAININGS[id];
  const stray = perks.find((perk) => !offered.flat().includes(perk));
  if (stray) return `${perkName(stray)} is not a perk of ${name}.`;
  if (new Set(perks).size < perks.length) return `The perks of ${name} must differ.`;
  const doubled = offered.find((forms) => forms.length > 1 && forms.every((perk) => perks.includes(perk)));
  if (doubled) return `${doubled.map(perkName).join(' and ')} are one perk: take either.`;
  if (perks.length === picks) return undefined;
  return `${name} takes ${picks === 1 ? '1 perk' : `${picks} perks`}, and you have picked ${perks.length || 'none'}.`;
}

function whyNotPitfall({ id, pitfall }: TrainingChoice): string | undefined {
  const { name, pitfalls } = TRAININGS[id];
  if (pitfall === null) return pitfalls.length > 0 ? `${name} comes with a pitfall: pick one.` : undefined;
  return pitfalls.includes(pitfall) ? undefined : `${perkName(pitfall)} is not a pitfall of ${name}.`;
}

function whyNotSkill(build: OfficerBuild, profile: Profile, skill: Skill): string | undefined {
  const [bought, dice] = [build.skills[skill] ?? 0, profile.skills[skill] ?? 0];
  const { name } = SKILLS[skill];
  if (bought < 0) return `${name} dice cannot be sold for points.`;
  if (dice <= MOST_SKILL_DICE) return undefined;
  return `${name} comes to ${dice}D. A skill stops at ${MOST_SKILL_DICE}D, counting the dice from training, division and traits.`;
}

function whyNotTrait({ traits }: OfficerBuild, rules: HouseRules, id: string): string | undefined {
  const trait = findSpecialTrait(rules, id);
  if (!trait) return `This table has no special trait “${id}”.`;
  if (traits.indexOf(id) !== traits.lastIndexOf(id)) return `${trait.name} can be taken only once.`;
  const isToughFabricant = id === 'tough' && traits.includes('fabricant');
  return isToughFabricant ? 'A Fabricant makes no KO checks, and so cannot be Tough.' : undefined;
}

function whyNotSidearm({ traits, sidearm }: OfficerBuild): string | undefined {
  const isOwn = traits.includes('personal-sidearm');
  if (sidearm === ISSUED_SIDEARM)
    return isOwn ? 'Choose the Personal Sidearm, or drop the trait.' : undefined;
  const { name } = WEAPONS[sidearm];
  if (!PERSONAL_SIDEARMS.includes(sidearm)) return `${name}: a Personal Sidearm is a pistol or a rifle.`;
  return isOwn ? undefined : `${name}: a weapon of one’s own takes the Personal Sidearm trait.`;
}

function whyNotPoints(points: number, most: number): string | undefined {
  if (points <= most) return undefined;
  return `This officer costs ${points} points, ${points - most} over the limit of ${most}.`;
}

/** Character Creation, every step. The builder, the table and `stakeout inspect` all ask here. */
export function judgeBuild(build: OfficerBuild, rules: HouseRules): JudgedBuild {
  const profile = builtProfile(build, rules);
  const points = sum(Object.values(spendingOf(build, rules)));
  const problems = [
    problem('name', whyNotName(build)),
    ...keysOf(ATTRIBUTES).map((id) => problem(id, whyNotAttribute(build, id))),
    problem('trainings', whyNotTrainings(build)),
    ...build.trainings.flatMap((training) => [
      problem(`perks:${training.id}`, whyNotPerks(training)),
      problem(`pitfall:${training.id}`, whyNotPitfall(training)),
    ]),
    ...keysOf(SKILLS).map((skill) => problem(skill, whyNotSkill(build, profile, skill))),
    ...[...new Set(build.traits)].map((id) => problem(`trait:${id}`, whyNotTrait(build, rules, id))),
    problem('sidearm', whyNotSidearm(build)),
    problem('points', whyNotPoints(points, buildPoints(rules))),
  ].flat();
  return { points, problems, profile };
}
