import { range, type Random } from '@stakeout/rules/core';
import { roomsOf, type Room, type Terrain } from '@stakeout/rules/department';
import { centreOf, type Rect } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import {
  cracksPath,
  Glow,
  gridPath,
  inCm,
  inset,
  Lettering,
  LIGHTS,
  oneOf,
  repeated,
  shardPath,
  somewhereIn,
} from './drawing.tsx';

const CONCRETES = ['#1f262d', '#22262a', '#1d2729', '#242528'];
const SLAB = 6;

export function drawLab(terrain: Terrain, random: Random): ReactNode {
  return (
    <>
      <rect {...inCm({ ...terrain, x: 0, y: 0 })} fill="#090d15" />
      {roomsOf(terrain, 'floor').map((floor, index) => drawFloor(floor, index + 1, random))}
      {roomsOf(terrain, 'stairwell').map(drawStairwell)}
    </>
  );
}

function drawFloor(floor: Room, storey: number, random: Random): ReactNode {
  const area = inCm(floor);
  const { x, y, width, height } = area;
  const [middle, within] = [centreOf(area), inset(area, 0.6)];
  const windows = range(0, 3)
    .filter(() => random(0, 2) > 0)
    .map((bay) => bay * SLAB + 1.6);
  const title = floor.name.toUpperCase() + (storey === 1 ? ' · GROUND' : '');
  return (
    <g key={floor.id}>
      <rect {...inset(area, -0.9)} fill="#2b2224" />
      <path d={gridPath(inset(area, -0.9), 0.86)} stroke="#130f13" strokeWidth={0.08} />
      <rect {...area} fill={oneOf(CONCRETES, random)} />
      {drawBrokenTiles(area, random)}
      <path d={gridPath(area, SLAB)} stroke="#12171d" strokeWidth={0.1} />
      <Lettering at={middle} text={String(storey)} size={13} fill="#ffffff0d" />
      {drawLoadingBay({
        ...somewhereIn({ x: x + 6, y: y + 6, width: 7, height: 9 }, random),
        width: 6,
        height: 4,
      })}
      {range(1, 5).map((stain) => (
        <Glow
          key={stain}
          at={somewhereIn(inset(area, 4), random)}
          light={stain > 3 ? oneOf(['mint', 'flame'] as const, random) : 'soot'}
          across={random(2, 4)}
          down={random(2, 4)}
          strength={stain > 3 ? 0.1 : 0.45}
        />
      ))}
      <path d={cracksPath(area, 12, random)} fill="none" stroke="#0b0f14" strokeWidth={0.09} />
      <path
        d={repeated(45, () => shardPath(somewhereIn(within, random), 0.17, 4, 40, random))}
        fill="#434c56"
      />
      <path
        d={repeated(7, () => shardPath(somewhereIn(within, random), 0.36, 4, 85, random))}
        fill="#8d8f86"
        fillOpacity={0.3}
      />
      <path
        d={windows
          .map((along) => repeated(2, (pane) => `M${x + along + pane * 1.5} ${y}h1.3l1.5 4.5h-1.3z`))
          .join('')}
        fill={LIGHTS.moon}
        fillOpacity={0.06}
      />
      <path
        d={windows
          .map((along) => `M${x + along} ${y - 0.72}h2.8M${x + along} ${y + height + 0.72}h2.8`)
          .join('')}
        stroke="#6f9cbd"
        strokeWidth={0.3}
        strokeDasharray="1.3 .2"
      />
      <Lettering at={{ x: x + width / 2, y: y - 2.1 }} text={title} size={1.7} fill="#b4c0d4" />
    </g>
  );
}

function drawBrokenTiles(area: Rect, random: Random): ReactNode {
  const [left, top] = [area.x + random(0, 2) * SLAB, area.y + random(0, 2) * SLAB];
  const tiles = repeated(100, (tile) => {
    const [column, row] = [tile % 10, Math.floor(tile / 10)];
    return Math.hypot(column - 4.5, row - 4.5) < random(0, 6)
      ? `M${left + column * 1.2} ${top + row * 1.2}h1.1v1.1h-1.1z`
      : '';
  });
  return <path d={tiles} fill="#8fb0aa" fillOpacity={0.09} />;
}

function drawLoadingBay(bay: Rect): ReactNode {
  return (
    <rect
      {...bay}
      fill="none"
      stroke="#c9a23c"
      strokeOpacity={0.2}
      strokeWidth={0.3}
      strokeDasharray="2.6 .3 .7 .5 4 .9"
    />
  );
}

function drawStairwell(stairwell: Room): ReactNode {
  const area = inCm(stairwell);
  const middle = centreOf(area);
  return (
    <g key={stairwell.id}>
      <rect {...area} fill="#2a3640" />
      {range(0, 6).map((step) => (
        <path
          key={step}
          d={`M${area.x} ${area.y + step * 0.71}h2.4v.58h-2.4zM${area.x + 2.6} ${area.y + (6 - step) * 0.71}h2.4v.58h-2.4z`}
          fill="#8aa0b2"
          fillOpacity={0.06 + step * 0.055}
        />
      ))}
      <path d={`M${middle.x} ${area.y}v${area.height}`} stroke="#c9a23c" strokeWidth={0.12} />
      <Glow at={middle} light="mint" across={3} strength={0.22} />
      <rect x={middle.x - 2.1} y={middle.y - 0.7} width={4.2} height={1.4} rx={0.2} fill="#10231d" />
      <Lettering at={middle} text="STAIRS" size={1.05} fill={LIGHTS.mint} />
    </g>
  );
}
