import { must, range, type Random } from '@stakeout/rules/core';
import type { Terrain } from '@stakeout/rules/department';
import { CM, type Point } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { boxPath, cracksPath, gridPath, inCm, Lamp } from './drawing.tsx';

export function drawStreets(terrain: Terrain, random: Random): ReactNode {
  const { x, y, width, height } = inCm(must(terrain.crossing));
  const [east, south] = [terrain.width / CM, terrain.height / CM];
  const board = { x: 0, y: 0, width: east, height: south };
  const blocks = [x - east, x + width].flatMap((left) =>
    [y - south, y + height].map((top) => ({ ...board, x: left, y: top })),
  );
  const [kerbX, kerbY] = [
    (side: number): number => x - 0.8 + side * (width + 1.6),
    (side: number): number => y - 0.8 + side * (height + 1.6),
  ];
  const first = random(0, 1);
  const lamps = range(0, 1).flatMap((side): Point[] => [
    { x: kerbX(side), y: kerbY(Math.abs(side - first)) },
    { x: 3 + side * 9 + random(0, 3), y: kerbY(side) },
    { x: east - 3 - side * 9 - random(0, 3), y: kerbY(1 - side) },
    { x: kerbX(side), y: 3 + side * 9 + random(0, 3) },
    { x: kerbX(1 - side), y: south - 3 - side * 9 - random(0, 3) },
  ]);
  const manholes = [
    { x: random(6, 14), y: y + height / 2 + 1.1 },
    { x: x + width / 2 - 1, y: south - random(6, 14) },
  ];
  const crosswalks = [
    `M${x + 0.7} ${y - 2.5}h${width - 1.2}M${x + 0.7} ${y + height + 2.5}h${width - 1.2}`,
    `M${x - 2.5} ${y + 0.7}v${height - 1.2}M${x + width + 2.5} ${y + 0.7}v${height - 1.2}`,
  ];
  return (
    <>
      <rect {...board} fill="#0e1420" />
      {blocks.map((block, index) => (
        <rect key={index} {...block} rx={1.6} fill="#192132" stroke="#3b4966" strokeWidth={0.18} />
      ))}
      <clipPath id={`pavements-${terrain.seed}`}>
        <path d={blocks.map(boxPath).join('')} />
      </clipPath>
      <path
        d={gridPath(board, 2)}
        clipPath={`url(#pavements-${terrain.seed})`}
        stroke="#222c43"
        strokeWidth={0.07}
      />
      <path d={cracksPath(board, 26, random)} fill="none" stroke="#090d16" strokeWidth={0.08} />
      <path
        d={`M0 ${y + height / 2}H${x - 5}M${x + width + 5} ${y + height / 2}H${east}M${x + width / 2} 0V${y - 5}M${x + width / 2} ${y + height + 5}V${south}`}
        stroke="#39455e"
        strokeWidth={0.16}
        strokeDasharray="1.6 1.4"
      />
      <path d={crosswalks[random(0, 1)]} stroke="#28334a" strokeWidth={2.2} strokeDasharray="0.55 0.45" />
      {manholes.map((at, index) => (
        <g key={index} transform={`translate(${at.x} ${at.y})`} stroke="#2b364d" strokeWidth={0.08}>
          <circle r={0.65} fill="#131a29" />
          <path d="M-.35-.25h.7M-.45 0h.9M-.35.25h.7" />
        </g>
      ))}
      {lamps.map((at, index) => (
        <Lamp key={index} at={at} />
      ))}
    </>
  );
}
