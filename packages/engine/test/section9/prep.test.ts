import { describe, expect, it } from 'vitest';
import { section9 } from '../../src/section9/index.ts';
import { findPlan, layoutOf } from '../../src/section9/prep/index.ts';
import { trailsIn } from '../../src/section9/public/index.ts';
import { viewTable } from '../../src/table/index.ts';
import { diff } from '../../src/table/patches.ts';
import { draw, HEIST, mapAt, planAt, prep, withHeist } from './prep.ts';
import { agent, fence, freePlay, lobby, npc, scene, shoot } from './scene.ts';

const titles = (entries) => entries.map(({ title }) => title);
const frame = (table, seat) => viewTable(section9, table.state, seat, () => true);

describe('the library', () => {
  it('[S-RUN-3] makes a plan that can be run out of small edits', () => {
    const { game } = withHeist();
    const plan = findPlan(game, 'heist');
    expect(plan).toMatchObject({
      title: 'The Heist',
      issued: ['shotgun'],
      locations: [{ name: 'The bank', knownAtStart: true }],
      clues: [{ foundAt: ['bank'], leadsTo: ['guard'], test: { difficulty: 5 } }],
      handouts: [{ text: 'Back in five.' }],
    });
    const { zones, links, cast } = layoutOf(game, plan, plan.scenes[0]);
    expect(zones.map(({ name }) => name)).toEqual(['Entrance', 'Vault']);
    expect(links).toMatchObject([{ a: 'entrance', b: zones[1].id, move: true }]);
    expect(cast).toMatchObject([
      { trueName: 'Ada Quill', template: { name: 'Boss', sheet: { barrier: 13 } } },
    ]);
    // The figure gets an id of its own, which says nothing of the plan.
    expect(cast[0]).not.toHaveProperty('id');
  });

  it('changes a copy of the starter, and never the starter', () => {
    const table = lobby([]).gm(prep('copy', { from: 'starter' }));
    table.gm(prep('remove', { part: 'junia' }));
    expect(titles(table.view('gm').prep.plans)).toEqual(['The Night Shift', 'The Night Shift (copy)']);
    expect(JSON.stringify(planAt(table))).not.toContain('"junia"');
    expect(planAt(table, 'starter').people.map(({ id }) => id)).toContain('junia');
    for (const command of [prep('bin'), prep('head', { changes: { title: 'Mine' } })])
      expect(table.refusal('gm', { ...command, plan: 'starter' })).toMatch(/Copy it/);
  });

  it('puts back a removed scene, person or clue, with its map and its ties, after other edits', () => {
    const table = withHeist();
    const before = planAt(table);
    for (const part of ['raid', 'guard', 'key']) table.gm(prep('remove', { part }));
    expect(planAt(table)).toMatchObject({ scenes: [], people: [], clues: [] });
    table.gm(prep('head', { changes: { title: 'Next week' } }));
    for (const part of ['key', 'raid', 'guard']) table.gm(prep('put-back', { part }));
    expect(planAt(table)).toEqual({ ...before, title: 'Next week' });
    expect(table.refusal('gm', prep('put-back', { part: 'raid' }))).toMatch(/not among the removed/);

    table.gm(prep('remove', { part: 'raid' })).gm({ type: 'prep-remove-template', template: 'own-boss' });
    expect(planAt(table.gm(prep('put-back', { part: 'raid' }))).scenes[0].map.cast).toEqual([]);
  });

  it('restores a deleted mission whole, after any number of other deletions', () => {
    const table = withHeist();
    const before = planAt(table);
    table.gm(prep('bin'));
    expect(findPlan(table.game, 'heist')).toBeUndefined();
    expect(table.refusal('gm', prep('head', { changes: {} }))).toMatch(/in the bin/);
    expect(table.refusal('gm', { type: 'prep-remove-template', template: 'own-boss' })).toMatch(
      /“The Heist” \(in the bin\)/,
    );
    for (let n = 0; n < 199; n += 1)
      table.gm(prep('new', { plan: `p${n}` })).gm(prep('bin', { plan: `p${n}` }));
    expect(table.gm(prep('new', { plan: 'last' })).refusal('gm', prep('bin', { plan: 'last' }))).toMatch(
      /Erase one/,
    );
    expect(planAt(table.gm(prep('restore')))).toEqual(before);
    expect(table.refusal('gm', prep('erase'))).toMatch(/not in the bin/);
    expect(table.gm(prep('erase', { plan: 'p0' })).game.prep.drafts).not.toHaveProperty('p0');
  });

  it('keeps the edits of two tabs to one clue', () => {
    const table = withHeist()
      .gm(prep('clue', { part: 'key', changes: { text: 'From one tab' } }))
      .gm(prep('clue', { part: 'key', changes: { gmNotes: 'From the other' } }))
      .gm(prep('tie', { part: 'key', tie: 'leadsTo', target: 'note', tied: true }))
      .gm(prep('tie', { part: 'key', tie: 'leadsTo', target: 'note', tied: true }));
    expect(planAt(table).clues[0]).toMatchObject({
      text: 'From one tab',
      gmNotes: 'From the other',
      leadsTo: ['guard', 'note'],
    });
  });

  it('journals one field of an edit, and sends one shelf', () => {
    const table = lobby([]).gm(prep('copy', { from: 'starter' }));
    const [state, { docs }] = [table.state, frame(table, 'gm')];
    table.gm(prep('lead', { part: 'noor', changes: { name: 'Nora' } }));
    expect(diff(state, table.state)).toMatchObject([{ op: 'replace', value: 'Nora' }]);
    const changed = new Set(diff(docs, frame(table, 'gm').docs).map(({ path }) => path[0]));
    expect([...changed]).toEqual(['prep/heist/people']);
  });

  it('reorders parts, and stops at the ends', () => {
    const table = withHeist().gm(prep('add', { shelf: 'scenes', part: 'end' }));
    const order = (by) => planAt(table.gm(prep('move', { part: 'end', by }))).scenes.map(({ id }) => id);
    expect([1, -1, -1].map(order)).toEqual([
      ['raid', 'end'],
      ['end', 'raid'],
      ['end', 'raid'],
    ]);
  });

  it('says what no trail leads to', () => {
    expect(Object.fromEntries(trailsIn(planAt(withHeist())))).toEqual({
      guard: { clues: 1, isReachable: true },
      note: { clues: 0, isReachable: false },
      key: { clues: 0, isReachable: true },
    });
  });

  it('stops a mission from outgrowing its file', () => {
    const table = withHeist();
    const text = '攻'.repeat(4000);
    const fill = (n) => prep('handout', { part: `h${n}`, changes: { text } });
    for (let n = 0; n <= 25; n += 1) table.gm(prep('add', { shelf: 'handouts', part: `h${n}` }));
    for (let n = 0; n < 24; n += 1) table.gm(fill(n));
    expect(() => table.gm(fill(24)).gm(fill(25))).toThrow(/at most 300 KB/);
  });

  it.each([
    [prep('new'), /has that id/],
    [prep('new', { plan: 'constructor' }), /reserved/],
    [prep('head', { changes: { title: ' ' } }), /Type a title/],
    [prep('head', { changes: { title: undefined } }), /changes.title/],
    [prep('add', { shelf: 'clues', part: 'bank' }), /has that id/],
    [prep('clue', { part: 'bank', changes: {} }), /no longer in the mission/],
    [
      prep('tie', { part: 'key', tie: 'foundAt', target: 'note', tied: true }),
      /no such location, person or scene/,
    ],
    [prep('gear', { item: 'laser-sword', issued: true }), /no such weapon/],
    [draw({ type: 'remove-zone', zone: 'entrance' }), /agents arrive there/],
    [draw({ type: 'edit-zone', zone: 'entrance', changes: { hidden: true } }), /hidden zone/],
    [draw({ type: 'edit-npc', npc: 'boss', changes: { zone: 'moon' } }), /No such zone/],
    [draw({ type: 'add-npc', npc: 'x', template: 'dragon', zone: 'entrance' }), /no such template/],
    [draw({ type: 'remove-npc', npc: 'x' }), /No such NPC/],
    [{ type: 'prep-remove-template', template: 'own-boss' }, /Boss is placed in “The Heist”/],
  ])('refuses %j', (command, reason) => {
    expect(withHeist().refusal('gm', command)).toMatch(reason);
  });
});

describe('a prepared map', () => {
  it('takes an NPC out of cover that is removed, and drops the links of a removed zone', () => {
    const covers = (list) => draw({ type: 'edit-zone', zone: 'entrance', changes: { covers: list } });
    const table = withHeist().gm(covers([fence()]));
    table.gm(draw({ type: 'edit-npc', npc: 'boss', changes: { cluster: 'fence', inCover: true } }));
    expect(mapAt(table).cast[0].inCover).toBe(true);
    table.gm(covers([])).gm(draw({ type: 'remove-zone', zone: mapAt(table).zones[1].id }));
    expect(mapAt(table)).toMatchObject({ links: [], cast: [{ cluster: null, inCover: false }] });
  });

  it('holds a vehicle', () => {
    const { game } = withHeist().gm(
      draw({ type: 'add-npc', npc: 'tank', template: 'spider-tank', zone: 'entrance' }),
    );
    const plan = findPlan(game, 'heist');
    expect(layoutOf(game, plan, plan.scenes[0]).cast[1].template.arms).toMatchObject({
      chassis: 'spider-tank',
      vehicle: { ai: true },
    });
  });
});

describe('secrecy', () => {
  const asking = () => scene({ foe: npc(), imai: agent() }).play(shoot('imai'), { attack: 5 });

  it.each([
    ['in the lobby', () => lobby(['imai'])],
    ['in free play', () => freePlay({ imai: agent() })],
    ['while an action waits for an answer', asking],
  ])('sends a player the same frames whatever is prepared %s', (_when, open) => {
    const table = open();
    const [before, lines] = [JSON.stringify(frame(table, 'imai')), table.lines.length];
    const { prep: _prep, ...rest } = table.game;
    for (const command of [...HEIST, prep('copy', { plan: 'other', from: 'starter' }), prep('bin')]) {
      table.gm(command);
      expect(JSON.stringify(frame(table, 'imai'))).toBe(before);
    }
    expect(table.lines).toHaveLength(lines);
    expect(table.game).toMatchObject(rest);
    expect(before).not.toMatch(/Varga|Ansah/);
  });

  it('refuses a player alike, whether or not the mission exists', () => {
    const tables = [withHeist(), lobby(['imai'])];
    const reasons = tables.flatMap((table) => HEIST.map((command) => table.refusal('imai', command)));
    expect(new Set(reasons)).toEqual(new Set(['Only the GM can do that.']));
  });
});

it('[S-RUN-3] offers a table’s own template on the Add card, and adds it as it then is', () => {
  const table = withHeist(freePlay({ imai: agent() }));
  expect(table.view('gm').templates.at(-1)).toMatchObject({ id: 'own-boss', name: 'Boss' });
  table.gm({ type: 'prep-template', template: 'own-boss', changes: { militaryGrade: true } });
  table.gm({ type: 'add-figure', template: 'own-boss', zone: 'b', hidden: false });
  table.gm({ type: 'prep-template', template: 'own-boss', changes: { sheet: { barrier: 2 } } });
  expect(Object.values(table.figures).at(-1)).toMatchObject({
    name: 'Boss',
    zone: 'b',
    weapons: ['shotgun', 'breaching-hammer'],
    sheet: { barrier: 13 },
    kit: { militaryGrade: true },
  });
});
