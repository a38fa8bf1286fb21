import { range, seededRandom, type Random } from '@stakeout/rules/core';
import type { Prop, Terrain } from '@stakeout/rules/department';
import { CM, ring, type Point, type Rect } from '@stakeout/rules/geometry';
import { memo, type ReactNode } from 'react';
import { drawBuilding, inCm } from './buildings.tsx';

const PAINTS = ['#566a8c', '#7c889c', '#4b7079', '#77605c'];
const COATS = ['#9fb0cc', '#7f93b5', '#c2b59c', '#86a9b0'];

/** The city, drawn in centimetres. Its decoration comes from the board's seed, so everyone sees the same. */
export const Scenery = memo(
  function Scenery({ terrain, crowds }: { terrain: Terrain; crowds: readonly Point[] }): ReactNode {
    const random = seededRandom(terrain.seed);
    const { x, y, width, height } = inCm(terrain.crossing);
    const [east, south] = [terrain.width / CM, terrain.height / CM];
    const blocks: Rect[] = [
      [-3, x + 3],
      [x + width, east],
    ].flatMap(([left = 0, across = 0]) =>
      [
        [-3, y + 3],
        [y + height, south],
      ].map(([top = 0, down = 0]) => ({ x: left, y: top, width: across, height: down })),
    );
    const lamps = [
      [x - 0.8, y - 0.8],
      [x + width + 0.8, y + height + 0.8],
      [3, y - 0.8],
      [x + width + 12, y - 0.8],
      [8, y + height + 0.8],
      [east - 9, y + height + 0.8],
      [x + width + 0.8, y - 12],
      [x - 0.8, y + height + 10],
      [x + width + 0.8, south - 4],
      [x - 0.8, 4],
    ];
    return (
      <g transform={`scale(${CM})`}>
        <defs>
          <pattern id="paving" width={2} height={2} patternUnits="userSpaceOnUse">
            <path d="M2 0H0v2" fill="none" stroke="#253049" strokeWidth={0.1} />
          </pattern>
          <radialGradient id="lamp">
            <stop stopColor="#ffb23e" stopOpacity={0.3} />
            <stop offset={0.45} stopColor="#ff9d2e" stopOpacity={0.1} />
            <stop offset={1} stopColor="#ff9d2e" stopOpacity={0} />
          </radialGradient>
        </defs>
        <rect width={east} height={south} fill="#0e1420" />
        {blocks.map((block, index) => (
          <g key={index}>
            <rect {...block} rx={1.6} fill="#192132" stroke="#3b4966" strokeWidth={0.18} />
            <rect {...block} rx={1.6} fill="url(#paving)" />
          </g>
        ))}
        <path
          d={`M0 ${y + height / 2}H${x - 4}M${x + width + 4} ${y + height / 2}H${east}M${x + width / 2} 0V${y - 5}M${x + width / 2} ${y + height + 5}V${south}`}
          stroke="#39455e"
          strokeWidth={0.16}
          strokeDasharray="1.6 1.4"
        />
        <path
          d={`M${x + 0.7} ${y - 2.5}h${width - 1.2}M${x + 0.7} ${y + height + 2.5}h${width - 1.2}`}
          stroke="#28334a"
          strokeWidth={2.2}
          strokeDasharray="0.55 0.45"
        />
        {lamps.map(([cx, cy], index) => (
          <g key={index}>
            <circle cx={cx} cy={cy} r={6} fill="url(#lamp)" />
            <circle cx={cx} cy={cy} r={0.2} fill="#ffe0a8" />
          </g>
        ))}
        {terrain.buildings.map((building) => drawBuilding(building, random))}
        {terrain.props.map((prop, index) => (
          <g key={index} transform={`translate(${prop.at.x / CM} ${prop.at.y / CM}) rotate(${prop.turn})`}>
            {drawProp(prop, random)}
          </g>
        ))}
        {crowds.map((at, index) => (
          <g key={index} transform={`translate(${at.x / CM} ${at.y / CM})`}>
            {drawCrowd(random)}
          </g>
        ))}
      </g>
    );
  },
  (a, b) => a.terrain === b.terrain && JSON.stringify(a.crowds) === JSON.stringify(b.crowds),
);

function drawProp({ kind }: Prop, random: Random): ReactNode {
  if (kind === 'dumpster') {
    return (
      <>
        <rect
          x={-1.3}
          y={-0.75}
          width={2.6}
          height={1.5}
          rx={0.15}
          fill="#35594f"
          stroke="#8fb3a8"
          strokeWidth={0.07}
        />
        <path
          d="M0-.75v1.5M-.85-.45v.9M-.45-.45v.9M.45-.45v.9M.85-.45v.9"
          stroke="#182c27"
          strokeWidth={0.1}
        />
      </>
    );
  }
  const paint = PAINTS[random(0, PAINTS.length - 1)];
  return (
    <>
      <rect x={-2.3} y={-0.9} width={4.8} height={2.25} rx={0.8} fill="#05080e" opacity={0.6} />
      <rect
        x={-2.3}
        y={-1.05}
        width={4.6}
        height={2.1}
        rx={0.6}
        fill={paint}
        stroke="#aab8d0"
        strokeWidth={0.07}
      />
      <path d="M-1.6-.72L.7-.84q.65.1.65.84T.7.84L-1.6.72q-.3-.72 0-1.44z" fill="#0d1422" />
      <rect x={-1.15} y={-0.7} width={1.6} height={1.4} rx={0.2} fill={paint} />
      <path d="M2.12-.75l.08.35m0 .8l-.08.35" stroke="#fff0cf" strokeWidth={0.18} />
      <path d="M-2.2-.7v.4m0 .6v.4" stroke="#ff8275" strokeWidth={0.14} />
    </>
  );
}

function drawCrowd(random: Random): ReactNode {
  const middle = { x: 0, y: 0 };
  const people = [
    ...ring({ at: middle, radius: 80 }, 3, random(0, 119)),
    ...ring({ at: middle, radius: 210 }, 9, random(0, 39)),
  ].toSorted((a, b) => a.y - b.y);
  return (
    <>
      <circle
        r={3}
        fill="#2a3650"
        fillOpacity={0.85}
        stroke="#8c9cb8"
        strokeWidth={0.1}
        strokeDasharray=".1 .28"
        strokeLinecap="round"
      />
      {range(0, people.length - 1).map((index) => (
        <g
          key={index}
          transform={`translate(${((people[index]?.x ?? 0) + random(-12, 12)) / CM} ${((people[index]?.y ?? 0) + random(-12, 12)) / CM})`}
          fill={COATS[random(0, COATS.length - 1)]}
          stroke="#141b2b"
          strokeWidth={0.07}
        >
          <path d="M-.38.6v-.4a.38.38 0 0 1 .76 0v.4z" />
          <circle cy={-0.36} r={0.26} />
        </g>
      ))}
    </>
  );
}
