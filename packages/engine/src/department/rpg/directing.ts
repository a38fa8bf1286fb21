import { must, refuse, type Refusal } from '@stakeout/rules/core';
import {
  findModel,
  isBoardless,
  isStanding,
  NO_BOARD,
  npcOrder,
  planNpcOrder,
  suspectOf,
  takesAction,
  withCover,
  withRange,
} from '@stakeout/rules/department';
import { revive } from '../../table/index.ts';
import type { CommandOf } from '../commands.ts';
import { run, toRound } from '../flow.ts';
import { wrongStage, type Outcome, type Request } from '../request.ts';
import { roundMachine } from '../round-machine.ts';
import type { DepartmentState } from '../state.ts';
import { withSession } from './session.ts';

function notNpcPhase(state: DepartmentState): Refusal | undefined {
  return !wrongStage(state, { type: 'play' }) && revive(roundMachine, state.round).can({ type: 'gm-done' })
    ? undefined
    : refuse('NPCs act in the NPC phase of a round.', 'not-now');
}

function directing(state: DepartmentState, npcs: readonly string[]): DepartmentState {
  return withSession(state, { directed: [...new Set([...state.session.directed, ...npcs])] });
}

export function directNpc({ state, context }: Request, { id, order }: CommandOf<'npc-order'>): Outcome {
  if (!state.board) return refuse('The story has not started.', 'not-now');
  const acts = takesAction(order);
  const plan = (acts ? notNpcPhase(state) : undefined) ?? planNpcOrder(state.board, id, order);
  return plan.ok
    ? run(acts ? directing(state, [id]) : state, { name: 'npc-orders', npcs: [id], order }, context)
    : plan;
}

/** Everyone to whom the GM has given nothing to do follows their subroutine. */
export function rollNpcTables({ state, context }: Request): Outcome {
  const problem = notNpcPhase(state);
  if (problem) return problem;
  const board = must(state.board);
  if (isBoardless(board)) return NO_BOARD;
  const npcs = npcOrder(board).filter(
    (id) => isStanding(suspectOf(board, id)) && !state.session.directed.includes(id),
  );
  return npcs.length > 0
    ? run(directing(state, npcs), { name: 'npc-orders', npcs, order: { type: 'table' } }, context)
    : refuse('Every NPC has acted.');
}

/** It names its round, so that a second click cannot end the next phase too. */
export function endNpcPhase({ state }: Request, { round }: CommandOf<'end-npc-phase'>): Outcome {
  const problem =
    notNpcPhase(state) ??
    (round === state.round.context.round ? undefined : refuse('That round is over.', 'not-now'));
  return problem ?? { state: withSession(toRound(state, { type: 'gm-done' }), { directed: [] }), events: [] };
}

const MEASURED = refuse('Range and cover are named only in a scene without a board.');
const NOBODY = refuse('No such model is in the scene.');

export function nameRange(
  { state }: Request,
  { suspect, officers, range }: CommandOf<'name-range'>,
): Outcome {
  const { board } = state;
  if (!board || !isBoardless(board)) return MEASURED;
  if (
    findModel(board, suspect)?.side !== 'suspect' ||
    officers.some((id) => findModel(board, id)?.side !== 'police')
  )
    return refuse('A range is between a suspect and officers who are in the scene.');
  const named = officers.reduce((next, officer) => withRange(next, suspect, officer, range), board);
  return { state: { ...state, board: named }, events: [] };
}

export function nameCover({ state }: Request, { model, cover }: CommandOf<'name-cover'>): Outcome {
  const { board } = state;
  if (!board || !isBoardless(board)) return MEASURED;
  return findModel(board, model)
    ? { state: { ...state, board: withCover(board, model, cover) }, events: [] }
    : NOBODY;
}
