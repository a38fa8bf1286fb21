import { must, type Addressed } from '@stakeout/rules/core';
import {
  allInUnits,
  endingOf,
  isTurnOver,
  npcOrder,
  type Board,
  type DepartmentEvent,
  type PromptBody,
} from '@stakeout/rules/department';
import type { EventFromLogic } from 'xstate';
import { begin, resumeProcedure, runProcedure, send, type GameContext, type Run } from '../table/index.ts';
import { afterMission } from './briefing.ts';
import { perform, type Call } from './calls.ts';
import { missionMachine } from './mission-machine.ts';
import { roundMachine } from './round-machine.ts';
import { isPenAndPaper } from './rpg/session.ts';
import type { DepartmentState, Progress } from './state.ts';

const RESTARTED: Addressed<DepartmentEvent> = {
  audience: 'everyone',
  event: { type: 'heading', text: 'The rules were updated, so this action starts again with the same dice' },
};

export function toMission(
  state: DepartmentState,
  event: EventFromLogic<typeof missionMachine>,
): DepartmentState {
  return { ...state, stage: send(missionMachine, state.stage, event) };
}

/** Back to the briefing, where purchases start afresh. */
export function clearBoard(state: DepartmentState): DepartmentState {
  return {
    ...toMission(state, { type: 'new-mission' }),
    briefing: afterMission(state.briefing),
    round: begin(roundMachine),
    board: null,
    signedOut: null,
  };
}

export function toRound(state: DepartmentState, event: EventFromLogic<typeof roundMachine>): DepartmentState {
  return { ...state, round: send(roundMachine, state.round, event) };
}

export function run(state: DepartmentState, call: Call, context: GameContext): Progress {
  return record(state, call, runProcedure(perform, must(state.board), call, context));
}

export function resume(
  state: DepartmentState,
  answer: { key: string; option: string },
  context: GameContext,
): Progress {
  const paused = must(state.paused);
  return record(state, paused.call, resumeProcedure(perform, must(state.board), paused, answer, context));
}

function record(
  before: DepartmentState,
  call: Call,
  { world, events, paused, restarted }: Run<Board, DepartmentEvent, Call, PromptBody>,
): Progress {
  const state = { ...before, board: world, paused };
  return {
    state: paused ? state : reportDone(state, call, world),
    events: allInUnits(world.rules, restarted ? [RESTARTED, ...events] : events),
  };
}

/** Tells the machines that the procedure they were waiting on has finished. */
function reportDone(state: DepartmentState, { name }: Call, board: Board): DepartmentState {
  if (name === 'refresh-fate')
    return toRound(state, { type: 'fate-refreshed', queue: npcOrder(board), awaitsGm: isPenAndPaper(state) });
  if (name === 'activate') return toRound(state, { type: 'npc-acted' });
  if (name === 'initiative')
    return toRound(state, {
      type: 'initiative-rolled',
      queue: board.initiative.map(({ officer }) => officer),
    });
  if (name === 'begin-turn') return toRound(state, { type: 'turn-begun' });
  if (name === 'close-turn') return toRound(state, { type: 'turn-closed' });
  return name === 'end-mission' ? toMission(state, { type: 'mission-ended' }) : state;
}

/** The procedure that the round machine's state stands for, if it is not waiting on a player. */
function dueCall({ board, holdsSecrets, round: { value, context } }: DepartmentState): Call | undefined {
  const ending = endingOf(must(board));
  if (ending) return { name: 'end-mission', ending, holdsSecrets };
  if (value === 'fateRefresh') return { name: 'refresh-fate', round: context.round };
  if (value === 'npcActions') return { name: 'activate', suspect: must(context.queue[0]) };
  if (value === 'initiative') return { name: 'initiative', round: context.round };
  if (typeof value !== 'object' || value.turns === 'acting') return undefined;
  return { name: value.turns === 'beginning' ? 'begin-turn' : 'close-turn', officer: must(context.queue[0]) };
}

/** A pen-and-paper scene has no debrief to go to, and its NPCs wait to be told what to do. */
function isLeftToGm(state: DepartmentState): boolean {
  const { awaitsGm, queue } = state.round.context;
  return isPenAndPaper(state) && ((awaitsGm && queue.length === 0) || endingOf(must(state.board)) !== null);
}

/** Plays on until the table has to wait for a person. */
export function advance(from: Progress, context: GameContext): Progress {
  let { state } = from;
  const events = [...from.events];
  while (state.stage.value === 'playing' && !state.paused && !isLeftToGm(state)) {
    const call = dueCall(state);
    if (call) {
      const next = run(state, call, context);
      state = next.state;
      events.push(...next.events);
    } else if (isTurnOver(must(state.board))) {
      state = toRound(state, { type: 'end-turn', officer: must(state.round.context.queue[0]) });
    } else break;
  }
  return { state, events };
}
