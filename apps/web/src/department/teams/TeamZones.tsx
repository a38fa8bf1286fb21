import { deploymentZones, fromEdgeOf, type Board } from '@stakeout/rules/department';
import type { ReactNode } from 'react';

export function TeamZones({ board }: { board: Board }): ReactNode {
  return board.match?.teams.flatMap((team) =>
    deploymentZones(fromEdgeOf(board, team)).map((zone) => (
      <rect key={team} {...zone} className={`team-zone team-${team}`} />
    )),
  );
}
