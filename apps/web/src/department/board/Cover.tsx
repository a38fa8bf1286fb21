import { must } from '@stakeout/rules/core';
import {
  BY_THE_BOOK,
  emptyBoard,
  fieldFor,
  generateCity,
  middleOf,
  MISSIONS,
  newCrowd,
  newOfficer,
  newSuspect,
  READY_MADE_OFFICERS,
  type Officer,
} from '@stakeout/rules/department';
import { CM, nearestRoom, reachableArea, type Point } from '@stakeout/rules/geometry';
import { memo, type ReactNode } from 'react';
import { pathData } from '../../board/camera.ts';
import { Sightline } from './Overlays.tsx';
import { Scenery } from './Scenery.tsx';
import { CrowdPiece } from './scenery/pieces.tsx';
import { LastSeenMarker, Token } from './Token.tsx';

const SEED = 11;

/** A staged moment on a generated board, for the home page. */
export const Cover = memo(function Cover(): ReactNode {
  const terrain = generateCity(SEED, '15mm');
  const board = emptyBoard(must(MISSIONS[0]), BY_THE_BOOK, terrain, 'west');
  const [field, middle] = [fieldFor(board), middleOf(terrain)];
  const officer = (index: number, at: Point, facing: number): Officer =>
    newOfficer(board, { ...must(READY_MADE_OFFICERS[index]), weapons: [], gear: [] }, index, at, facing);
  const spot = (eastCm: number, southCm: number): Point =>
    must(nearestRoom(field, { x: middle.x + eastCm * CM, y: middle.y + southCm * CM }));
  const [lead, partner, gunman] = [spot(-10, 1), spot(-17, -1), spot(5, -2)];
  return (
    <svg
      aria-hidden
      viewBox={`0 ${middle.y - 9 * CM} ${terrain.width} ${18 * CM}`}
      preserveAspectRatio="xMidYMid slice"
    >
      <Scenery terrain={terrain} />
      <CrowdPiece crowd={newCrowd('east', spot(8, 5.5))} />
      <CrowdPiece crowd={newCrowd('west', spot(-7, -6))} />
      <path
        className="reach"
        d={reachableArea(field, lead, 6 * CM)
          .map((polygon) => pathData(polygon, true))
          .join('')}
      />
      <Sightline from={lead} to={gunman} blocked={false} />
      <LastSeenMarker at={spot(22, -5)} name="" radius={CM} />
      <Token model={{ ...officer(0, lead, 350), hidden: false }} isMine ringed />
      <Token model={officer(1, partner, 10)} />
      <Token
        model={newSuspect(board, 'gunman', 2, { name: '', at: gunman, facing: 170, subroutine: 'hostile' })}
      />
      <Token
        model={newSuspect(board, 'runner', 3, {
          name: '',
          at: spot(17, 0),
          facing: 350,
          subroutine: 'fleeing',
        })}
      />
    </svg>
  );
});
