import { lookUpOwn, must } from '@stakeout/rules/core';
import { findFigure, type Figure, type FigureId } from '@stakeout/rules/section9';
import type { Section9State } from '../state.ts';
import type { AgentState, Dossier } from './dossiers.ts';

export function dossiersIn({ agents }: Section9State): Dossier[] {
  return Object.values(agents.roster);
}

export function dossierOf({ agents }: Section9State, id: FigureId): Dossier {
  return must(lookUpOwn(agents.roster, id), `dossier ${id}`);
}

/** The agent as they now are, on the map or off it. A recruit is only a build. */
export function bodyOf(state: Section9State, id: FigureId): Figure | undefined {
  return findFigure(state.world, id) ?? dossierOf(state, id).figure ?? undefined;
}

export function withAgents(state: Section9State, changes: Partial<AgentState>): Section9State {
  return { ...state, agents: { ...state.agents, ...changes } };
}

export function withDossier(state: Section9State, id: FigureId, changes: Partial<Dossier>): Section9State {
  const { roster } = state.agents;
  return withAgents(state, { roster: { ...roster, [id]: { ...(roster[id] as Dossier), ...changes } } });
}

export function issuedTo({ agents }: Section9State, id: FigureId): string[] {
  return agents.issued.filter(({ takenBy }) => takenBy === id).map(({ item }) => item);
}

/** R59. Nor is anything handed back under fire. */
export function areRefundsOpen({ agents, world }: Section9State): boolean {
  return agents.refundsOpen && world.round === 0;
}
