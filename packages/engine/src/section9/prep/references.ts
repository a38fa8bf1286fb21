import { keysOf, lookUpOwn } from '@stakeout/rules/core';
import { ATTACHMENTS, PLAIN_HOUSE, wareOf, type House } from '@stakeout/rules/section9';
import type { HouseEntry } from '../agents/commands.ts';
import type { PlannedMap } from '../public/plan.ts';
import { PLAN_SHELVES, TIES } from './draft.ts';
import type { MissionFile } from './file-schema.ts';

function unless(holds: boolean, problem: string, field: string): string[] {
  return holds ? [] : [`${problem} (${field}).`];
}

function repeats(ids: readonly (readonly [id: string, field: string])[]): string[] {
  const seen = new Set<string>();
  return ids.flatMap(([id, field]) =>
    unless(seen.size < seen.add(id).size, `The id “${id}” is used twice`, field),
  );
}

function danglingOnMap(
  { start, zones, links, cast }: PlannedMap,
  at: string,
  isTemplate: (id: string) => boolean,
): string[] {
  const find = (id: string): PlannedMap['zones'][number] | undefined => zones.find((each) => each.id === id);
  const zone = (id: string, field: string): string[] =>
    unless(find(id) !== undefined, `There is no zone “${id}”`, `${at}.${field}`);
  const joins = (link: PlannedMap['links'][number], a: string, b: string): boolean =>
    [a, b].includes(link.a) && [a, b].includes(link.b);
  return [
    ...repeats(zones.map(({ id }, n) => [id, `${at}.zones.${n}.id`])),
    ...repeats(links.map(({ id }, n) => [id, `${at}.links.${n}.id`])),
    ...zones.flatMap(({ covers }, n) =>
      repeats(covers.map(({ id }, m) => [id, `${at}.zones.${n}.covers.${m}.id`])),
    ),
    ...zone(start, 'start'),
    ...unless(!find(start)?.hidden, 'The agents cannot arrive in a hidden zone', `${at}.start`),
    ...links.flatMap(({ a, b }, n) => [
      ...zone(a, `links.${n}.a`),
      ...zone(b, `links.${n}.b`),
      ...unless(a !== b, 'A link joins two zones', `${at}.links.${n}`),
      ...unless(
        links.findIndex((link) => joins(link, a, b)) === n,
        'Those zones are linked already',
        `${at}.links.${n}`,
      ),
    ]),
    ...cast.flatMap((npc, n) => [
      ...zone(npc.zone, `cast.${n}.zone`),
      ...unless(
        isTemplate(npc.template),
        `There is no template “${npc.template}”`,
        `${at}.cast.${n}.template`,
      ),
      ...unless(
        !npc.inCover || (find(npc.zone)?.covers.some(({ id }) => id === npc.cluster) ?? true),
        `There is no cover “${npc.cluster ?? ''}” to be in`,
        `${at}.cast.${n}.cluster`,
      ),
    ]),
  ];
}

/** Everything that a file names and does not hold, each with its field. */
export function danglingIn(
  { mission, templates, house }: MissionFile,
  isPrinted: (template: string) => boolean,
): string[] {
  const housed = (id: string, kinds: readonly HouseEntry['kind'][], field: string): string[] =>
    unless(
      !id.startsWith('house-') || kinds.some((kind) => kind === lookUpOwn(house, id)?.kind),
      `The file has no house ${kinds.length > 1 ? 'item' : kinds.join()} “${id}”`,
      field,
    );
  const isTemplate = (id: string): boolean => Object.hasOwn(templates, id) || isPrinted(id);
  const ties = keysOf(TIES).map((tie) => ({
    tie,
    targets: new Set(TIES[tie].shelves.flatMap((shelf) => mission[shelf].map(({ id }) => id))),
  }));
  return [
    ...repeats(
      PLAN_SHELVES.flatMap((shelf) =>
        mission[shelf].map(({ id }, n) => [id, `mission.${shelf}.${n}.id`] as const),
      ),
    ),
    ...mission.issued.flatMap((id, n) =>
      id.startsWith('house-')
        ? housed(id, ['weapon', 'armor', 'tool'], `mission.issued.${n}`)
        : unless(
            isIssuable(PLAIN_HOUSE, id),
            `There is no weapon, armor or tool “${id}”`,
            `mission.issued.${n}`,
          ),
    ),
    ...mission.clues.flatMap((clue, n) => [
      ...ties.flatMap(({ tie, targets }) =>
        clue[tie].flatMap((id, m) =>
          unless(targets.has(id), `There is no ${TIES[tie].what} “${id}”`, `mission.clues.${n}.${tie}.${m}`),
        ),
      ),
      ...housed(clue.test?.skill ?? '', ['skill'], `mission.clues.${n}.test.skill`),
    ]),
    ...mission.scenes.flatMap(({ map }, n) =>
      map ? danglingOnMap(map, `mission.scenes.${n}.map`, isTemplate) : [],
    ),
    ...Object.entries(templates).flatMap(([key, { weapons, sheet }]) => [
      ...weapons.flatMap((id) => housed(id, ['weapon'], `templates.${key}.weapons`)),
      ...sheet.worn.flatMap((id) => housed(id, ['armor'], `templates.${key}.sheet.worn`)),
      ...sheet.gear.flatMap((id) => housed(id, ['tool'], `templates.${key}.sheet.gear`)),
      ...keysOf(sheet.skills).flatMap((id) => housed(id, ['skill'], `templates.${key}.sheet.skills`)),
      ...Object.values(sheet.fitted)
        .flat()
        .flatMap((id) =>
          unless(
            Object.hasOwn(ATTACHMENTS, id),
            `There is no attachment “${id}”`,
            `templates.${key}.sheet.fitted`,
          ),
        ),
    ]),
    ...Object.entries(house).flatMap(([key, entry]) =>
      entry.kind === 'weapon' ? housed(entry.skill, ['skill'], `house.${key}.skill`) : [],
    ),
  ];
}

export function isIssuable(house: House, item: string): boolean {
  const ware = wareOf(house, item);
  return ware !== undefined && ware.shelf !== 'attachment';
}
