import { must, refuse, type Refusal } from '@stakeout/rules/core';
import {
  embody,
  isBoardless,
  isOnStage,
  LARGEST_CAST,
  npcId,
  officers,
  traitsOf,
  type CastMember,
  type Npc,
} from '@stakeout/rules/department';
import { bearing } from '@stakeout/rules/geometry';
import type { CommandOf } from '../commands.ts';
import { run } from '../flow.ts';
import { roomProblem } from '../gm-edits.ts';
import type { Outcome, Request } from '../request.ts';
import type { DepartmentState } from '../state.ts';
import { withSession } from './session.ts';

const NO_SUCH_NPC = refuse('No such NPC is in the cast.');

function findMember({ session }: DepartmentState, id: string): CastMember | undefined {
  return session.cast.find((member) => member.id === id);
}

function sheetProblem({ briefing }: DepartmentState, { profile }: Npc): Refusal | undefined {
  return traitsOf(briefing.rules, profile).length === profile.traits.length
    ? undefined
    : refuse('This table lacks one of those traits.');
}

export function addNpc({ state, context }: Request, { npc }: CommandOf<'add-npc'>): Outcome {
  const { cast } = state.session;
  if (cast.length >= LARGEST_CAST) return refuse(`The cast holds ${LARGEST_CAST} NPCs. Remove one first.`);
  const member = { ...npc, id: npcId(context.newId('npc')), wounds: 0 };
  return sheetProblem(state, npc) ?? { state: withSession(state, { cast: [...cast, member] }), events: [] };
}

export function editNpc({ state, context }: Request, { id, npc }: CommandOf<'edit-npc'>): Outcome {
  const before = findMember(state, id);
  if (!before) return NO_SUCH_NPC;
  const problem = sheetProblem(state, npc);
  if (problem) return problem;
  const member = { ...before, ...npc };
  const edited = withSession(state, {
    cast: state.session.cast.map((each) => (each === before ? member : each)),
  });
  if (!state.board?.models[id]) return { state: edited, events: [] };
  return (before.part === 'backup') === (npc.part === 'backup')
    ? run(edited, { name: 'recast', member }, context)
    : refuse(`${before.name} can change sides only while out of the scene.`);
}

export function removeNpc({ state }: Request, { id }: CommandOf<'remove-npc'>): Outcome {
  const member = findMember(state, id);
  if (!member) return NO_SUCH_NPC;
  if (isOnStage(state.board, id)) return refuse(`Take ${member.name} out of the scene first.`);
  return {
    state: withSession(state, { cast: state.session.cast.filter((each) => each !== member) }),
    events: [],
  };
}

export function bringNpcOn(
  { state, context }: Request,
  { id, at, hidden = false }: CommandOf<'bring-on'>,
): Outcome {
  const [member, { board }] = [findMember(state, id), state];
  if (!member) return NO_SUCH_NPC;
  if (!board) return refuse('The story has not started.', 'not-now');
  if (isOnStage(board, id)) return refuse(`${member.name} is in the scene already.`);
  if (hidden && (isBoardless(board) || member.part === 'backup'))
    return refuse('Only a suspect on a board can come on hidden.');
  const spot = isBoardless(board) ? { x: 0, y: 0 } : at;
  if (!spot) return refuse(`Say where on the board ${member.name} goes.`);
  const model = { ...embody(board, member, spot, bearing(spot, must(officers(board)[0]).at)), hidden };
  return (
    (isBoardless(board) ? undefined : roomProblem(board, model, spot)) ??
    run(state, { name: 'bring-on', model, humanity: member.humanity }, context)
  );
}

export function takeNpcOff({ state, context }: Request, { id }: CommandOf<'take-off'>): Outcome {
  const member = findMember(state, id);
  if (!member) return NO_SUCH_NPC;
  return isOnStage(state.board, id)
    ? run(state, { name: 'take-off', npc: id }, context)
    : refuse(`${member.name} is not in the scene.`);
}
