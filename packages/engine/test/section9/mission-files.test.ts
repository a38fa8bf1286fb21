import { describe, expect, it } from 'vitest';
import { isPrinted } from '../../src/section9/prep/index.ts';
import { readMissionFile } from '../../src/section9/public/index.ts';
import { draw, load, mapAt, planAt, prep, save, withHeist } from './prep.ts';
import { lobby } from './scene.ts';

const add = (entry) => ({ type: 'save-entry', id: null, entry });
const HARPOON = {
  kind: 'weapon',
  name: 'Harpoon',
  cost: 2,
  bulky: true,
  skill: 'house-skill-whaling',
  range: 1,
  damage: 3,
  rof: 1,
  ap: 2,
  oneHanded: false,
  nonLethal: false,
};

const withHarpoon = () =>
  withHeist()
    .gm(add({ kind: 'skill', name: 'Whaling' }))
    .gm(add({ kind: 'skill', name: 'Knitting' }))
    .gm(add(HARPOON))
    .gm({ type: 'prep-add-template', template: 'own-unused', from: null })
    .gm({ type: 'prep-template', template: 'own-boss', changes: { weapons: ['house-weapon-harpoon'] } });

const TEXT = save(withHarpoon());

function altered(change) {
  const file = JSON.parse(TEXT);
  change(file, file.mission.scenes[0].map);
  return JSON.stringify(file);
}

describe('a mission file', () => {
  it('[S-RUN-3] carries a mission to another table, with only what it uses', () => {
    const { templates, house } = JSON.parse(TEXT);
    expect(Object.keys(templates)).toEqual(['own-boss']);
    expect(Object.keys(house)).toEqual(['house-skill-whaling', 'house-weapon-harpoon']);
    const other = load(lobby([]), TEXT);
    expect(planAt(other)).toEqual(planAt(withHarpoon()));
    expect(JSON.parse(save(other))).toEqual(JSON.parse(TEXT));
  });

  it('shows players none of its house content on loading', () => {
    expect(load(lobby(['imai']), TEXT).view('imai')).toEqual(lobby(['imai']).view('imai'));
  });

  it('shares a template that the table has, and keeps a different one beside it', () => {
    const table = load(withHarpoon(), TEXT, 'again');
    expect(Object.keys(table.game.prep.templates)).toEqual(['own-boss', 'own-unused']);
    table.gm({ type: 'prep-template', template: 'own-boss', changes: { name: 'Chief' } });
    load(load(table, TEXT, 'third'), TEXT, 'fourth');
    expect(Object.values(table.game.prep.templates).map(({ name }) => name)).toEqual([
      'Chief',
      'New NPC',
      'Boss',
    ]);
    expect(planAt(table, 'fourth').scenes[0].map.cast[0].template).toBe('own-boss-2');
  });

  it('still loads when the table has removed a house item that it used', () => {
    const table = withHarpoon().gm(prep('gear', { item: 'house-weapon-harpoon', issued: true }));
    table.gm({ type: 'remove-entry', id: 'house-weapon-harpoon' });
    expect(planAt(load(lobby([]), save(table))).issued).toEqual(['shotgun']);
  });

  it.each(['pier-14', 'data-vault', 'night-market'])('carries a copy of the map %s', (map) => {
    const table = withHeist().gm(draw({ type: 'load-map', map }));
    expect(mapAt(load(lobby([]), save(table)))).toEqual(mapAt(table));
  });

  it('reads alike with CRLF or on one line', () => {
    for (const text of [TEXT.replaceAll('\n', '\r\n'), altered(() => {})])
      expect(readMissionFile(text)).toEqual(readMissionFile(TEXT));
  });

  it('keeps any script, and markup, as text', () => {
    const title = '夜勤 نوبة 👩‍🚒 <script>x</script>';
    const text = altered(({ mission }) => Object.assign(mission, { title, briefing: 'ה\r\nก' }));
    expect(planAt(load(lobby([]), text))).toMatchObject({ title, briefing: 'ה\nก' });
  });

  it('needs no more than a title', () => {
    const text = '{"kind": "section9-mission", "version": 1, "mission": {"title": "Bare"}}';
    expect(planAt(load(lobby([]), text))).toMatchObject({
      title: 'Bare',
      clues: [],
      reward: { requisition: 2 },
    });
  });

  it.each([
    ['half a file', TEXT.slice(0, 500), /not JSON/],
    ['an agent', '{"kind": "section9-agent", "version": 1}', /not a mission file/],
    ['a later version', altered((file) => (file.version = 2)), /Update Stakeout/],
    ['a huge file', TEXT + ' '.repeat(600_000), /at most 500 KB/],
    [
      'a flood of clues',
      altered(({ mission }) => (mission.clues = Array(100_000).fill(0))),
      /at most 60 clues \(mission.clues\)/,
    ],
    [
      'a wrong type',
      altered(({ mission }) => (mission.clues[0].test.difficulty = '5')),
      /mission.clues.0.test.difficulty/,
    ],
    ['a misspelled field', altered(({ mission }) => (mission.cleus = [])), /cleus/],
    [
      'a repeated id',
      altered(({ mission }) => (mission.handouts[0].id = 'bank')),
      /“bank” is used twice \(mission.handouts.0.id\)/,
    ],
    ['a reserved id', altered((_file, map) => (map.zones[0].id = '__proto__')), /reserved/],
    [
      'a lost lead',
      altered(({ mission }) => (mission.people = [])),
      /no location, person, scene or handout “guard” \(mission.clues.0.leadsTo.0\)/,
    ],
    [
      'a lost zone',
      altered((_file, map) => (map.cast[0].zone = 'roof')),
      /no zone “roof” \(mission.scenes.0.map.cast.0.zone\)/,
    ],
    [
      'a lost start',
      altered((_file, map) => (map.start = 'roof')),
      /no zone “roof” \(mission.scenes.0.map.start\)/,
    ],
    ['a lost template', altered((file) => (file.templates = {})), /no template “own-boss”/],
    [
      'an unknown template',
      altered((_file, map) => (map.cast[0].template = 'dragon')),
      /no template “dragon”/,
    ],
    ['an unknown item', altered(({ mission }) => (mission.issued = ['wand'])), /“wand” \(mission.issued.0\)/],
    ['a lost house weapon', altered((file) => (file.house = {})), /no house weapon “house-weapon-harpoon”/],
    [
      'a lost house Skill',
      altered(({ house }) => delete house['house-skill-whaling']),
      /no house skill “house-skill-whaling”/,
    ],
  ])('is refused for %s', (_what, text, reason) => {
    expect(readMissionFile(text, isPrinted).reason).toMatch(reason);
  });

  it('is checked again by the server', () => {
    const { file } = readMissionFile(altered((_file, map) => (map.cast[0].template = 'dragon')));
    expect(lobby([]).refusal('gm', prep('load', { file }))).toMatch(/no template “dragon”/);
  });
});

describe('house content from a file', () => {
  const arrived = () => load(lobby(['imai']), TEXT).gm({ type: 'begin' });

  it.each([
    ['the mission starts', { type: 'start-mission', plan: 'heist' }],
    [
      'an NPC who carries it is added',
      { type: 'add-figure', template: 'own-boss', zone: 'bay', hidden: false },
    ],
  ])('joins the table when %s', (_when, command) => {
    const table = arrived();
    expect(table.world.house.weapons).toEqual({});
    const { weapons, skills } = table.gm(command).world.house;
    expect(weapons).toEqual(withHarpoon().world.house.weapons);
    expect(skills).toEqual({ 'house-skill-whaling': 'Whaling' });
  });

  it('gives way to the table’s own entry', () => {
    const table = arrived().gm(add({ ...HARPOON, skill: 'rifles', ap: 9 }));
    table.gm({ type: 'start-mission', plan: 'heist' });
    expect(table.world.house.weapons['house-weapon-harpoon'].ap).toBe(9);
  });
});
