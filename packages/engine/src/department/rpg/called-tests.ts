import { must, refuse } from '@stakeout/rules/core';
import { extraDiceRange, isNpc, modelOf, planTest } from '@stakeout/rules/department';
import type { CommandOf } from '../commands.ts';
import { run } from '../flow.ts';
import { notTheirs } from '../playing.ts';
import { GM_ONLY, type Outcome, type Request } from '../request.ts';
import type { DepartmentState } from '../state.ts';
import { SESSION_LIMITS } from './commands.ts';
import { withSession } from './session.ts';

const NOT_OPEN = refuse('That test is no longer open.', 'not-now');

export function callTest({ state, context }: Request, command: CommandOf<'call-test'>): Outcome {
  const { type: _, of, ...terms } = command;
  const { board, session } = state;
  if (!board) return refuse('The story has not started.', 'not-now');
  const called = [...new Set(of)].map((by) => ({ ...terms, by }));
  const problem = called.map((test) => planTest(board, test)).find((plan) => !plan.ok);
  if (problem) return problem;
  if (session.tests.length + called.length > SESSION_LIMITS.openTests)
    return refuse(`At most ${SESSION_LIMITS.openTests} tests can be open at once.`);
  const tests = called.map((test) => ({ ...test, id: context.newId(`test:${test.by}`) }));
  return { state: withSession(state, { tests: [...session.tests, ...tests] }), events: [] };
}

function without(state: DepartmentState, id: string): DepartmentState {
  return withSession(state, { tests: state.session.tests.filter((test) => test.id !== id) });
}

export function cancelTest({ state }: Request, { id }: CommandOf<'cancel-test'>): Outcome {
  return state.session.tests.some((test) => test.id === id)
    ? { state: without(state, id), events: [] }
    : NOT_OPEN;
}

export function rollTest(request: Request, { id, extraDice }: CommandOf<'roll-test'>): Outcome {
  const { state, actor, context } = request;
  const test = state.session.tests.find((each) => each.id === id);
  if (!test) return NOT_OPEN;
  const board = must(state.board);
  const problem = isNpc(test.by) ? (actor.role === 'gm' ? undefined : GM_ONLY) : notTheirs(request, test.by);
  const plan = problem ?? planTest(board, test);
  if (!plan.ok) return plan;
  const { min, max } = extraDiceRange(modelOf(board, test.by), plan.check);
  if (extraDice > max) return refuse(`At most ${max} Fate can go on this roll.`);
  if (extraDice < min)
    return refuse('Dice can be held back only on a threshold roll, and never all of them.');
  return run(without(state, id), { name: 'roll-test', test, extraDice }, context);
}
