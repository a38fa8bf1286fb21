import { lookUpOwn, must } from '../../core/index.ts';
import type { Board } from '../board.ts';
import type { ModelId } from '../cast/models.ts';
import type { Edge } from '../ground/terrain.ts';

export const TEAMS = { blue: 'Blue', red: 'Red', green: 'Green', yellow: 'Yellow' } as const;
export type TeamId = keyof typeof TEAMS;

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

/** The first two teams face each other. */
const EDGES_IN_ORDER: readonly Edge[] = ['west', 'east', 'north', 'south'];

/** The board with that team's own edge to deploy from. Outside a match it is unchanged. */
export function fromEdgeOf(board: Board, team: TeamId | undefined): Board {
  return board.match && team
    ? { ...board, deployEdge: must(EDGES_IN_ORDER[board.match.teams.indexOf(team)], 'edge') }
    : board;
}

export function membersOf({ roster }: Match, team: TeamId): ModelId[] {
  return Object.keys(roster).filter((id) => roster[id]?.team === team);
}

/** The team of whoever runs these officers. Someone with officers of two teams would belong to neither. */
export function teamRunning({ roster }: Match, characters: readonly string[]): TeamId | undefined {
  const [team, ...others] = new Set(characters.flatMap((id) => lookUpOwn(roster, id)?.team ?? []));
  return others.length === 0 ? team : undefined;
}
