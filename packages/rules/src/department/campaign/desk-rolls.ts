import type { Procedure } from '../../core/index.ts';
import type { GoalRoll } from '../dice/checks.ts';
import { judge, type Target, type Verdict } from '../dice/goals.ts';
import { throwPool, VERDICTS, type Throw } from '../dice/rolls.ts';
import { recordIn, type CasePlay } from './case.ts';

/** A goal roll away from the board, where there is no Fate to spend. */
export function* rollAtDesk(
  play: CasePlay,
  roll: GoalRoll,
  target?: Target,
): Procedure<Throw & { verdict: Verdict }> {
  const thrown = yield* throwPool(roll);
  const { faces, rerolled, goals } = thrown;
  const verdict = judge(goals, target ?? { tn: 0 });
  const { id, name } = recordIn(play.world, roll.by);
  const { purpose, label, parts } = roll;
  play.emit('everyone', {
    type: 'roll',
    who: { id, name },
    purpose,
    label,
    parts,
    faces,
    rerolled,
    goals,
    ...(target
      ? { target, result: VERDICTS[verdict], tone: verdict === 'passed' ? 'good' : 'bad' }
      : { result: '', tone: 'plain' }),
  });
  return { ...thrown, verdict };
}
