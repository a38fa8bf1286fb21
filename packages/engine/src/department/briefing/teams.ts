import { lookUpOwn, must, refuse, sum, type Refusal } from '@stakeout/rules/core';
import {
  lineUpsOf,
  MATCH_ID,
  MISSIONS,
  pointsProblem,
  READY_MADE_BUILDS,
  sidesOf,
  spendingOf,
  TEAMS,
  type Entries,
  type LineUp,
} from '@stakeout/rules/department';
import type { Actor, GameContext } from '../../table/index.ts';
import { LEADERS_ONLY } from '../request.ts';
import type { BasketCommand, BriefingCommand } from './commands.ts';
import type { Mode } from './limits.ts';
import { changeBasket } from './shopping.ts';
import { outfittingOf, type BriefingState } from './state.ts';

export function entriesOf(briefing: BriefingState, control: GameContext['control']): Entries {
  const { roster, rules, terms } = briefing;
  return {
    outfitting: outfittingOf(briefing, control),
    terms,
    control,
    costOf({ id }) {
      const build = roster.find((built) => built.id === id)?.build ?? must(lookUpOwn(READY_MADE_BUILDS, id));
      return sum(Object.values(spendingOf(build, rules)));
    },
  };
}

/** A match is a mission of its own, which no other way to play offers. */
export function missionIn(mode: Mode, chosen: string): string {
  if (mode === 'competitive') return MATCH_ID;
  return chosen === MATCH_ID ? must(MISSIONS[0]).id : chosen;
}

export function joinTeam(
  briefing: BriefingState,
  actor: Actor,
  { seat, team }: Extract<BriefingCommand, { type: 'join-team' }>,
  { control }: GameContext,
): BriefingState | Refusal {
  if (seat !== actor.seat && !actor.leads) return LEADERS_ONLY;
  const isPlayer = seat === actor.seat ? actor.role === 'player' : Object.values(control).includes(seat);
  if (!isPlayer) return refuse('Only a player can be on a team.');
  const { terms } = briefing;
  // Everyone else stays where they were put.
  return { ...briefing, terms: { ...terms, sides: { ...sidesOf({ terms, control }), [seat]: team } } };
}

/** A team shops for itself, and within its points. One that is over them can still put things back. */
export function outfitTeam(
  briefing: BriefingState,
  actor: Actor,
  command: BasketCommand,
  { control, dice }: GameContext,
): BriefingState | Refusal {
  if (!('officer' in command)) return refuse('A match has no warrants and no backup.');
  const lineUpIn = (state: BriefingState): LineUp | undefined =>
    lineUpsOf(entriesOf(state, control)).find(({ entrants }) =>
      entrants.some(({ officer }) => officer.id === command.officer),
    );
  const before = lineUpIn(briefing);
  if (!before) return refuse('That officer is not on a team.');
  if (actor.role !== 'gm' && before.entrants.every(({ seat }) => seat !== actor.seat))
    return refuse(`Only ${TEAMS[before.team]} outfits its officers.`, 'not-allowed');
  const change = changeBasket(before.outfitting, command, dice);
  if ('ok' in change) return change;
  const bought = { ...briefing, basket: { ...briefing.basket, ...change } };
  const after = must(lineUpIn(bought));
  return (after.points > before.points ? pointsProblem(after, briefing.terms) : undefined) ?? bought;
}
