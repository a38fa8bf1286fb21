import { must } from '@stakeout/rules/core';
import {
  emptyBoard,
  fieldFor,
  generateCity,
  minorSuspect,
  MISSIONS,
  officerOnBoard,
  READY_MADE_OFFICERS,
} from '@stakeout/rules/department';
import { CM, nearestRoom, reachableArea, type Point } from '@stakeout/rules/geometry';
import { memo, type ReactNode } from 'react';
import { pathData } from '../../board/camera.ts';
import { Sightline } from './Overlays.tsx';
import { Scenery } from './Scenery.tsx';
import { LastSeenMarker, Token } from './Token.tsx';

const SEED = 11;

/** A staged moment on a generated board, for the home page. */
export const Cover = memo(function Cover(): ReactNode {
  const terrain = generateCity(SEED);
  const field = fieldFor(emptyBoard(must(MISSIONS[0]), terrain, 'west'));
  const middle = {
    x: terrain.crossing.x + terrain.crossing.width / 2,
    y: terrain.crossing.y + terrain.crossing.height / 2,
  };
  const spot = (eastCm: number, southCm: number): Point =>
    must(nearestRoom(field, { x: middle.x + eastCm * CM, y: middle.y + southCm * CM }));
  const [lead, partner, gunman] = [spot(-10, 1), spot(-17, -1), spot(5, -2)];
  return (
    <svg
      aria-hidden
      viewBox={`0 ${middle.y - 9 * CM} ${terrain.width} ${18 * CM}`}
      preserveAspectRatio="xMidYMid slice"
    >
      <Scenery terrain={terrain} crowds={[spot(8, 5.5), spot(-7, -6)]} />
      <path
        className="reach"
        d={reachableArea(field, lead, 6 * CM)
          .map((polygon) => pathData(polygon, true))
          .join('')}
      />
      <Sightline from={lead} to={gunman} blocked={false} />
      <LastSeenMarker at={spot(22, -5)} name="" />
      <Token
        model={{ ...officerOnBoard(must(READY_MADE_OFFICERS[0]), 0, lead, 350), hidden: false }}
        isMine
        ringed
      />
      <Token model={officerOnBoard(must(READY_MADE_OFFICERS[1]), 1, partner, 10)} />
      <Token
        model={minorSuspect('gunman', 2, { name: '', at: gunman, facing: 170, subroutine: 'hostile' })}
      />
      <Token
        model={minorSuspect('runner', 3, { name: '', at: spot(17, 0), facing: 350, subroutine: 'fleeing' })}
      />
    </svg>
  );
});
