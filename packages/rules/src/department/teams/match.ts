import { lookUpOwn } from '../../core/index.ts';
import type { ModelId, TeamId } from '../cast/models.ts';

export const MATCH_ID = 'rival-teams';
export const MATCH_ROUNDS = 8;

/** Introduction, and Character Creation: rival teams of officers. All of it is public. */
export interface Match {
  readonly teams: readonly TeamId[];
  /** Each officer's team, and what they and their gear cost it. */
  readonly roster: Readonly<Record<ModelId, { readonly team: TeamId; readonly points: number }>>;
  /** The team that each seat has played for, and so the only one that it ever may. */
  readonly sworn: Readonly<Record<string, TeamId>>;
  /** The last rival team to land a hit on each officer. */
  readonly hitBy: Readonly<Record<ModelId, TeamId>>;
  readonly outOfTime: boolean;
}

export function membersOf({ roster }: Match, team: TeamId): ModelId[] {
  return Object.keys(roster).filter((id) => roster[id]?.team === team);
}

/** The team of whoever runs these officers. Someone with officers of two teams would belong to neither. */
export function teamRunning({ roster }: Match, characters: readonly string[]): TeamId | undefined {
  const [team, ...others] = new Set(characters.flatMap((id) => lookUpOwn(roster, id)?.team ?? []));
  return others.length === 0 ? team : undefined;
}
