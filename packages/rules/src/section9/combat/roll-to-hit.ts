import type { Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import type { Shot } from '../plans.ts';
import { finalDifficulty, judge } from '../rolling/dice.ts';
import { whoSees } from '../narration.ts';
import { takeTest, type Attempt, type TestOptions } from '../rolling/tests.ts';
import type { WorldPlay } from '../world.ts';

const VERDICTS = {
  'critical-failure': 'Critical Failure',
  failure: 'miss',
  success: 'hit',
  'critical-success': 'critical hit',
};

/** R39: a gun jams on a 1, and on a 2 as well with armor-piercing rounds. A turret feeds itself. */
export function jamsOn({ weapon: { range, thrown, placed, fitted } }: Shot, result: number): boolean {
  return range !== 'cc' && !thrown && !placed && result <= (fitted.includes('armor-piercing') ? 2 : 1);
}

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
    label: weapon.placed ? 'attack' : weapon.name,
    pool,
    difficulty,
    opposed: true,
    witness: target ? whoSees(by, target) : undefined,
    describe: (result: number): string =>
      result === 2 && jamsOn(shot, result) ? 'miss' : VERDICTS[judge(result, finalDifficulty(difficulty))],
  };
  return shot.helpless
    ? { test, dice: [], result: 20, rerolled: true, bought: false }
    : yield* takeTest(play, test, options);
}
