import { refuse } from '@stakeout/rules/core';
import {
  copiesOf,
  D4,
  firstFace,
  judge,
  nameOf,
  nextUp,
  OUTCOME_NAMES,
  readPool,
  readTest,
  rollPool,
  sidesOf,
  type Die,
  type RolledDie,
} from '@stakeout/rules/section9';
import { rollNow, type Notation, type ShownDie } from '../table/index.ts';

function describe(die: Die): string {
  const steps = copiesOf(die) - 1;
  return steps === 0 ? nameOf(die) : `D${sidesOf(die)} (${die < D4 ? 'Downgraded' : 'Upgraded'} ×${steps})`;
}

function shown(rolled: RolledDie): ShownDie[] {
  const { faces, explosions } = rolled;
  let { die } = rolled;
  // The face that counts comes last, since an explosion follows from it.
  const passedOver = faces.toSpliced(faces.indexOf(firstFace(rolled)), 1);
  return [
    ...passedOver.map((face): ShownDie => ({ sides: sidesOf(die), face, worth: 'nothing' })),
    { sides: sidesOf(die), face: firstFace(rolled), worth: 'counts' },
    ...explosions.map((face): ShownDie => {
      die = nextUp(die) ?? die;
      return { sides: sidesOf(die), face, worth: 'counts', after: 'explosion' };
    }),
  ];
}

export const notation: Notation = {
  example: 'd8 d6 vs 9',
  roll(written, dice) {
    if (!/^d\d(?:[\d\s,.+-]|up|down|vs|d)*$/.test(written)) return undefined;
    if (/^d\d+\s*[+-]\s*\d+\s*vs|\+\s*d/.test(written))
      return refuse(
        'That could be a sum or a Test. Write a sum like /r d20+5, and a Test like /r d8 d6 vs 9 or /r d20 up 1 vs 9.',
        'malformed',
      );
    const formula = written.replaceAll(/\s*up\s*(?=\d)/g, '+').replaceAll(/\s*down\s*(?=\d)/g, '-');
    const test = formula.includes('vs') ? readTest(formula) : undefined;
    const read = test ?? readPool(formula);
    if (!read.ok) return read;
    const { dice: rolled, result } = rollNow(rollPool('chat', read.dice), dice);
    const all = rolled.flatMap(shown);
    const best = all.findIndex(({ face, worth }) => face === result && worth === 'counts');
    const pool = `${read.dice.length > 1 ? 'the best of ' : ''}${read.dice.map(describe).join(' ')}`;
    return {
      ok: true,
      reading: test?.ok ? `${pool} vs ${test.difficulty}` : pool,
      groups: [all.map((die, index) => (index === best ? { ...die, worth: 'best' } : die))],
      result: `Result ${result}${test?.ok ? `: ${OUTCOME_NAMES[judge(result, test.difficulty)]}` : ''}`,
    };
  },
};
