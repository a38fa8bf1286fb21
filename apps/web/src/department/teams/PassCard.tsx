import { TEAMS, type Officer, type TeamId } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { useCrew } from '../mission.ts';

/** For a host who stands in for another team. */
export function PassCard({ officer, team }: { officer: Officer; team: TeamId }): ReactNode {
  const { command } = useCrew();
  return (
    <Card
      title={`${officer.name}’s turn`}
      detail={`Only its own players or the GM can play for ${TEAMS[team]}, since that shows its secrets.`}
      asking
    >
      <Confirm onConfirm={() => command({ type: 'end-turn', officer: officer.id })}>Pass the turn</Confirm>
    </Card>
  );
}
