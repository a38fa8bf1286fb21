import { describe, expect, it } from 'vitest';
import { bandOf, finalDice, judge, nameOf, rollPool } from '../../src/section9/index.ts';
import { dice, withFaces } from './dice.ts';

const result = (pool, faces) => withFaces(rollPool('test', dice(pool)), faces).result;

describe('a Test', () => {
  it.each([
    ['[S-DICE-1] EX-09', 'D8', [4], 4, 4, 'success'],
    ['[S-DICE-1] EX-10', 'D8', [3], 4, 3, 'failure'],
    ['[S-DICE-3] EX-11', 'D6', [6, 7], 4, 7, 'success'],
    ['[S-DICE-3] EX-12', 'D6', [6, 4], 4, 6, 'success'],
    ['[S-DICE-3] EX-13', 'D6', [6, 8, 3], 5, 8, 'success'],
    ['[S-DICE-3] EX-19', 'D8', [8, 10, 12, 5], 12, 12, 'success'],
    ['[S-DICE-3] each die has its own chain:', 'D6 D4', [6, 2, 4, 6, 7], 8, 7, 'failure'],
    ['[S-DICE-4] a D20 does not explode:', 'D20', [20], 30, 20, 'success'],
    ['[S-DICE-5] EX-14', 'D8', [8, 2], 4, 8, 'critical-success'],
    ['[S-DICE-5] EX-15', 'D8', [1], 4, 1, 'critical-failure'],
    ['[S-DICE-5] RX-08', 'D6 D4', [1, 2], 4, 2, 'failure'],
    ['[S-DICE-5] all ones:', 'D6 D4', [1, 1], 2, 1, 'critical-failure'],
    ['[S-DICE-7] RX-03', 'D4-1', [4, 3], 4, 3, 'failure'],
    ['[S-DICE-7] RX-04', 'D4-1', [4, 4, 5], 4, 5, 'success'],
    ['[S-DICE-7] RX-05', 'D4-1', [1, 4], 4, 1, 'critical-failure'],
    ['[S-DICE-7] RX-06', 'D20+1', [1, 9], 4, 9, 'critical-success'],
  ])('%s %s rolling %j against %i is %i, a %s', (_, pool, faces, difficulty, value, outcome) => {
    expect([result(pool, faces), judge(value, difficulty)]).toEqual([value, outcome]);
  });

  it.each([
    ['Easy', 2, 3],
    ['Average', 4, 4],
    ['Hard', 5, 6],
    ['Very Hard', 7, 8],
    ['Extreme', 9, 10],
    ['Almost Impossible', 11, 12],
    ['Beyond Ordinary Limits', 13, 20],
  ])('[S-DICE-2] is %s from %i to %i', (band, from, to) => {
    expect([bandOf(from), bandOf(to)]).toEqual([band, band]);
  });
});

describe('steps', () => {
  it.each([
    ['[S-DICE-6] EX-22', 'D8', 1, 0, 'D10'],
    ['[S-DICE-6] EX-23', 'D8', 0, 1, 'D6'],
    ['[S-DICE-6] EX-24', 'D8 D6', 1, 0, 'D10 D6'],
    ['[S-DICE-6] EX-25', 'D8 D6', 0, 1, 'D6 D6'],
    ['[S-DICE-6] EX-26', 'D8', 2, 0, 'D12'],
    ['[S-DICE-6] EX-27', 'D8', 1, 2, 'D6'],
    ['[S-DICE-6] RX-01', 'D8 D8', 0, 2, 'D6 D6'],
    ['[S-DICE-7] EX-28', 'D20', 1, 0, 'D20+1'],
    ['[S-DICE-7] EX-29', 'D4', 0, 1, 'D4-1'],
    ['[S-DICE-7] EX-55', 'D4-1', 1, 0, 'D4'],
    ['[S-DICE-7] EX-56', 'D4-1', 2, 0, 'D6'],
    ['[S-DICE-7] EX-57', 'D4-1', 3, 0, 'D8'],
    ['[S-DICE-7] RX-02', 'D4 D4', 0, 1, 'D4 D4-1'],
  ])('%s %s, %i up and %i down, is %s', (_, pool, up, down, expected) => {
    const steps = [-down, up].map((by) => ({ label: '', by }));
    const final = finalDice({ dice: dice(pool).map((die) => ({ label: '', die })), steps });
    expect(final.map(nameOf).join(' ')).toBe(expected);
  });
});
