import { keysOf, lookUpOwn } from '@stakeout/rules/core';
import type { MissionPlan } from '../public/plan.ts';
import type { Borrowed, OwnTemplate } from './schemas.ts';

export function templatesIn({ scenes }: Pick<MissionPlan, 'scenes'>): string[] {
  return scenes.flatMap(({ map }) => map?.cast.map(({ template }) => template) ?? []);
}

/** The house Skills and items that these name, and the Skills that those weapons are used with. */
export function houseIdsIn(
  plans: readonly Pick<MissionPlan, 'issued' | 'clues'>[],
  templates: readonly Pick<OwnTemplate, 'weapons' | 'sheet'>[],
  entries: Borrowed,
): Set<string> {
  const named = [
    ...plans.flatMap(({ issued, clues }) => [...issued, ...clues.flatMap(({ test }) => test?.skill ?? [])]),
    ...templates.flatMap(({ weapons, sheet }) => [
      ...weapons,
      ...sheet.worn,
      ...sheet.gear,
      ...keysOf(sheet.skills),
    ]),
  ];
  const skills = named.flatMap((id) => {
    const entry = lookUpOwn(entries, id);
    return entry?.kind === 'weapon' ? [entry.skill] : [];
  });
  return new Set([...named, ...skills].filter((id) => id.startsWith('house-')));
}
