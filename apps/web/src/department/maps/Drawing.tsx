import { newCrowd, terrainFrom, type Blueprint, type Scale, type Terrain } from '@stakeout/rules/department';
import { memo, useMemo, type ReactNode } from 'react';
import { Scenery } from '../board/Scenery.tsx';
import { CrowdPiece, DoorPiece } from '../board/scenery/pieces.tsx';

export function useTerrain(map: Blueprint, scale: Scale): Terrain {
  // The seed names the streets' clip path, so different streets on one page need different seeds.
  return useMemo(
    () => terrainFrom(map, (map.crossing?.x ?? 0) * 7919 + (map.crossing?.y ?? 0), scale),
    [map, scale],
  );
}

/** A board as it will look in play, in board units. */
export const Drawing = memo(function Drawing({ terrain }: { terrain: Terrain }): ReactNode {
  return (
    <>
      <Scenery terrain={terrain} />
      {terrain.drawn?.crowds.map((at, index) => (
        <CrowdPiece key={index} crowd={newCrowd(`crowd-${index}`, at)} />
      ))}
      {terrain.doors.map((door) => (
        <DoorPiece key={door.id} door={door} state={door.state} />
      ))}
    </>
  );
});

export function Preview({ map, children }: { map: Blueprint; children?: ReactNode }): ReactNode {
  return (
    <svg aria-hidden className="map-preview" viewBox={`0 0 ${map.width} ${map.height}`}>
      <Drawing terrain={useTerrain(map, '15mm')} />
      {children}
    </svg>
  );
}
