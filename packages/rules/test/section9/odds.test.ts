import { describe, expect, it } from 'vitest';
import { range, sum } from '../../src/core/index.ts';
import { dieAtLeast, judge, oddsOf, rollFromMaximum, rollPool, sidesOf } from '../../src/section9/index.ts';
import { dice, everyResult } from './dice.ts';
import exact from './exact-odds.json' with { type: 'json' };

/** The fixture holds fractions. Its lists run from Difficulty 2 to 20. */
function near(fraction) {
  const [above, below = 1] = fraction.split('/').map(Number);
  return expect.closeTo(above / below, 10);
}

const chanceOf = (results, holds) => sum(results.filter(holds).map(({ chance }) => chance));

describe.each(Object.entries(exact.pools))(
  '%s',
  (pool, { mean, criticalFailure, success, criticalSuccess }) => {
    const expected = range(0, 18).map((index) => ({
      success: near(success.split(' ')[index]),
      criticalSuccess: near(criticalSuccess.split(' ')[index]),
      criticalFailure: near(criticalFailure),
    }));

    it('has exact odds', () => {
      expect(range(2, 20).map((difficulty) => oddsOf(`${pool} vs ${difficulty}`).chances)).toEqual(expected);
    });

    it('rolls with those odds', () => {
      const results = [...everyResult(() => rollPool('test', dice(pool)))];
      const chances = range(2, 20).map((difficulty) => {
        const of = (ending) => chanceOf(results, ({ result }) => judge(result, difficulty).endsWith(ending));
        return {
          success: of('success'),
          criticalSuccess: of('critical-success'),
          criticalFailure: of('critical-failure'),
        };
      });
      expect(chances).toEqual(expected);
      expect(sum(results.map(({ result, chance }) => result * chance))).toEqual(near(mean));
    });
  },
);

it.each(Object.entries(exact.criticalDamage))(
  '[S-DMG-4] critical damage on a %s is exact',
  (name, { mean, staysAtMaximum }) => {
    const [die] = dice(name);
    const results = [...everyResult(() => rollFromMaximum('damage', die))];
    expect(sum(results.map(({ value, chance }) => value * chance))).toEqual(near(mean));
    expect(chanceOf(results, ({ value }) => value === sidesOf(die))).toEqual(near(staysAtMaximum));
    expect(sum(range(1, 20).map((value) => dieAtLeast(die, value, true)))).toEqual(near(mean));
  },
);

it.each(['d7 vs 4', 'd8', 'd8+1 vs 4', 'd8 vs 1', 'vs 4'])('refuses the notation %j', (notation) => {
  expect(oddsOf(notation)).toMatchObject({ ok: false, code: 'malformed' });
});
