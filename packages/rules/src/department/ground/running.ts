import type { Procedure } from '../../core/index.ts';
import { CM } from '../../geometry/index.ts';
import { formatCm, modelOf, type Board } from '../board.ts';
import type { Model, ModelId, Suspect } from '../cast/models.ts';
import type { GoalRoll } from '../dice/checks.ts';
import type { BoardPlay } from '../play.ts';
import { fullMove } from './movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { report, throwDice } from '../dice/rolls.ts';

export function runningRoll(board: Board, model: Model): GoalRoll {
  return goalRoll(board, model, 'run', 'Running', { skill: 'running' });
}

/** Nobody charges while stunned, or in the turn that they get up. */
export function isWinded(model: Suspect): boolean {
  return model.stunned || model.stoodUp;
}

/** Actions and Combat: Charging/Running. Each goal adds 1 cm to the Move value. */
export function* rollRunningDistance(play: BoardPlay, id: ModelId, extraDice = 0): Procedure<number> {
  const model = modelOf(play.world, id);
  if (model.side === 'suspect' && isWinded(model)) return fullMove(model);
  const thrown = yield* throwDice(play, runningRoll(play.world, model), extraDice);
  const allowance = fullMove(model) + thrown.goals * CM;
  report(play, thrown, { result: formatCm(allowance) });
  return allowance;
}
