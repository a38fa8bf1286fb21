import { lookUpOwn, must } from '@stakeout/rules/core';
import {
  findFigure,
  READY_MADE_AGENTS,
  STARTING_REQUISITION,
  type Advancement,
  type AgentBuild,
  type Figure,
  type FigureId,
  type Loadout,
} from '@stakeout/rules/section9';
import type { SeatId } from '../../table/index.ts';
import type { Section9State } from '../state.ts';
import type { Service } from './schemas.ts';

/** A `recruit` has never played, and can still be rebuilt. A `transfer` has played only at another table. */
export type Standing = 'recruit' | 'transfer' | 'serving' | 'retired';

export interface Dossier extends Omit<Service, 'career'> {
  readonly id: FigureId;
  /** Its load-out is the one that they last used, and draw again for the next mission. */
  readonly build: AgentBuild;
  readonly standing: Standing;
  /** Who last built it, or nobody for a ready-made agent. */
  readonly author: SeatId | null;
  /** The agent as they left the map. While they are on it, the world has them. */
  readonly figure: Figure | null;
  /** All that this mission's Requisition has paid for, whether or not it is used up. */
  readonly drawn: Loadout;
  /** An advancement that waits for the GM's say. */
  readonly proposal: Advancement | null;
}

interface Issued {
  readonly item: string;
  readonly takenBy: FigureId | null;
}

export interface AgentState {
  readonly roster: Readonly<Record<FigureId, Dossier>>;
  readonly requisition: number;
  readonly refundsOpen: boolean;
  readonly issued: readonly Issued[];
}

export function newDossier(id: FigureId, build: AgentBuild, author: SeatId | null): Dossier {
  const unproven = { missions: 0, advancements: 0, favorites: [], drawn: [], proposal: null };
  return { id, build, author, standing: 'recruit', figure: null, ...unproven };
}

export function startAgent(): AgentState {
  const dossiers = READY_MADE_AGENTS.map(({ id, ...build }) => [id, newDossier(id, build, null)] as const);
  return {
    roster: Object.fromEntries(dossiers),
    requisition: STARTING_REQUISITION,
    refundsOpen: true,
    issued: [],
  };
}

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
