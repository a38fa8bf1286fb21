import { must, refuse, type Addressed, type Refusal, type Result } from '@stakeout/rules/core';
import {
  BY_THE_BOOK,
  EMPTY_BASKET,
  MISSIONS,
  signOut,
  signOutTeams,
  USUAL_TERMS,
  type DepartmentEvent,
  type DeploymentOrder,
} from '@stakeout/rules/department';
import type { Actor, GameContext } from '../table/index.ts';
import { isHouseRuleCommand, type BriefingCommand } from './briefing/commands.ts';
import { editHouseRules } from './briefing/house-rules.ts';
import { removeOfficer, saveOfficer } from './briefing/roster.ts';
import { shop } from './briefing/shopping.ts';
import { outfittingOf, type BriefingState } from './briefing/state.ts';
import { entriesOf, joinTeam, missionIn, outfitTeam } from './briefing/teams.ts';
import { EMPTY_ATLAS } from './maps/atlas.ts';
import { LEADERS_ONLY, PLAYERS_ONLY } from './request.ts';

export {
  briefingCommands,
  isBriefingCommand,
  type BriefingCommand,
  type HouseTrait,
  type Stat,
} from './briefing/commands.ts';
export { HOUSE_LIMITS, type Mode } from './briefing/limits.ts';
export { hasRoom, hasServed } from './briefing/roster.ts';
export { boundsOf, statOf } from './briefing/house-rules.ts';
export { caseworkOf, outfittingOf, recordsOf, type BriefingState } from './briefing/state.ts';

export { entriesOf } from './briefing/teams.ts';

type Applied = Result<{ briefing: BriefingState; events: Addressed<DepartmentEvent>[] }>;

export function startBriefing({
  mode = 'mission',
  mission = must(MISSIONS[0]).id,
  prime = 'nick',
  guided,
}: {
  readonly [Key in 'mode' | 'mission' | 'prime' | 'guided']?: BriefingState[Key] | undefined;
}): BriefingState {
  const briefing: BriefingState = {
    mode,
    mission: missionIn(mode, mission),
    prime,
    rules: BY_THE_BOOK,
    roster: [],
    basket: EMPTY_BASKET,
    terms: USUAL_TERMS,
    file: null,
    atlas: EMPTY_ATLAS,
  };
  return guided ? withGuide(briefing) : briefing;
}

/** The guide teaches with the book's first mission. */
function withGuide(briefing: BriefingState): BriefingState {
  return { ...chooseMission(briefing, must(MISSIONS[0]).id), mode: 'mission', guided: true };
}

function withoutGuide(briefing: BriefingState): BriefingState {
  const { guided, ...rest } = briefing;
  return guided ? rest : briefing;
}

export function applyBriefing(
  briefing: BriefingState,
  actor: Actor,
  command: BriefingCommand,
  context: GameContext,
): Applied {
  const isMatch = briefing.mode === 'competitive';
  if (command.type === 'choose-mission' && isMatch) return refuse('Rival teams play no mission.', 'not-now');
  if (command.type === 'choose-mission')
    return actor.leads ? quietly(chooseMission(briefing, command.mission)) : LEADERS_ONLY;
  if (command.type === 'choose-mode')
    return actor.leads
      ? quietly({ ...chooseMission(briefing, missionIn(command.mode, briefing.mission)), mode: command.mode })
      : LEADERS_ONLY;
  if (command.type === 'choose-guide') return actor.leads ? quietly(withGuide(briefing)) : LEADERS_ONLY;
  if (command.type === 'set-terms') {
    const { type: _, ...agreed } = command;
    return actor.leads ? quietly({ ...briefing, terms: { ...briefing.terms, ...agreed } }) : LEADERS_ONLY;
  }
  if (command.type === 'join-team') return quietly(joinTeam(briefing, actor, command, context));
  if (command.type === 'choose-prime')
    return actor.leads ? quietly({ ...briefing, prime: command.prime }) : LEADERS_ONLY;
  if (isHouseRuleCommand(command))
    return actor.leads ? quietly(editHouseRules(briefing, command)) : LEADERS_ONLY;
  if (actor.role === 'spectator') return PLAYERS_ONLY;
  if (command.type === 'save-officer') return quietly(saveOfficer(briefing, actor, command, context));
  if (command.type === 'remove-officer') return quietly(removeOfficer(briefing, actor, command.id, context));
  if (isMatch) return quietly(outfitTeam(briefing, actor, command, context));
  const bought = shop(outfittingOf(briefing, context.control), command, context.dice);
  if (!bought.ok) return bought;
  return {
    ok: true,
    briefing: { ...briefing, basket: bought.basket },
    events: bought.events.map((event) => ({ audience: 'everyone', event })),
  };
}

function quietly(outcome: BriefingState | Refusal): Applied {
  return 'ok' in outcome ? outcome : { ok: true, briefing: outcome, events: [] };
}

/** A warrant is written for one mission, and so is the guide. */
export function chooseMission(before: BriefingState, mission: string): BriefingState {
  const briefing = withoutGuide(before);
  return mission === briefing.mission
    ? briefing
    : { ...briefing, mission, basket: { ...briefing.basket, warrants: [] } };
}

export function deploymentOrderOf(
  briefing: BriefingState,
  control: GameContext['control'],
): Result<{ order: DeploymentOrder }> {
  return briefing.mode === 'competitive'
    ? signOutTeams(entriesOf(briefing, control))
    : signOut(outfittingOf(briefing, control));
}

/** Purchases last one mission. A Buddy Cop's partner is for good, and rival teams keep their gear for a rematch. */
export function afterMission(briefing: BriefingState): BriefingState {
  if (briefing.mode === 'competitive') return briefing;
  return { ...withoutGuide(briefing), basket: { ...EMPTY_BASKET, partners: briefing.basket.partners } };
}
