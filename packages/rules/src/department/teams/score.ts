import { must, sum } from '../../core/index.ts';
import { officerOf, type Board } from '../board.ts';
import { isStanding, TEAMS, type ModelId, type TeamId } from '../cast/models.ts';
import { MATCH_ROUNDS, membersOf, type Match } from './match.ts';

export interface Standing {
  readonly team: TeamId;
  readonly officers: number;
  readonly standing: number;
  /** The points of the rivals that it has put out of action. */
  readonly score: number;
}

/** Between two teams every loss is the other's gain. Among more, it takes the last hit. */
export function scorerOf({ teams, roster, hitBy }: Match, id: ModelId): TeamId | undefined {
  return teams.length === 2 ? teams.find((team) => team !== roster[id]?.team) : hitBy[id];
}

/** Nobody goes down while hidden, so every viewer's board gives the same answer. */
export function standingsOf(board: Board): Standing[] {
  const match = must(board.match, 'match');
  const down = Object.entries(match.roster).filter(([id]) => !isStanding(officerOf(board, id)));
  return match.teams.map((team) => {
    const members = membersOf(match, team);
    return {
      team,
      officers: members.length,
      standing: members.filter((id) => isStanding(officerOf(board, id))).length,
      score: sum(down.filter(([id]) => scorerOf(match, id) === team).map(([, { points }]) => points)),
    };
  });
}

export function teamsStanding(board: Board): Standing[] {
  return standingsOf(board).filter(({ standing }) => standing > 0);
}

export interface MatchResult {
  /** Absent for a draw. */
  readonly winner?: TeamId;
  readonly title: string;
  readonly reason: string;
}

/** the last team standing, or else the best score among those that still stand. */
export function resultOf(board: Board): MatchResult {
  const left = teamsStanding(board);
  const best = Math.max(...left.map(({ score }) => score));
  const [leader, tied] = left.filter(({ score }) => score === best);
  if (!leader) return { title: 'A draw', reason: 'Nobody is left standing.' };
  if (tied) return { title: 'A draw', reason: `Level on ${best} points after ${MATCH_ROUNDS} rounds.` };
  return {
    winner: leader.team,
    title: `${TEAMS[leader.team]} wins`,
    reason:
      left.length === 1
        ? `${TEAMS[leader.team]} is the last team standing.`
        : `${TEAMS[leader.team]} put the most points out of action in ${MATCH_ROUNDS} rounds.`,
  };
}
