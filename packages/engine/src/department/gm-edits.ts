import { must, refuse, type Refusal } from '@stakeout/rules/core';
import {
  allModels,
  baseAt,
  fieldFor,
  findModel,
  foesInContact,
  isStanding,
  overrideProblem,
  type Board,
  type Model,
} from '@stakeout/rules/department';
import { canStand, gap, type Point } from '@stakeout/rules/geometry';
import type { CommandOf } from './commands.ts';
import { run } from './flow.ts';
import { GM_ONLY, wrongStage, type Outcome, type Request } from './request.ts';

export function declassify({ state, actor, context }: Request): Outcome {
  const problem = actor.role === 'gm' ? wrongStage(state, { type: 'declassify' }) : GM_ONLY;
  if (problem) return problem;
  return must(state.board).declassified
    ? refuse('Every secret is out already.')
    : run(state, { name: 'declassify' }, context);
}

export function gmEdit(
  { state, actor, context }: Request,
  command: CommandOf<'gm-move' | 'gm-hide'>,
): Outcome {
  const problem = actor.role === 'gm' ? wrongStage(state, { type: 'gm-edit' }) : GM_ONLY;
  if (problem) return problem;
  const board = must(state.board);
  const model = findModel(board, command.model);
  if (!model || model.condition === 'escaped') return refuse('No such model is on the board.');
  if (command.type === 'gm-hide') {
    if (!isStanding(model)) return refuse(`${model.name} is out of the action.`);
    const [foe] = foesInContact(board, model);
    if (command.hidden && foe) return refuse(`${model.name} cannot hide while touching ${foe.name}.`);
    return run(state, { name: 'gm-hide', model: model.id, hidden: command.hidden }, context);
  }
  return (
    roomProblem(board, model, command.to) ??
    run(state, { name: 'gm-move', model: model.id, to: command.to }, context)
  );
}

/** The GM knows where the hidden are, so they are in the way too. */
export function roomProblem(board: Board, model: Model, at: Point): Refusal | undefined {
  const base = baseAt(board, at);
  const among = allModels(board).filter((other) => gap(other, base) < 0);
  return canStand(fieldFor(board, { ...model, at }, { into: 'anything', among }), at)
    ? undefined
    : refuse('There is no room to stand there.');
}

export function gmOverride(
  { state, actor, context }: Request,
  { override }: CommandOf<'gm-override'>,
): Outcome {
  if (actor.role !== 'gm') return GM_ONLY;
  const { board } = state;
  if (!board || board.ending) return refuse('No mission or scene is under way.', 'not-now');
  return overrideProblem(board, override) ?? run(state, { name: 'gm-override', override }, context);
}
