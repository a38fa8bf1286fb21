import { must, type Procedure, type Result } from '../../core/index.ts';
import { CM, distance, nearestRoom, type Point } from '../../geometry/index.ts';
import { officerOf, type Board } from '../board.ts';
import type { ModelId, Officer } from '../cast/models.ts';
import { fieldFor } from '../ground/movement.ts';
import { change, changeTurn, type BoardPlay, type Plan } from '../play.ts';
import { knownBoard } from '../secrets.ts';
import { announce } from '../telling.ts';
import { planMove, planRun } from './moving.ts';

/** A destination that the officer heads for, turn after turn, until they get there or anything happens (H-16). */
export function planTravel(board: Board, officer: Officer, to: Point): Result<Plan> {
  const step = planMove(board, officer, to);
  if (!step.ok) return step;
  return {
    ...step,
    title: 'Head there',
    detail: 'They run each turn without asking, and stop as soon as anything happens.',
    verb: 'Head there',
    *resolve(play) {
      announce(play, officer.id, 'sets off, and will keep going until something happens.');
      change(play, officer.id, { heading: to });
      yield* travelOn(play, officer.id);
    },
  };
}

/** The last stretch is walked, which leaves the turn to the player. */
export function* travelOn(play: BoardPlay, id: ModelId): Procedure {
  const board = knownBoard(play.world);
  const officer = officerOf(board, id);
  if (!officer.heading) return;
  const to = nearestRoom(fieldFor(board, officer), officer.heading) ?? officer.at;
  const step = planMove(board, officer, to);
  const isLast = !step.ok || step.move.cost < must(board.turn).moveLeft - CM / 10 || step.arrives;
  const sprint = isLast ? undefined : planRun(board, officer, to);
  const plan = sprint?.ok ? sprint : step;
  if (plan.ok) yield* plan.resolve(play, { extraDice: 0, runDice: 0 });
  const after = officerOf(play.world, id);
  if (isLast || distance(after.at, to) < CM / 10 || distance(after.at, officer.at) < CM / 10)
    change(play, id, { heading: null });
  else if (after.heading) changeTurn(play, (turn) => (turn.over = true));
}
