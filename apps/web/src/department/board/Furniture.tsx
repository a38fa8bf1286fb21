import { doorState, roomsOf, type Board } from '@stakeout/rules/department';
import { centreOf } from '@stakeout/rules/geometry';
import { memo, type ReactNode } from 'react';
import type { FinaleLook } from '../finales/look.ts';
import { ChipPiece, CrowdPiece, DoorPiece, SitePiece } from './scenery/pieces.tsx';

/** What changes on a board without being a model. It is drawn with the scenery, under every overlay. */
export const Furniture = memo(function Furniture({
  board,
  Pieces,
}: { board: Board } & Pick<FinaleLook, 'Pieces'>): ReactNode {
  const { crowds, sites, terrain, chips, secrets } = board;
  return (
    <>
      {crowds.map((crowd) => (
        <CrowdPiece key={crowd.id} crowd={crowd} />
      ))}
      {sites.map((site) => (
        <SitePiece key={site.id} site={site} />
      ))}
      {terrain.doors.map((door) => (
        <DoorPiece key={door.id} door={door} state={doorState(board, door)} />
      ))}
      {roomsOf(terrain, 'floor')
        .filter(({ id }) => !chips[id] && board.mission === 'bust-the-lab')
        .map((floor) => (
          <ChipPiece key={floor.id} at={centreOf(floor)} face={secrets.chips[floor.id]} />
        ))}
      {Pieces && <Pieces board={board} />}
    </>
  );
});
