import type { Procedure } from '../core/index.ts';
import { CM } from '../geometry/index.ts';
import { formatCm, modelOf, type Board, type BoardPlay, type Model, type ModelId } from './board.ts';
import { fullMove } from './movement.ts';
import { goalRoll, type GoalRoll } from './pools.ts';
import { report, throwDice } from './rolls.ts';

export function runningRoll(board: Board, model: Model): GoalRoll {
  return goalRoll(board, model, 'run', 'Running', { skill: 'running' });
}

/** Actions and Combat: Charging/Running. Each goal adds 1 cm to the Move value. */
export function* rollRunningDistance(play: BoardPlay, id: ModelId, extraDice = 0): Procedure<number> {
  const model = modelOf(play.world, id);
  const thrown = yield* throwDice(play, runningRoll(play.world, model), extraDice);
  const allowance = fullMove(model) + thrown.goals * CM;
  report(play, thrown, { result: formatCm(allowance) });
  return allowance;
}
