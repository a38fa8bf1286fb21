import type { Dice } from '@stakeout/rules/core';
import {
  goalsOn,
  isGoalNotation,
  judge,
  readNotation,
  throwPool,
  type DiceCount,
  type Verdict,
} from '@stakeout/rules/department';
import { rollNow, type Notation, type ShownDie } from '../table/index.ts';

const VERDICTS: Readonly<Record<Verdict, string>> = {
  failed: 'failure',
  passed: 'success',
  exceeded: 'over the threshold',
};

function shown(face: number): ShownDie {
  return { sides: 6, face, worth: goalsOn(face) === 0 ? 'nothing' : goalsOn(face) === 1 ? 'counts' : 'best' };
}

function rollGoals({ dice: count, rerolls }: DiceCount, dice: Dice): { goals: number; group: ShownDie[] } {
  const { faces, rerolled, goals } = rollNow(
    throwPool({ by: 'chat', purpose: 'attack', label: '', parts: [{ label: '', dice: count }], rerolls }),
    dice,
  );
  const group = faces.flatMap((face, index): ShownDie[] => {
    const first = rerolled.find((each) => each.index === index);
    return first ? [shown(first.was), { ...shown(face), after: 're-roll' }] : [shown(face)];
  });
  return { goals, group };
}

export const notation: Notation = {
  example: '5D(2) TN3',
  roll(formula, dice) {
    if (!isGoalNotation(formula)) return undefined;
    const read = readNotation(formula);
    if (!read.ok) return read;
    const { reading, target } = read;
    const own = rollGoals(read.own, dice);
    const goals = `${own.goals} goal${own.goals === 1 ? '' : 's'}`;
    if (!read.theirs) {
      const result = target ? `${goals}: ${VERDICTS[judge(own.goals, target)]}` : goals;
      return { ok: true, reading, groups: [own.group], result };
    }
    const theirs = rollGoals(read.theirs, dice);
    const margin = own.goals - theirs.goals;
    const verdict = margin === 0 ? 'a tie' : `${margin > 0 ? 'wins' : 'loses'} by ${Math.abs(margin)}`;
    return {
      ok: true,
      reading,
      groups: [own.group, theirs.group],
      result: `${goals} to ${theirs.goals}: ${verdict}`,
    };
  },
};
