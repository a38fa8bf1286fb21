import { seededDice } from '@stakeout/rules/core';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { notation as goals } from '../src/department/chat-dice.ts';
import { notation as tests } from '../src/section9/chat-dice.ts';
import { readSlash, rollFormula } from '../src/table/index.ts';

/** Fails on a missing or unused die. Each die is `[sides, face]`, or a D6's face. */
function roll(book, formula, dice = []) {
  const script = dice.slice();
  const rolled = rollFormula(formula, book, (_key, sides) => {
    const next = script.shift();
    const [expected, face] = Array.isArray(next) ? next : [6, next];
    expect([sides, face]).toEqual([expected, expect.any(Number)]);
    return face;
  });
  expect(script).toEqual([]);
  return rolled.ok ? `${rolled.reading} = ${rolled.result}` : rolled.reason;
}

describe.for([goals, tests])('beside $example', (book) => {
  it.for([
    ['2d6+3', [4, 5], '2d6 + 3 = Total 12'],
    ['1d20 + 5', [[20, 11]], '1d20 + 5 = Total 16'],
    ['D20+1', [[20, 20]], '1d20 + 1 = Total 21'],
    ['d4-1d6 − 2', [[4, 1], 6], '1d4 − 1d6 − 2 = Total −7'],
    ['4d6kh3', [1, 6, 3, 3], '4d6 (keep the highest 3) = Total 12'],
    ['4d6dl1', [2, 2, 5, 6], '4d6 (keep the highest 3) = Total 13'],
    ['2d6kl', [5, 2], '2d6 (keep the lowest 1) = Total 2'],
    ['3d6dh1', [5, 2, 3], '3d6 (keep the lowest 2) = Total 5'],
    ['d6!', [6, 6, 2], '1d6 (each 6 adds a die) = Total 14'],
    ['d%', [[100, 73]], '1d100 = Total 73'],
    ['[[2d6]]', [1, 2], '2d6 = Total 3'],
  ])('%s is read as its author meant', ([formula, dice, told]) => {
    expect(roll(book, formula, dice)).toBe(told);
  });

  it.for([
    '',
    '7',
    '5d6>4',
    '3d6=6',
    '4dF',
    '2d6*2',
    '2d6 3',
    '1 0d6',
    '2d6r1',
    '4d6d1',
    'd6!!',
    '2d6+',
    '2d6--1',
    '(2d6)',
    '1d20 attack',
    '1d20+5 vs 15',
    'd20+5 vs 15',
    'd20+5+d4 vs 15',
    '1.5d6',
  ])('"%s" is refused with an example, and nothing is rolled', (formula) =>
    expect(roll(book, formula)).toMatch(/\/r \w*d/),
  );

  it.for([
    ['61d6', 'from 1 to 60 dice'],
    ['40d6+21d4', 'from 1 to 60 dice'],
    ['0d6', 'from 1 to 60 dice'],
    ['d1!', 'from 2 to 1000 sides'],
    ['d1001', 'from 2 to 1000 sides'],
    ['2d6kh3', 'no more than are rolled'],
    ['d6+99999999999999999999', 'over 9999'],
    [`d6${'+1'.repeat(50)}`, 'at most 100 characters'],
  ])('%s is told the limit', ([formula, limit]) => expect(roll(book, formula)).toContain(limit));

  it('stops exploding after 20 more dice', () => {
    expect(rollFormula('d6!', book, () => 6)).toMatchObject({ result: 'Total 126' });
  });

  it('never throws', () => {
    const pieces = fc.constantFrom(...'d D 0 1 4 6 20 + - ! kh dl ( ) [ ] tn vs up %'.split(' '), ' ');
    void fc.assert(
      fc.property(fc.array(pieces), (parts) => {
        const rolled = rollFormula(parts.join(''), book, seededDice(1));
        expect(rolled.ok ? rolled.result : rolled.reason).not.toMatch(/NaN|undefined|Infinity/);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

it.for([
  ['5D(2) TN3', [1, 2, 3, 4, 3, 6, 1], '5D(2) TN3 = 3 goals: success'],
  ['2d tn3', [4, 5], '2D TN3 = 2 goals: failure'],
  ['5D TN2[4]', [6, 6, 1, 1, 1], '5D TN2[4] = 4 goals: success'],
  ['5D TN2[4]', [6, 6, 4, 1, 1], '5D TN2[4] = 5 goals: over the threshold'],
  ['2D vs 1D', [4, 1, 6], '2D vs 1D = 1 goal to 2: loses by 1'],
  ['2D', [6, 5], '2D = 3 goals'],
  ['61D TN3', [], 'A pool has from 1 to 60 dice.'],
])('[D-DICE-1] %s counts goals', ([formula, dice, told]) => expect(roll(goals, formula, dice)).toBe(told));

it.for([
  ['d8 d6 vs 9', [[8, 8], [10, 9], 2], 'the best of D8 D6 vs 9 = Result 9: success'],
  ['d8 d6 vs 3', [[8, 7], 2], 'the best of D8 D6 vs 3 = Result 7: Critical Success'],
  ['d6 vs 2', [1], 'D6 vs 2 = Result 1: Critical Failure'],
  ['d8 d6', [[8, 3], 5], 'the best of D8 D6 = Result 5'],
  [
    'd4 down 1 vs 3',
    [
      [4, 4],
      [4, 2],
    ],
    'D4 (Downgraded ×1) vs 3 = Result 2: failure',
  ],
  ['d20+1 d6 vs 9', [[20, 3], [20, 12], 2], 'the best of D20 (Upgraded ×1) D6 vs 9 = Result 12: success'],
])('%s is a Test', ([formula, dice, told]) => expect(roll(tests, formula, dice)).toBe(told));

describe('the message box', () => {
  const people = [
    { id: 'g', name: 'Gita Rao', role: 'gm' },
    { id: 'a', name: 'Ana', role: 'player' },
    { id: 'm', name: 'Ana Maria', role: 'player' },
    { id: 'k', name: '草薙 素子', role: 'player' },
  ];
  const [gm, ana] = people;
  const read = (text, me = gm) => {
    const slash = readSlash(text, people, me);
    return slash?.ok ? slash.command : slash?.reason;
  };

  it.for([
    ['/w gita rao psst', ana, 'g'],
    ['/W GM psst', ana, 'g'],
    ['/whisper Ana psst', gm, 'a'],
    ['/w "Ana Maria" psst', gm, 'm'],
    ['/w 草薙 素子 psst', gm, 'k'],
  ])('%s whispers', ([text, me, whisperTo]) =>
    expect(read(text, me)).toEqual({ type: 'chat', text: 'psst', whisperTo }),
  );

  it('never guesses between two names', () =>
    expect(read('/w Ana Maria is lying')).toContain('Ana or Ana Maria'));
  it('keeps players from whispering to each other', () =>
    expect(read('/w 草薙 素子 hi', ana)).toContain('only to or from the GM'));
  it.for([
    '/me waves',
    '/',
    '/r2d6',
    ' /br 2d6',
    '[[2d6]]',
    'I hit for [[1d8+2]]',
    '/w Ana /r 2d6',
    '/w Nobody hi',
    '/w Ana',
  ])('"%s" is refused with an example', (text) => expect(read(text)).toMatch(/\/[rw] \w/));
  it.for(['and/or', 'see [[the docks]]', '2d6'])('"%s" is only words', (text) =>
    expect(read(text)).toBeUndefined(),
  );
  it('tells an open roll from the GM’s', () => {
    expect([read('/roll d6'), read('/gmroll d6')]).toMatchObject([
      { forGm: false },
      { formula: 'd6', forGm: true },
    ]);
  });
});
