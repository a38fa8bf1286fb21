import { atOnce, type Procedure, type Result } from '../../core/index.ts';
import type { GoalRoll } from '../dice/checks.ts';
import { chanceOf } from '../dice/pools.ts';
import { rollAgainstTarget } from '../dice/rolls.ts';
import type { BoardPlay, Plan } from '../play.ts';
import { announce } from '../telling.ts';

/** The chance that the plan's roll succeeds, counting a run that has to get there first. */
export function chanceOfPlan({ check, move }: Plan, extraDice = 0): number | undefined {
  const chance = check && chanceOf(check, extraDice);
  return chance === undefined ? undefined : chance * ((move?.running && chanceOf(move.running)) ?? 1);
}

/** The plan of a deed that needs no roll. */
export function simply(
  title: string,
  detail: string,
  verb: string,
  effect: (play: BoardPlay) => void,
): Result<Plan> {
  return { ok: true, title, detail, verb, resolve: (play) => atOnce(() => effect(play)) };
}

type Wording = Pick<Plan, 'title' | 'detail' | 'verb'> & { readonly does: string };

/** The plan of a deed that is one roll against a target number. */
export function byTest(
  { does, ...wording }: Wording,
  roll: GoalRoll,
  tn: number,
  then: (play: BoardPlay, passed: boolean, goals: number) => Procedure | void,
): Result<Plan> {
  return {
    ok: true,
    ...wording,
    check: { roll, target: { tn } },
    *resolve(play, { extraDice }) {
      announce(play, roll.by, does);
      const { verdict, goals } = yield* rollAgainstTarget(play, roll, { tn }, extraDice);
      yield* then(play, verdict === 'passed', goals) ?? atOnce(() => undefined);
    },
  };
}
