import { isAnswer, must, refuse, type Refusal, type Result } from '@stakeout/rules/core';
import {
  allModels,
  deploymentProblem,
  EDGES,
  emptyBoard,
  fieldFor,
  findModel,
  foesInContact,
  inUnits,
  isBackup,
  isHiddenSuspect,
  isStanding,
  leaderOf,
  missionOf,
  modelOf,
  officerOf,
  officers,
  planOrder,
  withdrawalProblem,
  withModel,
} from '@stakeout/rules/department';
import { canStand } from '@stakeout/rules/geometry';
import { amend, revive, type Actor, type GameContext } from '../table/index.ts';
import { applyBriefing, deploymentOrderOf } from './briefing.ts';
import { isBasketCommand, isBriefingCommand, type BriefingCommand } from './briefing/commands.ts';
import { applyCampaign, wrongStep } from './campaign/apply.ts';
import { isCampaignCommand } from './campaign/commands.ts';
import { payForOutfitting } from './campaign/flow.ts';
import type { CommandOf, DepartmentCommand, OrderCommand } from './commands.ts';
import { advance, clearBoard, resume, run, toMission, type Progress } from './flow.ts';
import { GM_ONLY, LEADERS_ONLY, PLAYERS_ONLY, wrongStage, type Outcome, type Request } from './request.ts';
import { roundMachine } from './round-machine.ts';
import type { DepartmentState } from './state.ts';

const CITIES = 2 ** 31 - 1;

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

function notTheirs({ state, actor }: Request, id: string): Refusal | undefined {
  const officer = findModel(must(state.board), id);
  if (officer?.side !== 'police') return refuse('No such officer is on this mission.');
  return actor.mayActFor(leaderOf(id))
    ? undefined
    : refuse(`${officer.name} is not your officer.`, 'not-allowed');
}

function notTheirTurn(request: Request, officer: string): Refusal | undefined {
  const { round, board } = request.state;
  const problem = wrongStage(request.state, { type: 'play' }) ?? notTheirs(request, officer);
  if (problem || revive(roundMachine, round).can({ type: 'order', officer })) return problem;
  return refuse(`It is ${modelOf(must(board), must(round.context.queue[0])).name}’s turn.`, 'not-now');
}

function outfit({ state, actor, context }: Request, command: BriefingCommand): Outcome {
  const applied =
    wrongStage(state, { type: 'outfit' }) ??
    caseProblem(state, command) ??
    applyBriefing(state.briefing, actor, command, context);
  return applied.ok ? { state: { ...state, briefing: applied.briefing }, events: applied.events } : applied;
}

/** An open case settles the mode and the mission itself, and the shops are open only while it outfits. */
function caseProblem(state: DepartmentState, command: BriefingCommand): Refusal | undefined {
  if (!state.briefing.file) return undefined;
  if (command.type === 'choose-mission' || command.type === 'choose-mode' || command.type === 'choose-prime')
    return refuse('A case is open.', 'not-now');
  return isBasketCommand(command) ? wrongStep(state, { type: 'paid' }) : undefined;
}

function startMission({ state, actor, context }: Request): Outcome {
  const problem = actor.leads
    ? (wrongStage(state, { type: 'outfit' }) ??
      (state.briefing.mode === 'campaign' ? wrongStep(state, { type: 'paid' }) : undefined))
    : LEADERS_ONLY;
  const signed = problem ?? deploymentOrderOf(state.briefing, context.control);
  if (!signed.ok) return signed;
  const paid = payForOutfitting(state, context);
  const laidOut = layOut({ ...paid.state, signedOut: signed.order }, 'start-mission', context);
  return { ...laidOut, events: [...paid.events, ...laidOut.events] };
}

function rerollBoard({ state, actor, context }: Request): Outcome {
  const problem = actor.leads ? wrongStage(state, { type: 'reroll-board', team: [] }) : LEADERS_ONLY;
  return problem ?? layOut(state, 'reroll-board', context);
}

function layOut(
  state: DepartmentState,
  type: 'start-mission' | 'reroll-board',
  context: GameContext,
): Progress {
  const [mission, { rules }, signedOut] = [missionOf(state.briefing), state.briefing, must(state.signedOut)];
  const edge = must(EDGES[context.dice('deploy-edge', EDGES.length) - 1]);
  const board = emptyBoard(
    mission,
    rules,
    mission.terrain(context.dice('city', CITIES), rules.options.scale),
    edge,
  );
  const team = signedOut.team.map(({ id }) => id);
  return run({ ...toMission(state, { type, team }), board }, { name: 'set-up', order: signedOut }, context);
}

function deploy(request: Request, { officer, at }: CommandOf<'deploy'>): Outcome {
  const { state, context } = request;
  const problem = wrongStage(state, { type: 'deploy' }) ?? notTheirs(request, officer);
  return (
    problem ??
    deploymentProblem(must(state.board), at, officerOf(must(state.board), officer)) ??
    run(state, { name: 'deploy', officer, at }, context)
  );
}

function setOut({ state, actor }: Request, command: CommandOf<'place-piece' | 'clear-pieces'>): Outcome {
  if (actor.role === 'spectator') return PLAYERS_ONLY;
  const problem = wrongStage(state, { type: 'deploy' });
  if (problem) return problem;
  const before = must(state.board);
  const { pieces } = missionOf(before);
  if (!pieces) return refuse('This mission has nothing to set out.');
  if (command.type === 'clear-pieces')
    return { state: { ...state, board: pieces.clear(before) }, events: [] };
  const placed = pieces.place(before, command.at, command.turn);
  return placed.ok ? { state: { ...state, board: placed.board }, events: [] } : placed;
}

function declassify({ state, actor, context }: Request): Outcome {
  const problem = actor.role === 'gm' ? wrongStage(state, { type: 'declassify' }) : GM_ONLY;
  if (problem) return problem;
  return must(state.board).declassified
    ? refuse('Every secret is out already.')
    : run(state, { name: 'declassify' }, context);
}

function halt(request: Request, { officer }: CommandOf<'halt'>): Outcome {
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

function ready(request: Request, command: CommandOf<'ready'>): Outcome {
  const problem =
    wrongStage(request.state, command) ?? command.officers.map((id) => notTheirs(request, id)).find(Boolean);
  return problem ?? { state: toMission(request.state, command), events: [] };
}

function order({ state, context }: Request, command: OrderCommand): Outcome {
  const plan = planOrder(must(state.board), command);
  return plan.ok ? run(state, { name: 'order', order: command }, context) : plan;
}

/** Asks one standing officer of each other player. */
function withdraw({ state, context }: Request, { officer }: CommandOf<'withdraw'>): Outcome {
  const board = must(state.board);
  const bySeat = new Map(
    officers(board)
      .filter((each) => isStanding(each) && !isBackup(each))
      .map(({ id }) => [context.control[id], id]),
  );
  bySeat.delete(context.control[leaderOf(officer)]);
  bySeat.delete(undefined);
  return (
    withdrawalProblem(board) ??
    run(state, { name: 'withdraw', officer, consult: [...bySeat.values()] }, context)
  );
}

function answer(request: Request, { ticket, option }: CommandOf<'answer'>): Outcome {
  const prompt = request.state.paused?.prompts.find((open) => open.ticket === ticket);
  if (!prompt) return refuse('That question is no longer open.', 'not-now');
  const problem =
    notTheirs(request, prompt.of) ??
    (isAnswer(prompt, option) ? undefined : refuse('That is not one of the answers.'));
  return problem ?? resume(request.state, { key: prompt.key, option }, request.context);
}

function gmEdit({ state, actor, context }: Request, command: CommandOf<'gm-move' | 'gm-hide'>): Outcome {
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

function newMission({ state, actor }: Request): Outcome {
  if (state.briefing.file) return refuse('File the report first.', 'not-now');
  const problem = actor.leads ? wrongStage(state, { type: 'new-mission' }) : LEADERS_ONLY;
  return problem ?? { state: clearBoard(state), events: [] };
}
