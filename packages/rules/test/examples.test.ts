import { describe, expect, it } from 'vitest';
import {
  countGoals,
  derived,
  halve,
  iapForExceeding,
  judge,
  rangeBand,
  WEAPONS,
} from '../src/department/index.ts';
import { CM } from '../src/geometry/index.ts';

describe('worked examples that need no board', () => {
  it('[D-DICE-3] EX-TN-1 one goal passes TN1', () => {
    expect(judge(countGoals([2, 3, 3, 5]), { tn: 1 })).toBe('passed');
  });

  it('[D-DICE-4] [D-CAMP-3] EX-THRESHOLD-1 5 goals exceed TN2[4], for 2 IAP on a Question', () => {
    const target = { tn: 2, threshold: 4 };
    expect([judge(5, target), iapForExceeding(5, target, 'question')]).toEqual(['exceeded', 2]);
  });

  it('[D-DICE-5] EX-ROUND-1 halving rounds up', () => {
    expect([3, 4].map(halve)).toEqual([2, 2]);
  });

  it('EX-CHAR-1 each derived attribute is the sum of two base attributes', () => {
    const profile = { prowess: 2, intuition: 2, logic: 3 };
    expect(['reaction', 'deduction', 'resolve'].map((which) => derived(profile, which))).toEqual([4, 5, 5]);
  });

  it('[D-COMBAT-6] EX-RANGE-3 a sub machine gun is at Extreme at 23 cm', () => {
    expect(rangeBand(WEAPONS['sub-machine-gun'], 23 * CM)).toMatchObject({
      name: 'Extreme',
      attack: 0,
      defense: 2,
    });
  });
});
