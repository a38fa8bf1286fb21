import { refuse } from '@stakeout/rules/core';
import { clockAt, findFigure } from '@stakeout/rules/section9';
import { findPlan } from '../prep/plans.ts';
import { GM_ONLY, type Request, type Step } from '../request.ts';
import { applyToBoard } from './board.ts';
import { passTime, setClock } from './clock.ts';
import { giveClue, improviseClue, passClue, shareClue, takeBackClue } from './clues.ts';
import {
  isByAgent,
  isForAnyTime,
  isOnBoard,
  type AgentsCommand,
  type AnyTimeCommand,
  type GmCommand,
  type MissionCommand,
} from './commands.ts';
import { blankPlan } from './copy.ts';
import { lookInward, takeRest } from './downtime.ts';
import { callOffVisit, endVisit, improviseLead, revealLead, speakAs, takeBackLead, visit } from './leads.ts';
import {
  abandonMission,
  enter,
  fileMission,
  inScene,
  instigate,
  openScene,
  phaseProblem,
  regroup,
  rewardTeam,
} from './phases.ts';
import { allows } from './state.ts';

export { countRounds, later } from './clock.ts';
export { enter } from './phases.ts';
export { beginGame } from './opening.ts';
export { startMission } from './progress.ts';
export { viewMission } from './view.ts';

export function applyMission(request: Request, command: MissionCommand): Step {
  const { state, actor } = request;
  const gmOnly = actor.role === 'gm' ? undefined : GM_ONLY;
  if (state.flow.value === 'lobby') return refuse('The GM has not begun the game.', 'not-now');
  if (isForAnyTime(command)) return gmOnly ?? atAnyTime(request, command);
  if (!state.missions.current) return refuse('No mission is under way.', 'not-now');
  if (isByAgent(command)) return byAgent(request, command);
  if (!isOnBoard(command)) return gmOnly ?? byGm(request, command);
  return actor.role === 'spectator'
    ? refuse('Take a seat to use the board.', 'not-allowed')
    : applyToBoard(request, command);
}

function atAnyTime({ state, context }: Request, command: AnyTimeCommand): Step {
  if (command.type === 'set-clock') return setClock(state, context, clockAt(command));
  if (command.type === 'pass-time') return inScene(state) ?? passTime(state, context, command.minutes);
  if (!allows(state, 'start')) return refuse('A mission is under way. Finish it first.', 'not-now');
  const plan =
    command.type === 'start-mission'
      ? findPlan(state, command.plan)
      : blankPlan(command.title, command.briefing);
  return plan ? (inScene(state) ?? instigate(state, context, plan)) : refuse('No such mission is prepared.');
}

function byGm(request: Request, command: GmCommand): Step {
  const { state, context } = request;
  switch (command.type) {
    case 'set-phase':
      return inScene(state) ?? phaseProblem(state, command.phase) ?? enter(state, context, command.phase);
    case 'open-scene':
      return openScene(request, command.scene);
    case 'regroup':
      return inScene(state) ?? regroup(state, context);
    case 'reveal-lead':
      return revealLead(request, command.lead);
    case 'take-back-lead':
      return takeBackLead(request, command.lead);
    case 'take-back-clue':
      return takeBackClue(request, command);
    case 'improvise-lead':
      return improviseLead(request, command);
    case 'give-clue':
      return giveClue(request, command);
    case 'improvise-clue':
      return improviseClue(request, command);
    case 'end-visit':
      return endVisit(request, command.lead);
    case 'speak-as':
      return speakAs(request, command);
    case 'take-rest':
      return takeRest(request, command);
    case 'reward-team':
      return rewardTeam(request, command);
    case 'abandon-mission':
      return abandonMission(request);
    case 'file-mission':
      return fileMission(request, command.epilogue);
  }
}

function byAgent(request: Request, command: AgentsCommand): Step {
  const { actor, known } = request;
  const agent = findFigure(known, command.agent);
  if (agent?.kind !== 'agent') return refuse('No such agent is with the team.');
  if (actor.role !== 'gm' && !actor.characters.includes(agent.id))
    return refuse(`${agent.name} is not yours to play.`, 'not-allowed');
  switch (command.type) {
    case 'visit':
      return visit(request, agent, command);
    case 'call-off-visit':
      return callOffVisit(request, agent);
    case 'pass-clue':
      return passClue(request, agent, command);
    case 'share-clue':
      return shareClue(request, agent, command.clue);
    case 'meditate':
    case 'reflect':
      return lookInward(request, agent, command);
  }
}
