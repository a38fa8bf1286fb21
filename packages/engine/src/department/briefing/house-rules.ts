import { refuse, type Refusal } from '@stakeout/rules/core';
import {
  BACKGROUNDS,
  buildPoints,
  describeTrait,
  DIVISIONS,
  judgeBuild,
  SKILLS,
  SPECIAL_TRAITS,
  STAT_BLOCKS,
  type HouseRules,
  type Profile,
  type Skill,
} from '@stakeout/rules/department';
import { options, type HouseRuleCommand, type Stat } from './commands.ts';
import { HOUSE_LIMITS, type Bounds } from './limits.ts';
import { isSameName, without, type BriefingState } from './state.ts';

interface Named {
  readonly name: string;
}

export function editHouseRules(briefing: BriefingState, command: HouseRuleCommand): BriefingState | Refusal {
  const rules = edited(briefing.rules, command);
  return 'ok' in rules ? rules : (brokenOfficer(briefing, rules) ?? { ...briefing, rules });
}

/** Officers are built on more points for pen and paper, so one of those cannot go to another way to play. */
export function followingMode(briefing: BriefingState): BriefingState | Refusal {
  const penAndPaper = briefing.mode === 'rpg';
  if (penAndPaper === briefing.rules.penAndPaper) return briefing;
  const rules = { ...briefing.rules, penAndPaper };
  const dear = briefing.roster.find(({ build }) => judgeBuild(build, rules).problems.length > 0)?.build;
  return dear
    ? refuse(`${dear.name} costs more than ${buildPoints(rules)} points. Edit or remove ${dear.name} first.`)
    : { ...briefing, rules };
}

function edited(rules: HouseRules, command: HouseRuleCommand): HouseRules | Refusal {
  switch (command.type) {
    case 'set-options': {
      const given = Object.entries(command.options).filter(([, value]) => value !== undefined);
      return { ...rules, options: options.parse({ ...rules.options, ...Object.fromEntries(given) }) };
    }
    case 'set-stat': {
      const { block, stat, value } = command;
      const { min, max } = boundsOf(stat);
      if (value < min || value > max) return refuse(`That number must be from ${min} to ${max}.`);
      const profile = withStat(rules.statBlocks[block], stat, value);
      return { ...rules, statBlocks: { ...rules.statBlocks, [block]: profile } };
    }
    case 'reset-stat-block':
      return { ...rules, statBlocks: { ...rules.statBlocks, [command.block]: STAT_BLOCKS[command.block] } };
    case 'save-trait': {
      const { id, trait } = command;
      const printed = Object.values({ ...BACKGROUNDS, ...DIVISIONS, ...SPECIAL_TRAITS });
      return (
        crowdedOut(without(rules.traits, id), HOUSE_LIMITS.traits, 'traits') ??
        nameTaken([...printed, ...Object.values(without(rules.traits, id))], trait) ?? {
          ...rules,
          traits: { ...rules.traits, [id]: { ...trait, summary: describeTrait(trait) } },
        }
      );
    }
    case 'remove-trait':
      return { ...rules, traits: without(rules.traits, command.id) };
    case 'save-maneuver': {
      const { id, maneuver } = command;
      const others = without(rules.maneuvers, id);
      return (
        crowdedOut(others, HOUSE_LIMITS.maneuvers, 'maneuvers') ??
        nameTaken(Object.values(others), maneuver) ?? {
          ...rules,
          maneuvers: { ...rules.maneuvers, [id]: maneuver },
        }
      );
    }
    case 'remove-maneuver':
      return { ...rules, maneuvers: without(rules.maneuvers, command.id) };
  }
}

function isSkill(stat: Stat): stat is Skill {
  return stat in SKILLS;
}

export function boundsOf(stat: Stat): Bounds {
  if (stat === 'vitality' || stat === 'moveCm') return HOUSE_LIMITS[stat];
  return isSkill(stat) ? HOUSE_LIMITS.skill : HOUSE_LIMITS.attribute;
}

export function statOf(profile: Profile, stat: Stat): number {
  return isSkill(stat) ? (profile.skills[stat] ?? 0) : profile[stat];
}

/** A skill at 0 is left out, because backup cannot use a skill that it lacks. */
function withStat(profile: Profile, stat: Stat, value: number): Profile {
  if (!isSkill(stat)) return { ...profile, [stat]: value };
  return {
    ...profile,
    skills: value === 0 ? without(profile.skills, stat) : { ...profile.skills, [stat]: value },
  };
}

function crowdedOut(others: object, most: number, what: string): Refusal | undefined {
  return Object.keys(others).length < most
    ? undefined
    : refuse(`A table has at most ${most} ${what} of its own.`);
}

function nameTaken(others: readonly Named[], { name }: Named): Refusal | undefined {
  return others.some((other) => isSameName(other.name, name))
    ? refuse(`The name ${name} is taken.`)
    : undefined;
}

function brokenOfficer({ roster }: BriefingState, rules: HouseRules): Refusal | undefined {
  for (const { build } of roster) {
    const [problem] = judgeBuild(build, rules).problems;
    if (problem)
      return refuse(`${build.name} has that trait and would no longer be legal. Edit ${build.name} first.`);
  }
  return undefined;
}
