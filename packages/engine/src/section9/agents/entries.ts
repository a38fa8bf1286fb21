import { ALL_LOCATIONS, D6, LOCATIONS, type House, type Weapon } from '@stakeout/rules/section9';
import type { HouseEntry } from './commands.ts';

export const BOOKS = { skill: 'skills', weapon: 'weapons', armor: 'armor', tool: 'tools' } as const;

export function definitionOf(entry: HouseEntry): unknown {
  if (entry.kind === 'skill') return entry.name;
  if (entry.kind === 'weapon') {
    const { oneHanded, rof, ...stats } = entry;
    const summary = `${entry.nonLethal ? 'Non-lethal. ' : ''}${oneHanded ? 'Needs only one hand.' : 'Takes both hands.'}`;
    const kind = entry.range === 'cc' ? 'melee' : 'ranged';
    return {
      ...stats,
      kind,
      summary,
      ...(rof > 1 && { rof }),
      ...(oneHanded && { oneHanded: 'free' }),
    } satisfies Weapon;
  }
  const { kind: _kind, ...item } = entry;
  if (!('armor' in item)) return item;
  const covered = ALL_LOCATIONS.flatMap((place) =>
    item.armor[place] ? [`${LOCATIONS[place].name} ${item.armor[place]}`] : [],
  );
  return { ...item, summary: `Armor: ${covered.join(', ') || 'none'}.` };
}

export function addedAt({ skills, weapons, armor, tools }: House): { id: string; entry: HouseEntry }[] {
  const listed = <Value>(
    book: Readonly<Record<string, Value>>,
    toEntry: (value: Value) => HouseEntry,
  ): { id: string; entry: HouseEntry }[] =>
    Object.entries(book).map(([id, value]) => ({ id, entry: toEntry(value) }));
  return [
    ...listed(skills, (name) => ({ kind: 'skill', name })),
    ...listed(
      weapons,
      ({
        name,
        cost,
        bulky = false,
        skill,
        range,
        damage = D6,
        rof = 1,
        ap = 0,
        oneHanded,
        nonLethal = false,
      }) => ({
        kind: 'weapon',
        name,
        cost,
        bulky,
        skill,
        range,
        damage,
        rof,
        ap,
        oneHanded: oneHanded !== undefined,
        nonLethal,
      }),
    ),
    ...listed(armor, ({ name, cost, bulky = false, armor: values }) => ({
      kind: 'armor',
      name,
      cost,
      bulky,
      armor: values,
    })),
    ...listed(tools, (tool) => ({ kind: 'tool', ...tool })),
  ];
}
