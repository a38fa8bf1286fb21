import { range, seededRandom, type Random } from '@stakeout/rules/core';
import {
  APPROACH_CM,
  GATES_CM,
  gatesOf,
  headingTo,
  isMobBroken,
  MOB_STEP_CM,
  mobFrontCm,
  onApproach,
  type Board,
  type Terrain,
} from '@stakeout/rules/department';
import { CM, type Point } from '@stakeout/rules/geometry';
import { memo, type ReactNode } from 'react';
import { armPath, bodyPath } from '../board/scenery/crowds.tsx';
import {
  cracksPath,
  Glow,
  gridPath,
  Lamp,
  Lettering,
  LIGHTS,
  pointInCm,
  repeated,
} from '../board/scenery/drawing.tsx';
import type { FinaleLook } from './look.ts';

const SIZE = APPROACH_CM;
const LINE = SIZE - GATES_CM;
const COATS = ['#a8868a', '#8f7078', '#b39a84', '#7d6a7c'];
const SHOULDERS = 1.35;

/** Inside this the mob comes from the north, whichever way the board lies. */
function gatesToSouth(terrain: Terrain): string {
  return `rotate(${headingTo(gatesOf(terrain)) - 90} ${SIZE / 2} ${SIZE / 2})`;
}

/** The turn that keeps lettering from standing on its head. */
function upright(terrain: Terrain): number {
  return gatesOf(terrain) === 'north' ? 180 : 0;
}

function drawApproach(terrain: Terrain, random: Random): ReactNode {
  const board = { x: 0, y: 0, width: SIZE, height: SIZE };
  const bays = [2.5, 30.5].map((x) => repeated(6, (bay) => `M${x + bay * 3} 34.5v5`)).join('');
  return (
    <g transform={gatesToSouth(terrain)}>
      <rect {...board} fill="#0e1420" />
      <rect
        x={-2}
        y={17.6}
        width={SIZE + 4}
        height={16.2}
        fill="#192132"
        stroke="#3b4966"
        strokeWidth={0.18}
      />
      <path d={gridPath({ ...board, y: 17.6, height: 16.2 }, 2)} stroke="#222c43" strokeWidth={0.07} />
      <path d={cracksPath(board, 22, random)} fill="none" stroke="#090d16" strokeWidth={0.08} />
      <path d={`M0 8.8H${SIZE}`} stroke="#39455e" strokeWidth={0.16} strokeDasharray="1.6 1.4" />
      <path d={bays} stroke="#39455e" strokeWidth={0.14} />
      <rect y={LINE} width={SIZE} height={GATES_CM} fill="#1d273d" />
      <path d={`M0 ${LINE}H${SIZE}`} stroke="#0b101b" strokeWidth={0.45} />
      <path d={`M0 ${LINE}H${SIZE}`} stroke="#b98a35" strokeWidth={0.45} strokeDasharray=".8 .8" />
      <Glow at={{ x: SIZE / 2, y: SIZE }} light="cyan" across={16} down={6} strength={0.45} />
      <Lettering
        at={{ x: SIZE / 2, y: LINE + 2.7 }}
        text="FABRICANT PLANT · MAIN GATE"
        size={1.5}
        fill="#5f7aa0"
        turn={upright(terrain)}
      />
      <rect y={SIZE - 0.5} width={SIZE} height={0.5} fill="#51648a" />
      <rect x={16} y={SIZE - 0.6} width={16} height={0.6} fill="#0d1320" />
      <path d={`M16 ${SIZE - 0.3}h16`} stroke={LIGHTS.cyan} strokeWidth={0.55} strokeDasharray=".14 .36" />
      <path d={`M15 ${SIZE - 1}h1v1h-1zM32 ${SIZE - 1}h1v1h-1z`} fill="#97a8c8" />
      {[15.5, 32.5].flatMap((x) => [17, 34.4].map((y) => <Lamp key={`${x} ${y}`} at={{ x, y }} />))}
    </g>
  );
}

/** Rank upon rank, from the front back, so that the same faces lead it all the way. */
const Mob = memo(function Mob({ terrain, frontCm }: { terrain: Terrain; frontCm: number }): ReactNode {
  const random = seededRandom(terrain.seed);
  const people = range(0, Math.floor(frontCm / SHOULDERS)).flatMap((rank) =>
    range(0, Math.floor(SIZE / SHOULDERS)).map((file) => {
      const inCm = frontCm - 0.8 - rank * SHOULDERS + random(-25, 15) / 100;
      const alongCm = (file + (rank % 2) / 2) * SHOULDERS + random(-25, 25) / 100;
      return { at: pointInCm(onApproach(terrain, inCm, alongCm)), coat: random(0, 3), holds: random(1, 14) };
    }),
  );
  const draw = (path: (at: Point) => string, who: (person: (typeof people)[number]) => boolean): string =>
    people
      .filter(who)
      .map(({ at }) => path(at))
      .join('');
  return (
    <>
      <g transform={gatesToSouth(terrain)}>
        <rect width={SIZE} height={frontCm} fill="#34191f" />
        {range(0, 5).map((n) => (
          <Glow key={n} at={{ x: 4 + n * 8, y: frontCm - 1 }} light="flame" across={7} down={4.5} />
        ))}
        <path d={`M0 ${frontCm}H${SIZE}`} stroke={LIGHTS.coral} strokeWidth={0.18} />
      </g>
      <g stroke="#1a0e13" strokeWidth={0.07}>
        {COATS.map((fill, index) => (
          <path key={fill} d={draw(bodyPath, ({ coat }) => coat === index)} fill={fill} />
        ))}
        <path
          d={draw(
            (at) => armPath(at, 1),
            ({ holds }) => holds <= 5,
          )}
          fill="none"
          stroke="#c9b4b0"
          strokeWidth={0.13}
        />
        <path
          d={draw(
            ({ x, y }) => `M${x + 0.15} ${y - 1.15}h.9v.6h-.9z`,
            ({ holds }) => holds === 1,
          )}
          fill="#d9bd8a"
        />
        <path
          d={draw(
            ({ x, y }) => `M${x + 0.6} ${y - 0.55}c-.5-.1-.25-.5.05-.85c0 .3.45.7-.05.85z`,
            ({ holds }) => holds === 2,
          )}
          fill="#ff9a3c"
          stroke="none"
        />
      </g>
    </>
  );
});

function PlantPieces({ board }: { board: Board }): ReactNode {
  const { terrain, ending } = board;
  const frontCm = mobFrontCm(board);
  const next = frontCm + MOB_STEP_CM;
  return (
    <g transform={`scale(${CM})`}>
      <svg width={SIZE} height={SIZE} data-mob={frontCm} opacity={isMobBroken(board) ? 0.55 : 1}>
        {!ending && (
          <g transform={gatesToSouth(terrain)}>
            <rect y={frontCm} width={SIZE} height={MOB_STEP_CM} fill={LIGHTS.coral} fillOpacity={0.07} />
            <path d={`M0 ${next}H${SIZE}`} stroke={LIGHTS.coral} strokeWidth={0.1} strokeDasharray=".5 .5" />
            <Lettering
              at={{ x: SIZE / 2, y: next - 1 }}
              text="THE MOB NEXT ROUND"
              size={0.95}
              fill="#c9736c"
              turn={upright(terrain)}
            />
          </g>
        )}
        {/* Before it moves, its first rank shows at the edge. */}
        <Mob terrain={terrain} frontCm={Math.max(frontCm, 1.6)} />
      </svg>
    </g>
  );
}

export const defendThePlantLook: FinaleLook = {
  setting: { drawGround: drawApproach, wall: '#34191f', wallEdge: '#34191f' },
  Pieces: PlantPieces,
};
