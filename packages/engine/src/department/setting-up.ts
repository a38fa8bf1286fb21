import { must, refuse, type Refusal } from '@stakeout/rules/core';
import {
  deploymentProblem,
  EDGES,
  emptyBoard,
  fitOnto,
  missionOf,
  officerOf,
  type Board,
} from '@stakeout/rules/department';
import type { GameContext } from '../table/index.ts';
import { applyBriefing, deploymentOrderOf } from './briefing.ts';
import { isBasketCommand, type BriefingCommand } from './briefing/commands.ts';
import { wrongStep } from './campaign/apply.ts';
import { payForOutfitting } from './campaign/flow.ts';
import { followingMode } from './briefing/house-rules.ts';
import type { CommandOf } from './commands.ts';
import { clearBoard, run, toMission } from './flow.ts';
import type { DepartmentState, Progress } from './state.ts';
import { chosenMap } from './maps/atlas.ts';
import { LEADERS_ONLY, PLAYERS_ONLY, wrongStage, type Outcome, type Request } from './request.ts';
import { notTheirs } from './playing.ts';

export const CITIES = 2 ** 31 - 1;

export function outfit({ state, actor, context }: Request, command: BriefingCommand): Outcome {
  const applied =
    wrongStage(state, { type: 'outfit' }) ??
    caseProblem(state, command) ??
    applyBriefing(state.briefing, actor, command, context);
  if (!applied.ok) return applied;
  const briefing = followingMode(applied.briefing);
  return 'ok' in briefing ? briefing : { state: { ...state, briefing }, events: applied.events };
}

/** An open case settles the mode and the mission itself, and the shops are open only while it outfits. */
function caseProblem(state: DepartmentState, command: BriefingCommand): Refusal | undefined {
  if (!state.briefing.file) return undefined;
  if (['choose-mission', 'choose-mode', 'choose-prime', 'choose-guide'].includes(command.type))
    return refuse('A case is open.', 'not-now');
  return isBasketCommand(command) ? wrongStep(state, { type: 'paid' }) : undefined;
}

export function startMission({ state, actor, context }: Request): Outcome {
  const problem = actor.leads
    ? (wrongStage(state, { type: 'outfit' }) ??
      (state.briefing.mode === 'campaign' ? wrongStep(state, { type: 'paid' }) : undefined))
    : LEADERS_ONLY;
  const signed = problem ?? deploymentOrderOf(state.briefing, context.control);
  if (!signed.ok) return signed;
  const paid = payForOutfitting(state, context);
  const laidOut = layOut({ ...paid.state, signedOut: signed.order }, 'start-mission', context);
  return 'ok' in laidOut ? laidOut : { ...laidOut, events: [...paid.events, ...laidOut.events] };
}

export function rerollBoard({ state, actor, context }: Request): Outcome {
  const problem = actor.leads ? wrongStage(state, { type: 'reroll-board', team: [] }) : LEADERS_ONLY;
  return problem ?? layOut(state, 'reroll-board', context);
}

function layOut(
  state: DepartmentState,
  type: 'start-mission' | 'reroll-board',
  context: GameContext,
): Outcome {
  const [mission, { rules }, signedOut] = [missionOf(state.briefing), state.briefing, must(state.signedOut)];
  const edge = must(EDGES[context.dice('deploy-edge', EDGES.length) - 1]);
  const [seed, map] = [context.dice('city', CITIES), chosenMap(state.briefing.atlas)];
  const team = signedOut.team.map(({ id }) => id);
  const setUp = (board: Board): Progress =>
    run({ ...toMission(state, { type, team }), board }, { name: 'set-up', order: signedOut }, context);
  if (!map) return setUp(emptyBoard(mission, rules, mission.terrain(seed, rules.options.scale), edge));
  const fitted = fitOnto(map, mission, rules, { seed, edge }, setUp);
  return fitted.ok ? fitted.value : fitted;
}

export function deploy(request: Request, { officer, at }: CommandOf<'deploy'>): Outcome {
  const { state, context } = request;
  const problem = wrongStage(state, { type: 'deploy' }) ?? notTheirs(request, officer);
  return (
    problem ??
    deploymentProblem(must(state.board), at, officerOf(must(state.board), officer)) ??
    run(state, { name: 'deploy', officer, at }, context)
  );
}

export function setOut(
  { state, actor }: Request,
  command: CommandOf<'place-piece' | 'clear-pieces'>,
): Outcome {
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

export function ready(request: Request, command: CommandOf<'ready'>): Outcome {
  const problem =
    wrongStage(request.state, command) ?? command.officers.map((id) => notTheirs(request, id)).find(Boolean);
  return problem ?? { state: toMission(request.state, command), events: [] };
}

export function newMission({ state, actor }: Request): Outcome {
  if (state.briefing.file) return refuse('File the report first.', 'not-now');
  const problem = actor.leads ? wrongStage(state, { type: 'new-mission' }) : LEADERS_ONLY;
  return problem ?? { state: clearBoard(state), events: [] };
}
