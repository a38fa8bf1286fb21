import { describe, expect, it } from 'vitest';
import { cm, gunman, hostile, officer, pool, skirmish, suspect } from './skirmish.ts';

const test = { type: 'verbal-test', target: 'sam' };
const lean = { type: 'intimidate', target: 'sam' };
const grab = { type: 'grapple', target: 'sam' };

describe('the harness', () => {
  it('fails on a missing die and on an unused one', () => {
    const table = skirmish({ ann: officer(), sam: suspect() });
    expect(() => table.play(test, { humanity: [1] })).toThrow('No d6 is scripted for humanity:ann');
    expect(() => table.play(test, { humanity: [1, 1, 1] })).toThrow('Unused dice for humanity');
  });
});

describe('goal rolls', () => {
  it.each([
    ['EX-GOAL-1 a four or a five is a goal', [2, 3, 4, 4, 5], 3],
    ['EX-GOAL-2 a six counts as two goals', [1, 3, 4, 4, 6], 4],
  ])('[D-DICE-1] %s', (_, faces, goals) => {
    const table = skirmish({ ann: officer({ skills: { question: 3 } }), sam: suspect() });
    expect(table.play(test, { humanity: faces }).lastEvent('roll')).toMatchObject({ faces, goals });
  });

  it('[D-DICE-2] [D-GEAR-6] EX-REROLL-1 heavy armor re-rolls three misses, once each', () => {
    const table = skirmish({ ann: officer({ gear: ['heavy-armor', 'light-armor'] }), sam: hostile() });
    table.activate('sam', {
      table: 2,
      attack: pool(3, 1),
      defense: pool(2),
      resist: [1, 4, 2, 3, 1],
      reroll: [1, 2, 6],
    });
    expect(table.events('roll').find(({ purpose }) => purpose === 'resist')).toMatchObject({
      faces: [1, 4, 2, 6, 1],
      goals: 3,
    });
  });

  it.each([
    ['two misses', [1, 1, 1, 1, 1], [4, 4]],
    ['no die that scored', [4, 4, 4, 4, 1], [1]],
  ])('[D-DICE-2] [D-GEAR-6] light armor re-rolls %s', (_, resist, reroll) => {
    const table = skirmish({ ann: officer({ gear: ['light-armor'] }), sam: hostile() });
    table.activate('sam', { table: 2, attack: pool(3, 1), defense: pool(2), resist, reroll });
    expect(table.models.ann.vitality).toBe(3);
  });

  it.each([
    [1, 'unknown'],
    [2, 'human'],
  ])('[D-DICE-3] %i goals against TN2 leave a suspect %s', (goals, humanity) => {
    const table = skirmish({ ann: officer(), sam: suspect() }).play(test, { humanity: pool(2, goals) });
    expect(table.models.sam.humanity).toBe(humanity);
  });

  it('[D-DICE-4] dice can be held back from a threshold roll, but not all of them', () => {
    const table = skirmish({ ann: officer({ skills: { intimidate: 3 } }), sam: suspect() });
    expect(table.whyNot({ ...lean, extraDice: -5 })).toMatch(/never all/);
    expect(table.play({ ...lean, extraDice: -4 }, { intimidate: [5] }).lastEvent('roll').faces).toEqual([5]);
  });

  it('[D-DICE-4] no other roll may be made with fewer dice', () => {
    expect(skirmish({ ann: officer(), sam: suspect() }).whyNot({ ...test, extraDice: -1 })).toMatch(
      /threshold/,
    );
  });

  it.each([
    [2, 'standing'],
    [1, 'restrained'],
  ])('[D-DICE-5] 2 goals against %i leave the defender %s', (goals, condition) => {
    const table = skirmish({ ann: officer(), sam: hostile() });
    table.play(grab, { attack: pool(2, 2), defense: pool(2, goals) });
    expect(table.models.sam.condition).toBe(condition);
  });

  it('[D-DICE-5] each side of an opposed roll is logged with what it faced', () => {
    const table = skirmish({ ann: officer(), sam: hostile() });
    table.play(grab, { attack: pool(2, 2), defense: pool(2, 1) });
    expect(table.events('roll').map(({ against }) => against)).toEqual([
      [{ name: table.models.sam.name, goals: 1, defends: true }],
      [{ name: table.models.ann.name, goals: 2, defends: false }],
    ]);
  });

  it('[D-DICE-5] EX-OPPOSED-1 EX-POOL-1 3 goals against 1 hit, and add nothing to the DN', () => {
    const table = skirmish({ ann: officer({ prowess: 3 }), sam: hostile({ profile: { prowess: 3 } }) });
    table.play(
      { type: 'strike', target: 'sam' },
      { attack: [1, 4, 6], defense: [2, 3, 5], resist: pool(6, 1) },
    );
    expect(table.lastEvent('damage')).toMatchObject({ damageNumber: 2, vitalityLost: 1 });
  });

  it.each([
    ['EX-NEGSKILL-1 a pool never falls below one die', false, 1],
    ['EX-NEGSKILL-2 bonuses are added before the floor', true, 2],
  ])('[D-DICE-6] %s', (_, hasEdge, dice) => {
    const table = skirmish({ ann: officer({ skills: { question: -2 } }), sam: suspect() }, { hasEdge });
    expect(table.play(test, { humanity: pool(dice) }).lastEvent('roll').faces).toHaveLength(dice);
  });
});

describe('Fate', () => {
  it('[D-DICE-7] EX-FATE-1 each point adds a die and is then gone', () => {
    const table = skirmish({ ann: officer({ logic: 3, fate: 3 }), sam: hostile() });
    table.play({ ...grab, extraDice: 2 }, { attack: pool(4), defense: pool(2) });
    expect(table.models.ann.fate).toBe(1);
  });

  it('[D-DICE-7] at most 3 go on one roll, and no more than are left', () => {
    expect(skirmish({ ann: officer({ fate: 4 }), sam: hostile() }).whyNot({ ...grab, extraDice: 4 })).toMatch(
      /At most 3/,
    );
    expect(skirmish({ ann: officer({ fate: 1 }), sam: hostile() }).whyNot({ ...grab, extraDice: 2 })).toMatch(
      /1 Fate left/,
    );
  });

  it('[D-DICE-7] a charge cannot promise the same point to two rolls', () => {
    const table = skirmish({ ann: officer({ fate: 2 }), sam: hostile({ at: cm(27) }) });
    expect(table.whyNot({ type: 'charge', target: 'sam', attack: 'blow', runDice: 1, extraDice: 2 })).toMatch(
      /2 Fate left/,
    );
  });

  it('[D-DICE-7] the defender declares knowing the attacker’s pool, before any die is rolled', () => {
    const table = skirmish({ ann: officer({ fate: 4 }), sam: hostile() }).activate('sam', { table: 2 });
    expect(table.events('roll')).toEqual([]);
    expect(table.prompts).toMatchObject([
      {
        of: 'ann',
        options: ['0', '1', '2', '3'],
        fallback: '0',
        body: { check: { against: { by: 'sam' } } },
      },
    ]);
    expect(table.answer(3, { attack: pool(3, 3), defense: pool(5, 3) }).models.ann).toMatchObject({
      fate: 1,
      vitality: 3,
    });
  });

  it('[D-DICE-7] the dodge, the resistance and the KO check are each declared separately', () => {
    const table = skirmish({ ann: officer({ fate: 3 }), sam: gunman({ at: cm(37) }) }).activate('sam', {
      table: 1,
    });
    table.answer(1, { attack: pool(4, 1), defense: pool(3) });
    table.answer(1, { resist: pool(6, 1) });
    expect(table.prompts[0].options).toEqual(['0', '1']);
    table.answer(1, { knockout: pool(5, 4) });
    expect(table.models.ann).toMatchObject({ fate: 0, vitality: 0, condition: 'standing' });
  });
});
