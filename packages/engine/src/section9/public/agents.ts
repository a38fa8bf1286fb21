import type { AgentBuild, Career, Equipment, Identity } from '@stakeout/rules/section9';
import type { AgentState, Dossier, Standing } from '../agents/dossiers.ts';

export * from '../agents/agent-file.ts';
export type { HouseEntry } from '../agents/commands.ts';
export { addedAt } from '../agents/entries.ts';
export { agentDrafts, LONGEST } from '../agents/schemas.ts';

export type OffMap = Career & Equipment;

export interface RosterEntry
  extends Identity, Pick<Dossier, 'id' | 'missions' | 'advancements' | 'drawn' | 'favorites' | 'proposal'> {
  readonly standing: Standing | 'dead';
  readonly isOnMap: boolean;
  /** The viewer is sent what is private. */
  readonly isOwn: boolean;
  readonly build: AgentBuild | null;
  /** Their sheet, while they are not on the map. A recruit has only a build. */
  readonly offMap: OffMap | null;
}

export interface AgentView extends Omit<AgentState, 'roster'> {
  readonly roster: readonly RosterEntry[];
}
