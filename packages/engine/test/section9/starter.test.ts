import { EMPTY_WORLD, findWay } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { STARTER_MISSION as plan } from '../../src/section9/content/starter/index.ts';
import { isPrinted } from '../../src/section9/prep/index.ts';
import { reachableFrom } from '../../src/section9/prep/trails.ts';
import { groundOf, readMissionFile } from '../../src/section9/public/index.ts';
import { save } from './prep.ts';
import { lobby } from './scene.ts';

const ids = (parts) => parts.map(({ id }) => id);
const unknown = (parts) => parts.filter(({ knownAtStart }) => !knownAtStart);
const conclusions = ids([
  ...unknown([...plan.locations, ...plan.people]),
  ...plan.scenes.filter(({ map }) => map),
]);
const LEADS = [
  ['flat', 'noor'],
  ['clinic', 'lindqvist'],
  ['steps', 'sprat'],
];

describe('the starter mission', () => {
  it('[S-RUN-3] names nothing that is not there, and keeps to the editor’s limits', () => {
    const { id: _id, ...mission } = plan;
    expect(readMissionFile(save(lobby([]), 'starter'), isPrinted)).toEqual({
      ok: true,
      file: { mission, templates: {}, house: {} },
    });
  });

  it.each(conclusions)('[S-RUN-4] has three clues to %s, which are found without it', (id) => {
    const without = {
      clues: plan.clues.map((clue) => ({ ...clue, leadsTo: clue.leadsTo.filter((each) => each !== id) })),
    };
    const found = reachableFrom(without, LEADS.flat());
    const clues = plan.clues.filter((clue) => found.has(clue.id) && clue.leadsTo.includes(id));
    expect(clues.length).toBeGreaterThanOrEqual(3);
    expect(new Set(clues.flatMap(({ foundAt }) => foundAt)).size).toBeGreaterThanOrEqual(3);
  });

  it.each(LEADS)('[S-RUN-4] can be solved from the %s alone', (...lead) => {
    expect([...reachableFrom(plan, lead)]).toEqual(expect.arrayContaining([...conclusions, 'recall']));
  });

  it('has a way to every clue and handout', () => {
    expect([...reachableFrom(plan, LEADS.flat())]).toEqual(
      expect.arrayContaining(ids([...plan.clues, ...unknown(plan.handouts)])),
    );
  });

  it('mentions scenes and clues by the titles that they have', () => {
    const named = [
      ...JSON.stringify(plan).matchAll(/(?:[Gg]o to|[Oo]pen|[Pp]lay|give|before) “([^”]+)”/gu),
    ].map(([, title]) => title);
    expect(named.length).toBeGreaterThan(5);
    expect([...plan.scenes, ...plan.clues].map(({ title }) => title)).toEqual(expect.arrayContaining(named));
  });

  it.each(plan.scenes.filter(({ map }) => map))('can be walked from end to end in $title', ({ map }) => {
    const world = { ...EMPTY_WORLD, ...groundOf(map) };
    for (const { id } of map.zones) expect(findWay(world, map.start, id, ({ move }) => move)).toBeDefined();
  });
});
