import { isAnswer, must, refuse, type Refusal } from '@stakeout/rules/core';
import {
  findModel,
  isBackup,
  isNpc,
  isStanding,
  leaderOf,
  modelOf,
  officerOf,
  officers,
  planSceneOrder,
  withdrawalProblem,
  withModel,
} from '@stakeout/rules/department';
import { amend, revive } from '../table/index.ts';
import type { CommandOf, OrderCommand } from './commands.ts';
import { resume, run } from './flow.ts';
import { wrongStage, type Outcome, type Request } from './request.ts';
import { roundMachine } from './round-machine.ts';
import type { DepartmentState } from './state.ts';

export function waiting({ paused, board }: DepartmentState): Refusal | undefined {
  const names = paused && [...new Set(paused.prompts.map(({ of }) => modelOf(must(board), of).name))];
  return names ? refuse(`Waiting for ${names.join(' and ')} to answer.`, 'not-now') : undefined;
}

export function notTheirs({ state, actor }: Request, id: string): Refusal | undefined {
  const officer = findModel(must(state.board), id);
  if (officer?.side !== 'police') return refuse('No such officer is on this mission.');
  if (isNpc(id) && actor.role !== 'gm') return refuse(`The GM runs ${officer.name}.`, 'not-allowed');
  return actor.mayActFor(leaderOf(id))
    ? undefined
    : refuse(`${officer.name} is not your officer.`, 'not-allowed');
}

export function notTheirTurn(request: Request, officer: string): Refusal | undefined {
  const { round, board } = request.state;
  const problem = wrongStage(request.state, { type: 'play' }) ?? notTheirs(request, officer);
  if (problem || revive(roundMachine, round).can({ type: 'order', officer })) return problem;
  if (round.context.awaitsGm) return refuse('It is the NPCs’ turn.', 'not-now');
  return refuse(`It is ${modelOf(must(board), must(round.context.queue[0])).name}’s turn.`, 'not-now');
}

export function halt(request: Request, { officer }: CommandOf<'halt'>): Outcome {
  const { state } = request;
  const problem = wrongStage(state, { type: 'play' }) ?? notTheirs(request, officer);
  if (problem) return problem;
  const before = must(state.board);
  const board = withModel(before, { ...officerOf(before, officer), heading: null });
  return {
    state: { ...state, board, paused: state.paused && amend(state.paused, before, board) },
    events: [],
  };
}

export function order({ state, context }: Request, command: OrderCommand): Outcome {
  const plan = planSceneOrder(must(state.board), command);
  return plan.ok ? run(state, { name: 'order', order: command }, context) : plan;
}

/** Asks one standing officer of each other player. */
export function withdraw(
  { state, context }: Request,
  { officer, underFire = false }: CommandOf<'withdraw'>,
): Outcome {
  const board = must(state.board);
  const bySeat = new Map(
    officers(board)
      .filter((each) => isStanding(each) && !isBackup(each))
      .map(({ id }) => [context.control[id], id]),
  );
  bySeat.delete(context.control[leaderOf(officer)]);
  bySeat.delete(undefined);
  return (
    (underFire ? undefined : withdrawalProblem(board)) ??
    run(state, { name: 'withdraw', officer, consult: [...bySeat.values()] }, context)
  );
}

export function answer(request: Request, { ticket, option }: CommandOf<'answer'>): Outcome {
  const prompt = request.state.paused?.prompts.find((open) => open.ticket === ticket);
  if (!prompt) return refuse('That question is no longer open.', 'not-now');
  const problem =
    notTheirs(request, prompt.of) ??
    (isAnswer(prompt, option) ? undefined : refuse('That is not one of the answers.'));
  return problem ?? resume(request.state, { key: prompt.key, option }, request.context);
}
