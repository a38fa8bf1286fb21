import { must, range, type Random } from '@stakeout/rules/core';
import {
  isTenementLive,
  roomsOf,
  tenementDoors,
  type Board,
  type Room,
  type Terrain,
} from '@stakeout/rules/department';
import { centreOf, CM, type Point } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import {
  cracksPath,
  Glow,
  gridPath,
  inCm,
  inset,
  Lamp,
  Lettering,
  LIGHTS,
  pointInCm,
  repeated,
  shardPath,
  somewhereIn,
} from '../board/scenery/drawing.tsx';
import type { FinaleLook } from './look.ts';

function drawGround(terrain: Terrain, random: Random): ReactNode {
  const board = inCm({ ...terrain, x: 0, y: 0 });
  const road = inCm(must(terrain.crossing));
  const scraps = repeated(90, () => shardPath(somewhereIn(board, random), 0.2, 4, 40, random));
  return (
    <>
      <rect {...board} fill="#171f2e" />
      <path d={gridPath(board, 2)} stroke="#1f293d" strokeWidth={0.07} />
      <rect {...road} x={-1} width={road.width + 2} fill="#0e1420" stroke="#3b4966" strokeWidth={0.18} />
      <path
        d={`M0 ${centreOf(road).y}h${road.width}`}
        stroke="#39455e"
        strokeWidth={0.16}
        strokeDasharray="1.6 1.4"
      />
      <path d={cracksPath(board, 34, random)} fill="none" stroke="#090d16" strokeWidth={0.08} />
      <path
        d={repeated(14, () => shardPath(somewhereIn(board, random), random(9, 18) / 10, 14, 78, random))}
        fill={LIGHTS.moon}
        fillOpacity={0.05}
      />
      <path d={scraps} fill="#3a4763" />
      {range(0, 3).map((lamp) => (
        <Lamp
          key={lamp}
          at={{ x: (road.width * (lamp + 0.5)) / 4, y: lamp % 2 ? road.y - 0.8 : road.y + road.height + 0.8 }}
        />
      ))}
      {roomsOf(terrain, 'hall').map((tenement) => drawWorkshop(tenement, random))}
    </>
  );
}

function drawWorkshop(tenement: Room, random: Random): ReactNode {
  const area = inCm(tenement);
  const middle = centreOf(area);
  const cables = repeated(6, (cable) => {
    const [x, y] = [area.x + (cable % 2) * area.width, area.y + (area.height * random(10, 90)) / 100];
    return `M${middle.x} ${middle.y}Q${middle.x} ${y} ${x} ${y}`;
  });
  return (
    <g key={tenement.id}>
      <rect {...inset(area, -0.5)} transform="translate(.9 .9)" fill="#070a12" opacity={0.6} />
      <rect {...inset(area, -0.5)} fill="#2a2426" />
      <path d={gridPath(area, 0.9, 99)} stroke="#1b1719" strokeWidth={0.07} />
      <path d={cables} fill="none" stroke="#0d1014" strokeWidth={0.2} />
      <path
        d={repeated(22, () => shardPath(somewhereIn(inset(area, 0.6), random), 0.26, 4, 40, random))}
        fill="#5b6672"
      />
    </g>
  );
}

/** A ring of arms round a half-built drone. It is painted on the floor, as nobody has to walk round it. */
function Creator({ at, isLive }: { at: Point; isLive: boolean }): ReactNode {
  const colour = isLive ? LIGHTS.mint : '#566273';
  return (
    <g transform={`translate(${at.x} ${at.y})`} fill="none" stroke={colour} strokeLinecap="round">
      <circle r={2} fill={isLive ? '#0c241e' : '#14181f'} strokeWidth={0.12} />
      <circle r={1.65} strokeWidth={0.25} strokeDasharray=".5 .795" strokeLinecap="butt" />
      <circle cy={-0.7} r={0.28} strokeWidth={0.13} />
      <path d="M0-.35v.75l-.35.7M0 .4l.35.7M-.65.2L0-.2l.65.4" strokeWidth={0.13} />
    </g>
  );
}

/** The roof stays on until someone has been inside. */
function Tenement({ board, tenement }: { board: Board; tenement: Room }): ReactNode {
  const [area, isLive] = [inCm(tenement), isTenementLive(board, tenement)];
  const middle = centreOf(area);
  const label = (text: string, down: number, fill: string, size: number): ReactNode => (
    <Lettering
      at={{ x: middle.x, y: middle.y + down }}
      text={text}
      size={size}
      maxWidth={area.width - 1.4}
      fill={fill}
    />
  );
  return (
    <>
      {isLive && (
        <>
          {tenementDoors(board, tenement).map(({ id, at }) => (
            <Glow key={id} at={pointInCm(at)} light="mint" across={4.5} down={3.6} strength={0.4} />
          ))}
          <rect {...area} fill="#303e5c" />
          <rect {...inset(area, 0.4)} fill="#1d273d" />
          <path d={gridPath(inset(area, 0.4), 99, 1.4)} stroke="#222e48" strokeWidth={0.08} />
          <Glow at={middle} light="mint" across={area.width / 2} strength={0.45} />
        </>
      )}
      <Creator at={middle} isLive={isLive} />
      {label(tenement.name.toUpperCase(), -3.6, isLive ? '#b4c0d4' : '#7d8799', 1.1)}
      {label(isLive ? 'RUNNING' : 'STOPPED', 3.3, isLive ? LIGHTS.mint : '#7d8799', 0.85)}
    </>
  );
}

function Pieces({ board }: { board: Board }): ReactNode {
  return (
    <g transform={`scale(${CM})`}>
      {roomsOf(board.terrain, 'hall').map((tenement) => (
        <Tenement key={tenement.id} board={board} tenement={tenement} />
      ))}
    </g>
  );
}

export const nightOfTheFabricantLook: FinaleLook = {
  setting: { drawGround, wall: '#5c4348', wallEdge: '#a07f7c' },
  Pieces,
};
