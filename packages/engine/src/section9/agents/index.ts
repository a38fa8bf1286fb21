import { lookUpOwn, refuse } from '@stakeout/rules/core';
import { isDead } from '@stakeout/rules/section9';
import { GM_ONLY, type Request, type Step } from '../request.ts';
import { quietly } from './calls.ts';
import type { AgentCommand } from './commands.ts';
import type { Dossier } from './dossiers.ts';
import { advance, operate, ruleOnAdvancement } from './growth.ts';
import { keepHouse, removeEntry, rename, reprice, saveEntry } from './house.ts';
import {
  issueGear,
  requisition,
  returnIssued,
  saveLoadout,
  takeIssued,
  withdrawGear,
} from './requisition.ts';
import { describe, dismiss, enlist, field, leave, rebuild } from './roster.ts';
import { bodyOf, withAgents, withDossier } from './state.ts';
import { isAuthor } from './view.ts';

export { startAgent } from './dossiers.ts';
export { stillToAdvance } from './growth.ts';
export { closeMission, lockRefunds, openRequisition } from './requisition.ts';
export { fieldTeam, keepDeparted, pickedAgents } from './roster.ts';
export { viewAgent } from './view.ts';

type AboutAgent = Exclude<Extract<AgentCommand, { agent: string }>, { type: 'enlist-agent' }>;
type AboutTable = Exclude<AgentCommand, { agent: string }>;

export function applyAgent(request: Request, command: AgentCommand): Step {
  const { state, actor, context } = request;
  const isGm = actor.role === 'gm';
  if (command.type === 'enlist-agent') return enlist(request, command);
  if (!('agent' in command)) return isGm ? aboutTable(request, command) : GM_ONLY;
  const dossier = lookUpOwn(state.agents.roster, command.agent);
  if (!dossier) return refuse('No such agent is on the roster.');
  const isUnclaimed = !Object.hasOwn(context.control, dossier.id) && command.type !== 'field-agent';
  return isGm || actor.characters.includes(dossier.id) || (isUnclaimed && isAuthor(actor, dossier))
    ? aboutAgent(request, dossier, command)
    : refuse(`${dossier.build.name} is not yours.`, 'not-allowed');
}

function aboutAgent(request: Request, dossier: Dossier, command: AboutAgent): Step {
  const { state, actor } = request;
  const gmOnly = actor.role === 'gm' ? undefined : GM_ONLY;
  const body = bodyOf(state, dossier.id);
  const serving = (then: (agent: NonNullable<typeof body>) => Step): Step =>
    dossier.standing === 'serving' && body && !isDead(body)
      ? then(body)
      : refuse(`${dossier.build.name} is not serving.`, 'not-now');
  switch (command.type) {
    case 'rebuild-agent':
      return rebuild(request, command);
    case 'describe-agent':
      return describe(request, command);
    case 'dismiss-agent':
      return dismiss(request, dossier);
    case 'field-agent':
      return field(request, dossier);
    case 'bench-agent':
    case 'retire-agent':
      return leave(request, dossier, command.type === 'retire-agent');
    case 'requisition':
      return serving((agent) => requisition(request, agent, command.loadout));
    case 'save-loadout':
      return saveLoadout(request, command);
    case 'take-issued':
      return serving((agent) => takeIssued(request, agent, command.item));
    case 'return-issued':
      return serving((agent) => returnIssued(request, agent, command.item));
    case 'set-advancements':
      return (
        gmOnly ??
        serving(({ id }) => quietly(withDossier(state, id, { advancements: command.count, proposal: null })))
      );
    case 'advance':
      return serving((agent) => advance(request, agent, command.advancement));
    case 'rule-on-advancement':
      return gmOnly ?? serving((agent) => ruleOnAdvancement(request, agent, command.allowed));
    case 'implant':
      return operate(request, command);
  }
}

function aboutTable(request: Request, command: AboutTable): Step {
  const { state } = request;
  switch (command.type) {
    case 'issue-gear':
      return issueGear(request, command.item);
    case 'withdraw-gear':
      return withdrawGear(request, command.item);
    case 'set-requisition':
      return quietly(withAgents(state, { requisition: command.score }));
    case 'set-refunds':
      return quietly(withAgents(state, { refundsOpen: command.open }));
    case 'set-options':
      return keepHouse(request, {
        options: Object.assign({ ...state.world.house.options }, command.options),
      });
    case 'set-starting-whispers':
      return keepHouse(request, { startingWhispers: command.count });
    case 'rename-entry':
      return rename(request, command);
    case 'reprice-entry':
      return reprice(request, command);
    case 'save-entry':
      return saveEntry(request, command);
    case 'remove-entry':
      return removeEntry(request, command.id);
  }
}
