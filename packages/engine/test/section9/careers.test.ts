import { D10, D8, PLAIN_HOUSE } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { admitAgent, readAgentFile, writeAgentFile } from '../../src/section9/public/index.ts';
import { lethal, lobby } from './scene.ts';
import { ANN, BOB, build, debrief, emptyTable, enlist, entry, flaw, idOf, items, team } from './team.ts';

const about = (type, more = {}) => ({ type, agent: ANN, ...more });
const advance = (plan) =>
  about('advance', { advancement: { trait: null, raise: [], learn: null, ease: null, ...plan } });

describe('the roster', () => {
  it('[S-CHAR-1] a built agent begins the game with the table’s Ghost-Whispers', () => {
    const table = lobby(['imai']).gm({ type: 'set-starting-whispers', count: 6 });
    enlist(table, 'imai', { build: build({ loadout: items('sword') }) }, ANN).gm({ type: 'begin' });
    expect(table.figures[ANN]).toMatchObject({ name: 'Sato', whispers: 6, weapons: ['sword'] });
    expect(table.figures.imai.sheet.setbacks).toEqual([flaw('loner')]);
  });

  it('[S-CHAR-1] refuses an illegal build, a taken name, and a rebuild by a stranger or after play', () => {
    const table = enlist(emptyTable(), 'ann', { build: build() });
    const second = (changes) =>
      table.refusal('bob', {
        type: 'enlist-agent',
        agent: idOf('bob'),
        build: build(changes),
        service: null,
      });
    expect(second({ name: 'Ito', skills: { medic: 4 } })).toMatch(/rank 3/);
    expect(second({ name: 'SATO' })).toMatch(/already has an agent called Sato/);
    const rebuild = about('rebuild-agent', { build: build({ skills: { medic: 3 } }) });
    expect(table.refusal('bob', rebuild)).toMatch(/not yours/);
    expect(table.send('ann', rebuild).send('ann', about('field-agent')).figures[ANN].sheet.skills).toEqual({
      medic: 3,
    });
    expect(table.refusal('ann', rebuild)).toMatch(/has played/);
  });

  it.each([
    ['ann', about('bench-agent')],
    ['gm', { type: 'remove-figure', figure: ANN }],
  ])('an agent taken off the map by %s comes back with everything', (seat, command) => {
    const table = team({ loadout: items('pistol', 'frag-grenade'), aspects: ['Duty', 'Family'] });
    table
      .edit(ANN, { whispers: 9, wounds: { torso: lethal(3) }, weapons: ['pistol'] })
      .send('ann', { type: 'set-notes', figure: ANN, notes: 'Mine' });
    const before = table.figures[ANN];
    expect(table.send(seat, command).figures[ANN]).toBeUndefined();
    expect(table.send('ann', about('field-agent')).figures[ANN]).toEqual(before);
  });

  it('tells a teammate the same, whatever is private: as a recruit, in play, advancing and sitting out', () => {
    const seenByBob = (kind, subject) => {
      const secrets = {
        setbacks: [flaw('crude'), flaw(kind, { detail: subject, isPrivate: true })],
        particulars: [{ kind: 'contact', subject, rank: 1, isPrivate: true }],
      };
      const table = enlist(enlist(emptyTable(), 'bob', { build: build({ name: 'Ito' }) }), 'ann', {
        build: build(secrets),
      });
      const steps = [
        () => table.send('bob', { type: 'field-agent', agent: idOf('bob') }),
        () =>
          table
            .send('ann', about('field-agent'))
            .send('ann', { type: 'set-notes', figure: ANN, notes: subject }),
        () =>
          debrief(table).send(
            'ann',
            advance({ raise: [`contact:${subject}`], ease: { place: 1, to: subject } }),
          ),
        () => table.gm(about('rule-on-advancement', { allowed: true })),
        () => table.send('ann', about('bench-agent')),
      ];
      const seen = steps.map((step) => [step().view('bob'), table.told('bob')]);
      expect(entry(table, 'ann').offMap.sheet.particulars).toMatchObject([{ subject, rank: 2 }]);
      return seen;
    };
    expect(seenByBob('wanted', 'jack')).toEqual(seenByBob('addict', 'the coroner'));
  });
});

describe('advancing', () => {
  it('[S-CHAR-8] takes one advancement for each that is granted', () => {
    const table = team({ skills: { medic: 3 } });
    const command = advance({ trait: 'presence', raise: ['medic'] });
    expect(table.refusal('ann', command)).toMatch(/no advancement/);
    expect(debrief(table).send('ann', command).figures[ANN].sheet).toMatchObject({
      traits: { presence: D8 },
      skills: { medic: 4 },
    });
    expect(table.refusal('ann', command)).toMatch(/no advancement/);
  });

  it('[S-CHAR-9] loses a Setback only on the GM’s say', () => {
    const table = debrief(team({ setbacks: [flaw('crude'), flaw('debt')] }));
    const command = advance({ trait: 'barrier', ease: { place: 1, to: null } });
    expect(
      table.send('ann', command).refusal('ann', about('rule-on-advancement', { allowed: true })),
    ).toMatch(/Only the GM/);
    table.gm(about('rule-on-advancement', { allowed: false }));
    expect([table.figures[ANN].sheet.barrier, entry(table, 'ann').advancements]).toEqual([6, 1]);
    table.send('ann', command).gm(about('rule-on-advancement', { allowed: true }));
    expect(table.figures[ANN].sheet).toMatchObject({ barrier: 8, setbacks: [flaw('crude')] });
  });
});

describe('implants', () => {
  const maimed = () =>
    team()
      .edit(BOB, { whispers: 0 })
      .edit(ANN, { wounds: { 'left-arm': lethal(6), torso: lethal(1) }, whispers: 0 });
  const arm = about('implant', { part: 'armored-left-arm' });

  it('[S-CYB-1] [S-CYB-5] replaces a Destroyed arm once the GM agrees and both Tests make 4', () => {
    const table = maimed().send('ann', arm);
    expect(table.refusal('ann', arm)).toMatch(/not settled/);
    table.answer('usual', { rejection: 'd6:4', 'side-effects': 'd6:4' });
    expect(table.figures[ANN].sheet).toMatchObject({
      cyber: { 'left-arm': 'armored' },
      setbacks: [flaw('crude')],
    });
    expect(table.figures[ANN].wounds).toEqual({ torso: lethal(1) });
  });

  it('[S-CYB-1] is the GM’s to refuse', () => {
    expect(maimed().send('ann', arm).answer('no').figures[ANN].sheet.cyber).toEqual({});
    expect(maimed().refusal('ann', { ...arm, difficulty: 2 })).toMatch(/Only the GM/);
  });

  it.each([
    ['without', { fate: 'up', sheet: { setbacks: [{ kind: 'crude' }] } }],
    ['scarred', { sheet: { setbacks: [{}, { kind: 'old-wound' }] } }],
    ['death', { fate: 'dead' }],
  ])('[S-CYB-5] a failed Muscle Test rejects the part, and the GM picks “%s”', (option, outcome) => {
    const table = maimed()
      .gm({ ...arm, difficulty: 4 }, { rejection: 3 })
      .answer(option);
    expect(table.figures[ANN]).toMatchObject({ ...outcome, wounds: { 'left-arm': lethal(6) } });
    expect(table.figures[ANN].sheet.cyber).toEqual({});
  });

  it('[S-CYB-5] a conversion is Tested on the old Muscle, and a failed Awareness Test adds a Setback', () => {
    const table = maimed().gm(about('implant', { part: 'armored-torso', difficulty: 4 }), {
      rejection: 'd6:5',
      'side-effects': 3,
    });
    const { sheet, wounds } = table.answer('dissociated').figures[ANN];
    expect([sheet.traits.muscle, sheet.setbacks[1].kind, wounds]).toEqual([D10, 'dissociated', {}]);
  });
});

describe('an agent file', () => {
  const load = (text, house = PLAIN_HOUSE) => {
    const file = readAgentFile(text);
    return file.ok ? admitAgent(file, house, 12) : file;
  };
  const recruit = writeAgentFile(PLAIN_HOUSE, { build: build(), service: null });

  it('[S-CHAR-7] takes a veteran to another table as they now are, with the gear that it can afford', () => {
    const home = debrief(team({ aspects: ['Duty', 'Family'], skills: { medic: 3 } })).send(
      'ann',
      advance({ raise: ['medic'] }),
    );
    home
      .send('ann', about('requisition', { loadout: items('anti-tank-rifle', 'pistol') }))
      .edit(ANN, { whispers: 9, wounds: { 'left-leg': lethal(6) } });
    const { sheet, synthesis, whispers, wounds, notes } = home.figures[ANN];
    const service = {
      career: { sheet, synthesis, whispers, wounds, notes },
      missions: 1,
      advancements: 0,
      favorites: [],
    };
    const loaded = load(writeAgentFile(PLAIN_HOUSE, { build: entry(home, 'ann').build, service }));
    expect(loaded.leftBehind).toEqual(['Pistol costs 2, with 1 Requisition left.']);
    const away = enlist(emptyTable(), 'ann', { build: loaded.build, service: loaded.service }).send(
      'ann',
      about('field-agent'),
    );
    expect(away.figures[ANN]).toMatchObject({
      sheet: { skills: { medic: 4 } },
      synthesis,
      whispers: 9,
      wounds,
      weapons: ['anti-tank-rifle'],
    });
  });

  it('reads the same when reformatted', () => {
    for (const text of [recruit.replaceAll('\n', '\r\n'), JSON.stringify(JSON.parse(recruit))])
      expect(load(text).build).toEqual(build());
  });

  it.each([
    ['', /empty/],
    [recruit.slice(0, 90), /not JSON/],
    ['{"kind":"department-officer"}', /not an agent file/],
    [recruit.replace('"version": 1', '"version": 2'), /Update Stakeout/],
    [recruit.replace('"right"', '"both"'), /agent\.hand/],
    [recruit.replace('"skills": {}', '"skills": {"medic": 5}'), /Medic starts at rank 3/],
    [recruit + ' '.repeat(70_000), /too large/],
  ])('is refused with the cause (%#)', (text, reason) => {
    expect(load(text).reason).toMatch(reason);
  });

  it('needs its house Skills at the table', () => {
    const house = { ...PLAIN_HOUSE, skills: { 'house-skill-chess': 'Chess' } };
    const text = writeAgentFile(house, {
      build: build({ skills: { 'house-skill-chess': 2 } }),
      service: null,
    });
    expect([load(text).reason, load(text, house).ok]).toEqual([
      expect.stringContaining('lacks the Skill “Chess”'),
      true,
    ]);
  });
});
