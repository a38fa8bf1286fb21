import { describe, expect, it } from 'vitest';
import { marginOdds, oddsOf } from '../src/department/index.ts';
import { GOAL_ROLLS, OPPOSED_ROLLS, THRESHOLD_ROLLS } from './exact-odds.ts';

function exactly(fractions) {
  return fractions.split(' ').map((fraction) => {
    const [top, bottom] = fraction.split('/');
    return expect.closeTo(top / bottom, 12);
  });
}

describe('exact odds', () => {
  it.each(Object.entries(GOAL_ROLLS))('[D-DICE-3] %s against TN1 to TN5', (dice, fractions) => {
    expect([1, 2, 3, 4, 5].map((tn) => oddsOf(`${dice} TN${tn}`).chances.success)).toEqual(
      exactly(fractions),
    );
  });

  it.each(Object.entries(THRESHOLD_ROLLS))('[D-DICE-4] %s', (notation, fractions) => {
    const { under, success, exceeded } = oddsOf(notation).chances;
    expect([under, success, exceeded]).toEqual(exactly(fractions));
  });

  it.each(Object.entries(OPPOSED_ROLLS))('[D-DICE-5] %s', (notation, fractions) => {
    const { success, tie } = oddsOf(notation).chances;
    const [attacker, defender] = notation.match(/\d+/g).map((dice) => ({ dice: Number(dice), rerolls: 0 }));
    const margins = [3, 6].map((margin) => marginOdds(attacker, defender, margin));
    expect([success, tie, ...margins]).toEqual(exactly(fractions));
  });
});

describe('notation', () => {
  it('ignores case and spacing', () => {
    expect(oddsOf(' 5d (3)tn 2 [4] ').reading).toBe('5D(3) TN2[4]');
  });

  it.each(['', '5D', 'TN3', '0D TN1', '61D TN1', '5D TN4[2]', '5 5D TN2', '5D vs 0D', '-1D TN1'])(
    'refuses %j',
    (notation) => {
      expect(oddsOf(notation)).toMatchObject({ ok: false, code: 'malformed' });
    },
  );
});
