import {
  READY_MADE_AGENTS,
  STARTING_REQUISITION,
  type Advancement,
  type AgentBuild,
  type Figure,
  type FigureId,
  type Loadout,
} from '@stakeout/rules/section9';
import type { SeatId } from '../../table/index.ts';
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
