import { must, refuse } from '@stakeout/rules/core';
import {
  allModels,
  fieldFor,
  findModel,
  foesInContact,
  isHiddenSuspect,
  isStanding,
} from '@stakeout/rules/department';
import { canStand } from '@stakeout/rules/geometry';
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
  const field = fieldFor(board, { ...model, at: command.to }, { into: 'anything' });
  const unseen = allModels(board).filter((other) => other !== model && isHiddenSuspect(other));
  if (!canStand({ ...field, bases: [...field.bases, ...unseen] }, command.to))
    return refuse('There is no room to stand there.');
  return run(state, { name: 'gm-move', model: model.id, to: command.to }, context);
}
