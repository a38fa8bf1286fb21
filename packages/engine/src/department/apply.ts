import type { Result } from '@stakeout/rules/core';
import { inUnits } from '@stakeout/rules/department';
import type { Actor, GameContext } from '../table/index.ts';
import { isBriefingCommand } from './briefing/commands.ts';
import { applyCampaign } from './campaign/apply.ts';
import { isCampaignCommand } from './campaign/commands.ts';
import type { DepartmentCommand } from './commands.ts';
import { advance, run } from './flow.ts';
import type { DepartmentState, Progress } from './state.ts';
import { isMapCommand, type MapCommand } from './maps/commands.ts';
import { applyMap } from './maps/table.ts';
import { GM_ONLY, type Outcome, type Request } from './request.ts';
import { deploy, newMission, outfit, ready, rerollBoard, setOut, startMission } from './setting-up.ts';
import { answer, halt, notTheirTurn, order, waiting, withdraw } from './playing.ts';
import { declassify, gmEdit, gmOverride } from './gm-edits.ts';
import { applySession, intercept } from './rpg/apply.ts';
import { isSessionCommand, type SessionCommand } from './rpg/commands.ts';
import { keepSession } from './rpg/upkeep.ts';
import { standInProblem } from './teams.ts';

export function apply(
  state: DepartmentState,
  actor: Actor,
  command: DepartmentCommand,
  context: GameContext,
): Result<Progress> {
  const outcome = route({ state, actor, context }, command);
  return 'ok' in outcome
    ? { ...outcome, reason: inUnits(state.briefing.rules, outcome.reason) }
    : { ok: true, ...keepSession(state, advance(outcome, context), context) };
}

/** While a prompt is open, the only other thing that can be done is to call off a journey. */
function route(request: Request, command: DepartmentCommand): Outcome {
  const barred = standInProblem(request, command);
  if (barred) return barred;
  if (command.type === 'answer') return answer(request, command);
  if (command.type === 'halt') return halt(request, command);
  if (command.type === 'hold-secrets')
    return request.actor.role === 'gm'
      ? { state: { ...request.state, holdsSecrets: command.hold }, events: [] }
      : GM_ONLY;
  if (isMapCommand(command)) return applyMap(request, command);
  if (isSessionCommand(command)) return applySession(request, command);
  return waiting(request.state) ?? intercept(request, command) ?? dispatch(request, command);
}

function dispatch(
  request: Request,
  command: Exclude<
    DepartmentCommand,
    SessionCommand | MapCommand | { type: 'answer' | 'halt' | 'hold-secrets' }
  >,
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
    case 'gm-override':
      return gmOverride(request, command);
    case 'new-mission':
      return newMission(request);
    default:
      return notTheirTurn(request, command.officer) ?? order(request, command);
  }
}
