import {
  finalDice,
  isOurSkillName,
  nameOf,
  poolFor,
  REPEATABLES,
  SETBACKS,
  SKILLS,
  SPECIALTIES,
  SPECIALTY_SUMMARIES,
} from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, callTest, freePlay, npc, scene } from './scene.ts';
import { particular, setback, withHouse } from './psyche.ts';

const diceOf = ({ working }) => finalDice(working.pool).map(nameOf);
const called = (changes, test = {}) => freePlay({ ann: agent(changes) }).gm(callTest('ann', test));
const deed = (id, values = {}) => ({ type: 'deed', figure: 'ann', deed: id, values });
const rollsSeenBy = (table, seat) =>
  table.lines
    .filter(({ stream, event }) => stream === seat && event.type === 'roll')
    .map(({ event }) => event);

describe('Standard Skills', () => {
  it.each(Object.keys(SKILLS))('[S-SKILL-1] %s adds its die to any Trait', (skill) => {
    const table = called({ skills: { [skill]: 3 } }).answer(`roll ${skill}`, { test: ['d6:2', 'd8:7'] });
    expect(table.lastRoll.result).toBe(7);
  });

  it('[S-SKILL-1] ranks 1 to 6 run from D4 to D20', () => {
    const dice = [1, 2, 3, 4, 5, 6].map((medic) => {
      const { world, figures } = freePlay({ ann: agent({ skills: { medic } }) });
      return nameOf(finalDice(poolFor(world, figures.ann, 'awareness', ['medic']))[1]);
    });
    expect(dice).toEqual(['D4', 'D6', 'D8', 'D10', 'D12', 'D20']);
  });

  it('[S-SKILL-2] a house Skill is called and rolled like any other, and renames show', () => {
    const table = withHouse(freePlay({ ann: agent({ skills: { 'house-cook': 2, medic: 1 } }) }), {
      skills: { 'house-cook': 'Cook' },
      names: { medic: 'Doctor' },
    }).gm(callTest('ann', { skill: 'house-cook' }));
    expect(table.prompt.body.test.suggested).toEqual(['house-cook']);
    table.answer('roll house-cook medic', { test: ['d6:2', 'd6:5', 'd4:1'] });
    expect(table.lastRoll.working.pool.dice.map(({ label }) => label)).toEqual([
      'Awareness',
      'Cook',
      'Doctor',
    ]);
  });

  it('[S-SKILL-2] EX-51 Expertise at rank 6 adds a D20', () => {
    const table = called({ particulars: [particular('expertise', 6)] });
    expect(table.answer('roll edge:expertise-0', { test: ['d6:2', 'd20:15'] }).lastRoll.result).toBe(15);
  });
});

describe('Specialty Skills', () => {
  it('[S-SKILL-3] there are 25, each explained up to its maximum rank', () => {
    const all = Object.entries({ ...SPECIALTIES, ...REPEATABLES });
    expect(all).toHaveLength(25);
    for (const [id, { ranks }] of all) expect(SPECIALTY_SUMMARIES[id]).toHaveLength(ranks);
    expect(['pack-mule', 'tough'].map(isOurSkillName)).toEqual([false, true]);
  });

  it('[S-SKILL-3] each field of a repeatable has its own rank and box, and two fields do not add up', () => {
    const particulars = [particular('academic', 1, 'Law'), particular('academic', 2, 'History')];
    const fail = (boxes) => called({ particulars }, { difficulty: 9 }).answer(`roll ${boxes}`, { test: 2 });
    expect(fail('edge:academic-0').prompt).toBeUndefined();
    const both = fail('edge:academic-0 edge:academic-1');
    expect(both.prompt.options).toContain('free-reroll');
    expect(both.difficulties('Awareness')).toEqual([6]);
  });

  it.each([
    ['Academic', (rank) => ({ particulars: [particular('academic', rank)] }), 'academic-0'],
    ['Fearless', (fearless) => ({ specialties: { fearless } }), 'fearless'],
  ])('[S-SKILL-4] %s takes 3 off the Difficulty, and at rank 2 re-rolls', (_name, at, edge) => {
    const test = { trait: 'presence', difficulty: 7 };
    expect(called(at(1), test).answer('roll', { test: 4 }).lastRoll.verdict).toBe('failure');
    expect(called(at(1), test).answer(`roll edge:${edge}`, { test: 4 }).lastRoll).toMatchObject({
      verdict: 'success',
      difficulty: { total: 4 },
    });
    expect(called(at(1), test).answer(`roll edge:${edge}`, { test: 2 }).prompt).toBeUndefined();
    const table = called(at(2), test)
      .answer(`roll edge:${edge}`, { test: 2 })
      .answer('free-reroll', { test: 4 });
    expect(table.lastRoll).toMatchObject({ verdict: 'success', difficulty: { total: 4 } });
  });

  it('[S-SKILL-4] Fearless is offered on Presence alone', () => {
    expect(called({ specialties: { fearless: 1 } }).prompt.toggles).toEqual([]);
  });

  it('[S-SKILL-4] a blind Test takes its free re-roll unasked', () => {
    const table = called({ particulars: [particular('academic', 2)] }, { secrecy: 'blind', difficulty: 8 });
    expect(table.answer('roll edge:academic-0', { test: [2, 5] }).lastRoll.verdict).toBe('success');
    expect(rollsSeenBy(table, 'ann')).toEqual([]);
  });

  it('[S-SKILL-5] Alert 2 re-rolls initiative, and Alert 1 does not', () => {
    const start = (alert) =>
      freePlay({ ann: agent({ specialties: { alert } }) }).gm({ type: 'start-scene' }, { initiative: 2 });
    expect(start(1).world.initiative[0].score).toBe(2);
    expect(start(2).answer('free-reroll', { initiative: 5 }).world.initiative[0].score).toBe(5);
  });

  it.each([
    [1, 'd6:2'],
    [2, 'd8:2'],
  ])('[S-SKILL-8] Counter-Hacker %i hacks back at once after a Botch, with %s', (rank, face) => {
    const table = scene({ foe: npc(), ann: agent({ zone: 'e', specialties: { 'counter-hacker': rank } }) });
    table.play({ type: 'hack', target: 'ann' }, { hack: 2 }).answer('yes', { 'hack:ann': face });
    expect(table.lastRoll.label).toBe('ann: Hack');
  });

  it.each(['criminal-background', 'face-in-the-crowd', 'respected'])(
    '[S-SKILL-9] %s re-rolls for free, if ticked',
    (id) => {
      const specialties = { [id]: 1 };
      expect(called({ specialties }).answer('roll', { test: 2 }).prompt).toBeUndefined();
      const table = called({ specialties }).answer(`roll edge:${id}`, { test: 2 });
      expect(table.answer('free-reroll', { test: 5 }).lastRoll.verdict).toBe('success');
    },
  );

  it('[S-SKILL-9] Intimidating Downgrades the other side of a Challenge, and at rank 2 re-rolls', () => {
    const lean = (intimidating) =>
      freePlay({ ann: agent({ specialties: { intimidating } }), foe: npc() })
        .gm(callTest(['ann', 'foe'], { method: 'challenge', trait: 'presence' }))
        .answer('roll edge:intimidating', { 'test:ann': 'd6:2', 'test:foe': 'd4:3' });
    expect(lean(1).told()).toContain('ann loses');
    expect(lean(2).answer('free-reroll', { test: 4 }).told()).toContain('ann wins');
    expect(called({ specialties: { intimidating: 2 } }).prompt.toggles).toEqual([]);
  });

  it('[S-SKILL-9] an NPC’s Intimidating is felt, but not named', () => {
    const table = freePlay({ ann: agent(), foe: npc({ specialties: { intimidating: 1 } }) })
      .gm(callTest(['ann', 'foe'], { method: 'challenge', edges: { foe: ['intimidating'] } }))
      .answer('roll', { 'test:ann': 'd4:2', 'test:foe': 'd6:3' });
    expect(JSON.stringify(rollsSeenBy(table, 'ann'))).not.toMatch(/intimidating/i);
  });

  it('[S-SKILL-10] a Disguise Artist gives a teammate a re-roll, and at rank 2 a mask with an Upgrade', () => {
    const team = (rank) =>
      freePlay({ ann: agent({ specialties: { 'disguise-artist': rank } }), bob: agent() });
    const values = { for: 'bob', subject: 'a guard' };
    expect(team(1).whyNot(deed('mask', values))).toMatch(/cannot do that/);
    expect(team(1).play(deed('disguise', values)).answer('no').figures.bob.assets.guises).toEqual([]);
    const table = team(2).play(deed('disguise', values)).answer('made');
    table
      .gm(callTest('bob'))
      .answer('roll edge:disguise-0', { test: 'd6:2' })
      .answer('free-reroll', { test: 'd6:5' });
    table.play(deed('mask', values)).answer('made');
    table
      .gm(callTest('bob'))
      .answer('roll edge:mask-0', { test: 'd8:2' })
      .answer('free-reroll', { test: 'd8:7' });
    expect(table.figures.bob.assets.guises).toEqual([{ kind: 'mask', subject: 'a guard' }]);
    expect(table.play({ ...deed('discard-0'), figure: 'bob' }).figures.bob.assets.guises).toEqual([]);
  });

  it('[S-SKILL-10] a Forger copies outright or invents with Deceptive, and the paper Upgrades a Test', () => {
    const forge = () =>
      freePlay({ ann: agent({ specialties: { forger: 1 }, skills: { deceptive: 1 } }) }).play(
        deed('forgery', { for: 'ann', subject: 'a pass' }),
      );
    const invent = (face) => {
      const table = forge().answer('test');
      expect(table.prompt.body.ruling.suggested).toEqual(['deceptive']);
      return table.answer('against-5 deceptive').answer('roll deceptive', { test: [face, 2] }).figures.ann
        .assets.guises;
    };
    expect([invent(4), invent(5)]).toEqual([[], [{ kind: 'forgery', subject: 'a pass' }]]);
    const table = forge().answer('made').gm(callTest('ann')).answer('roll edge:forgery-0', { test: 7 });
    expect(diceOf(table.lastRoll)).toEqual(['D8']);
  });

  it.each(['light-footed', 'pitcher'])('[S-SKILL-11] %s Upgrades its Muscle Tests', (id) => {
    const table = called({ specialties: { [id]: 1 } }, { trait: 'muscle' });
    expect(table.prompt.toggles).toHaveLength(1);
    expect(diceOf(table.answer(`roll ${table.prompt.toggles[0]}`, { test: 7 }).lastRoll)).toEqual(['D8']);
  });

  it('[S-SKILL-11] Light-Footed applies by itself to a landing', () => {
    const { world, figures } = freePlay({ ann: agent({ specialties: { 'light-footed': 1 } }) });
    expect(finalDice(poolFor(world, figures.ann, 'muscle', [], [], { on: ['falling'] })).map(nameOf)).toEqual(
      ['D8'],
    );
  });

  it('[S-SKILL-14] a Contact does a safe favor, and a risky one after a Presence Test that rank 2 re-rolls', () => {
    const call = (rank) =>
      freePlay({ ann: agent({ particulars: [particular('contact', rank, 'Jack')] }) }).play(
        deed('contact-0', { favor: 'a boat' }),
      );
    expect(call(1).prompt).toMatchObject({ of: 'gm', fallback: 'helps' });
    expect(call(1).answer('helps').told('ann')).toContain('has Jack’s help: a boat');
    expect(call(1).answer('test').answer('against-5').answer('roll', { test: 2 }).told('ann')).toContain(
      'gets no help',
    );
    const table = call(2).answer('test');
    table
      .answer(`against-5 ${table.prompt.body.ruling.suggested[0]}`)
      .answer('roll edge:contact-0', { test: 2 });
    expect(table.answer('free-reroll', { test: 5 }).told('ann')).toContain('has Jack’s help');
  });

  it('[S-SKILL-14] a teammate learns nothing of a private Contact or Safe House', () => {
    const seen = (subject) => {
      const particulars = ['contact', 'safe-house'].map((kind) => ({
        ...particular(kind, 2, subject),
        isPrivate: true,
      }));
      const table = freePlay({ ann: agent({ particulars }), bob: agent() });
      table
        .play(deed('contact-0', { favor: subject }))
        .answer('test')
        .answer('against-4 edge:contact-0');
      table.answer('roll edge:contact-0', { test: 5 }).answer('keep');
      table.play(deed(`safe-house:${subject}`)).answer('lost');
      expect(table.told('ann')).toContain(subject);
      return [table.view('bob'), table.lines.filter(({ stream }) => stream === 'bob')];
    };
    expect(seen('Jack')).toEqual(seen('Yuki'));
  });

  it('[S-SKILL-14] Multilingual suggests fluency in four languages, and a Test in others', () => {
    const use = (language) =>
      freePlay({ ann: agent({ specialties: { multilingual: 1 } }) }).play(
        deed('multilingual', { language, what: 'a note' }),
      );
    expect(['Korean', 'Tagalog'].map((language) => use(language).prompt.fallback)).toEqual(['yes', 'test']);
    expect(
      use('Tagalog').answer('test').answer('against-4').answer('roll', { test: 2 }).told('ann'),
    ).toContain('is lost in Tagalog');
  });

  it.each([
    ['safe-house:Loft', { particulars: [particular('safe-house', 1, 'Loft')] }, /lies low/],
    ['own-vehicle', { specialties: { 'vehicle-owner': 1 } }, /at hand/],
  ])('[S-SKILL-14] %s serves until it is lost, and again once replaced', (id, changes, words) => {
    const table = freePlay({ ann: agent(changes) })
      .play(deed(id))
      .answer('yes');
    expect(table.told('ann')).toMatch(words);
    expect(table.play(deed(id)).answer('lost').whyNot(deed(id))).toMatch(/replaced after the mission/);
    expect(table.gm({ type: 'restore-assets', figure: 'ann' }).play(deed(id)).prompt.of).toBe('gm');
  });
});

describe('Setbacks', () => {
  const set = (index, next) => ({ type: 'set-setback', figure: 'ann', index, setback: next });

  it.each(Object.keys(SETBACKS))('[S-SKILL-15] %s Downgrades a Test only where it applies', (kind) => {
    const setbacks = [setback(kind)];
    expect(diceOf(called({ setbacks }).answer('roll', { test: 3 }).lastRoll)).toEqual(['D6']);
    expect(diceOf(called({ setbacks }).answer(`roll edge:${kind}-0`, { test: 3 }).lastRoll)).toEqual(['D4']);
  });

  it.each([
    ['oblivious', 'spotting'],
    ['huge', 'hiding'],
  ])('[S-SKILL-15] %s applies by itself to %s', (kind, occasion) => {
    const { world, figures } = freePlay({ ann: agent({ setbacks: [setback(kind)] }) });
    expect(
      finalDice(poolFor(world, figures.ann, 'awareness', [], [], { on: [occasion] })).map(nameOf),
    ).toEqual(['D4']);
  });

  it('[S-SKILL-15] what the GM imposes cannot be unticked, and what they suggest can', () => {
    const changes = { setbacks: [setback('phobia')], particulars: [particular('expertise', 3)] };
    const table = called(changes, { edges: { ann: ['phobia-0', 'expertise-0'] } });
    expect(table.prompt.body.test.suggested).toEqual(['edge:expertise-0', 'edge:phobia-0']);
    expect(diceOf(table.answer('roll', { test: 3 }).lastRoll)).toEqual(['D4']);
  });

  it('[S-SKILL-15] a private Setback shows unnamed, whichever it is', () => {
    const seen = (kind) => {
      const table = freePlay({
        ann: agent({ setbacks: [{ ...setback(kind), isPrivate: true }] }),
        bob: agent(),
      });
      table.gm(callTest('ann')).answer(`roll edge:${kind}-0`, { test: 3 });
      table
        .gm({ type: 'reward-setback', figure: 'ann', index: 0 })
        .gm(set(1, { ...setback('custom', kind), isPrivate: true }));
      expect(rollsSeenBy(table, 'ann')[0].working.pool.steps[0].label).toBe(SETBACKS[kind]);
      expect(diceOf(rollsSeenBy(table, 'bob')[0])).toEqual(['D4']);
      return [table.view('bob'), table.lines.filter(({ stream }) => stream === 'bob')];
    };
    expect(seen('wanted')).toEqual(seen('addict'));
  });

  it('[S-SKILL-15] EX-52 the GM adds Debt, changes and removes Setbacks, but leaves one', () => {
    const table = freePlay({ ann: agent({ setbacks: [setback('loner')] }) });
    expect(table.refusal('ann', set(1, setback('debt')))).toMatch(/Only the GM/);
    table.gm(set(1, setback('debt', 'the boss'))).gm(set(0, setback('wanted')));
    expect(table.told('ann')).toContain('gains the Setback Debt (the boss)');
    expect(table.gm(set(1, null)).figures.ann.sheet.setbacks).toEqual([setback('wanted')]);
    expect(table.refusal('gm', set(0, null))).toMatch(/always has a Setback/);
    expect(table.refusal('gm', set(3, setback('debt')))).toMatch(/no such Setback/);
    expect(table.gm({ type: 'reward-setback', figure: 'ann', index: 0 }).figures.ann.whispers).toBe(1);
  });
});
