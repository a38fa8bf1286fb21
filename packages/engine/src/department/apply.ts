import { must, refuse, type Refusal, type Result } from '@stakeout/rules/core';
import { inUnits, modelOf } from '@stakeout/rules/department';
import type { Actor, GameContext } from '../table/index.ts';
import { isBriefingCommand } from './briefing/commands.ts';
import { applyCampaign } from './campaign/apply.ts';
import { isCampaignCommand } from './campaign/commands.ts';
import type { DepartmentCommand } from './commands.ts';
import { advance, run, type Progress } from './flow.ts';
import { GM_ONLY, type Outcome, type Request } from './request.ts';
import type { DepartmentState } from './state.ts';
import { deploy, newMission, outfit, ready, rerollBoard, setOut, startMission } from './setting-up.ts';
import { answer, halt, notTheirTurn, order, withdraw } from './playing.ts';
import { declassify, gmEdit } from './gm-edits.ts';

export function apply(
  state: DepartmentState,
  actor: Actor,
  command: DepartmentCommand,
  context: GameContext,
): Result<Progress> {
  const outcome = route({ state, actor, context }, command);
  return 'ok' in outcome
    ? { ...outcome, reason: inUnits(state.briefing.rules, outcome.reason) }
    : { ok: true, ...advance(outcome, context) };
}

/** While a prompt is open, the only other thing that can be done is to call off a journey. */
function route(request: Request, command: DepartmentCommand): Outcome {
  if (command.type === 'answer') return answer(request, command);
  if (command.type === 'halt') return halt(request, command);
  if (command.type === 'hold-secrets')
    return request.actor.role === 'gm'
      ? { state: { ...request.state, holdsSecrets: command.hold }, events: [] }
      : GM_ONLY;
  return waiting(request.state) ?? dispatch(request, command);
}

function waiting({ paused, board }: DepartmentState): Refusal | undefined {
  const names = paused && [...new Set(paused.prompts.map(({ of }) => modelOf(must(board), of).name))];
  return names ? refuse(`Waiting for ${names.join(' and ')} to answer.`, 'not-now') : undefined;
}

function dispatch(
  request: Request,
  command: Exclude<DepartmentCommand, { type: 'answer' | 'halt' | 'hold-secrets' }>,
): Outcome {
  if (isBriefingCommand(command)) return outfit(request, command);
  if (isCampaignCommand(command)) return applyCampaign(request, command);
  switch (command.type) {
    case 'start-mission':
      return startMission(request);
    case 'reroll-board':
      return rerollBoard(request);
    case 'deploy':
      return deploy(request, command);
    case 'place-piece':
    case 'clear-pieces':
      return setOut(request, command);
    case 'declassify':
      return declassify(request);
    case 'ready':
      return ready(request, command);
    case 'end-turn':
      return (
        notTheirTurn(request, command.officer) ?? run(request.state, { name: 'end-turn' }, request.context)
      );
    case 'withdraw':
      return notTheirTurn(request, command.officer) ?? withdraw(request, command);
    case 'gm-move':
    case 'gm-hide':
      return gmEdit(request, command);
    case 'new-mission':
      return newMission(request);
    default:
      return notTheirTurn(request, command.officer) ?? order(request, command);
  }
}
