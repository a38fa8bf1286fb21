import type { Procedure } from '../core/index.ts';
import { WEAPONS } from './armory.ts';
import type { Shot } from './attack-plan.ts';
import { finalDifficulty, judge } from './dice.ts';
import { whoSees } from './narration.ts';
import { takeTest, type Attempt, type TestOptions } from './tests.ts';
import type { FigureId, WorldPlay } from './world.ts';

const VERDICTS = {
  'critical-failure': 'Critical Failure',
  failure: 'miss',
  success: 'hit',
  'critical-success': 'critical hit',
};

/** Action scenes: Roll to hit. A helpless target needs no roll. */
export function* rollToHit(
  play: WorldPlay,
  by: FigureId,
  shot: Shot,
  options: TestOptions,
): Procedure<Attempt> {
  const { pool, difficulty, weapon, target } = shot;
  const test = {
    by,
    key: 'attack',
    label: WEAPONS[weapon].name,
    pool,
    difficulty,
    opposed: true,
    witness: target ? whoSees(by, target) : undefined,
    describe: (result: number): string => VERDICTS[judge(result, finalDifficulty(difficulty))],
  };
  return shot.helpless
    ? { test, dice: [], result: 20, rerolled: true, bought: false }
    : yield* takeTest(play, test, options);
}
