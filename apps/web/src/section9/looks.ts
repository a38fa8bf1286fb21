import { keysOf } from '@stakeout/rules/core';
import {
  agents,
  bleedingDifficulty,
  conflictOf,
  gaitOf,
  isConscious,
  isDead,
  kitConditions,
  nameOf,
  seenBy,
  skillName,
  TRAITS,
  type Figure,
  type House,
  type Sheet,
  type World,
} from '@stakeout/rules/section9';
import { withArms, type Condition } from './arms/conditions.ts';

export function traitStats({ traits, barrier }: Sheet): (readonly [string, string])[] {
  const trait = (which: keyof typeof TRAITS): readonly [string, string] => [
    TRAITS[which],
    nameOf(traits[which]),
  ];
  return [
    trait('awareness'),
    trait('muscle'),
    trait('hacking'),
    trait('presence'),
    trait('reflexes'),
    ['Barrier', barrier > 0 ? String(barrier) : '?'],
  ];
}

export function skillLines({ skills }: Sheet, house: House): string[] {
  return keysOf(skills).map((skill) => `${skillName(house, skill)} ${nameOf((skills[skill] ?? 1) - 1)}`);
}

/** Which agents see a hidden figure all the same. Only the GM's world has hidden figures. */
export function sightingOf(world: World, figure: Figure): string | undefined {
  const names = seenBy(world, figure).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `Seen by ${names.length > 1 && names.length === agents(world).length ? 'the team' : names.join(', ')}`;
}

/** Most pressing first. */
export function conditionsOf(world: World, figure: Figure): Condition[] {
  if (isDead(figure)) return withArms(world, figure, [{ text: 'Dead', bad: true }]);
  const isNpc = figure.kind !== 'agent';
  const [gait, conflict] = [gaitOf(figure), conflictOf(world, figure)];
  const all: (Condition | false)[] = [
    !isConscious(figure) && figure.kit.sleepMinutes === 0 && { text: 'Unconscious', bad: true },
    bleedingDifficulty(figure) > 0 && { text: 'Bleeding', bad: true },
    figure.phantom !== null && { text: 'Forged', secret: true },
    figure.hidden && { text: sightingOf(world, figure) ?? 'Hidden', secret: true },
    figure.puppetOf !== null && {
      text: 'Puppet',
      secret: !isNpc || world.figures[figure.puppetOf]?.kind !== 'agent',
    },
    ...kitConditions(figure),
    figure.losesTurn !== null && { text: 'Loses a turn', secret: figure.losesTurn === 'hack' },
    isConscious(figure) &&
      gait !== 'walking' && { text: gait === 'limping' ? 'Limping' : 'Crawling', bad: true },
    figure.closed && { text: 'Closed', secret: isNpc },
    figure.jamming && { text: 'Jamming', secret: isNpc },
    figure.readied !== null && { text: 'Readied', secret: isNpc },
    figure.aim !== null && { text: 'Aiming', secret: isNpc },
    figure.inCover && { text: 'In cover' },
    figure.unaware && { text: 'Unaware' },
    figure.helpless && { text: 'Helpless' },
    figure.dazedRounds > 0 && { text: 'Dazzled' },
    figure.fast && { text: 'Fast' },
    Boolean(conflict?.compel) && { text: 'Compelled' },
    Boolean(conflict?.crisis) && { text: 'In Crisis', bad: true },
    conflict?.isResolving === true && { text: 'Resolution due' },
  ];
  return withArms(
    world,
    figure,
    all.filter((condition) => condition !== false),
  );
}

export function byName(a: Figure, b: Figure): number {
  return (
    Number(b.kind === 'agent') - Number(a.kind === 'agent') ||
    a.name.localeCompare(b.name, 'en', { numeric: true })
  );
}
