import { teamRunning, TEAMS, type Board, type TeamId } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { useTable } from '../../shell/table/table.ts';

/** The classes that colour something as that team's. */
export function tintOf(team: TeamId): string {
  return `team-tint team-${team}`;
}

export function TeamMark({ team }: { team: TeamId }): ReactNode {
  return (
    <span aria-hidden className={`team-mark team-${team}`}>
      {TEAMS[team].charAt(0)}
    </span>
  );
}

export function useMyTeam(board: Board | undefined): TeamId | undefined {
  const match = board?.match;
  const { me, snapshot } = useTable();
  const { control } = snapshot.table;
  return (
    match &&
    teamRunning(
      match,
      Object.keys(control).filter((id) => control[id] === me.id),
    )
  );
}
