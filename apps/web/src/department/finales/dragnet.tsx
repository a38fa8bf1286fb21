import { sortBy, type Random } from '@stakeout/rules/core';
import { lurkerOf, type Board, type Marker, type Terrain } from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import {
  cracksPath,
  discPath,
  Glow,
  gridPath,
  inset,
  Lettering,
  LIGHTS,
  repeated,
  shardPath,
  somewhereIn,
} from '../board/scenery/drawing.tsx';
import type { FinaleLook } from './look.ts';

const MIDDLE = { x: 0, y: 0 };
const RIPPLES = 'M-.53-.34a.63.63 0 0 0 0 .68M.53-.34a.63.63 0 0 1 0 .68';

export const dragnetLook: FinaleLook = {
  setting: { drawGround: drawYard, wall: '#303e5c', wallEdge: '#6479a3' },
  Pieces: Tokens,
};

/** Wet concrete inside a police cordon, with the four quadrants painted on it. */
function drawYard(terrain: Terrain, random: Random): ReactNode {
  const size = terrain.width / CM;
  const yard = { x: 0, y: 0, width: size, height: size };
  const corners = [
    { text: 'NW', x: 1.6, y: 1.4 },
    { text: 'NE', x: size - 1.6, y: 1.4 },
    { text: 'SW', x: 1.6, y: size - 1.4 },
    { text: 'SE', x: size - 1.6, y: size - 1.4 },
  ];
  return (
    <>
      <rect {...yard} fill="#151c2b" />
      <path d={gridPath(yard, 2)} stroke="#1e273b" strokeWidth={0.04} />
      <path
        d={repeated(9, () =>
          shardPath(somewhereIn(inset(yard, 2), random), random(5, 11) / 10, 14, 72, random),
        )}
        fill="#0f1726"
        stroke="#22304b"
        strokeWidth={0.04}
        strokeLinejoin="round"
      />
      <path d={cracksPath(yard, 14, random)} fill="none" stroke="#090d16" strokeWidth={0.05} />
      <path d={repeated(90, () => discPath(somewhereIn(yard, random), 0.03))} fill="#3b4966" />
      <Glow at={{ x: size / 2, y: size / 2 }} light="moon" across={11} strength={0.14} />
      {corners.map(({ text, ...at }, index) => (
        <g key={text}>
          <Glow at={at} light={index % 3 === 0 ? 'coral' : 'cyan'} across={5} strength={0.2} />
          <Lettering at={at} text={text} size={1} fill="#6479a3" />
        </g>
      ))}
      <path d={gridPath(yard, size / 2)} stroke="#6479a3" strokeWidth={0.06} strokeDasharray=".45 .3" />
      <g fill="none" strokeWidth={0.16}>
        <rect {...inset(yard, 0.08)} stroke="#c9ac35" />
        <rect {...inset(yard, 0.08)} stroke="#0b101b" strokeDasharray=".25 .55" />
      </g>
    </>
  );
}

function Tokens({ board }: { board: Board }): ReactNode {
  const [lurker, size] = [lurkerOf(board), board.terrain.width];
  // One that a single drift could carry off the board.
  const isBolting = ({ at: { x, y }, radius }: Marker): boolean =>
    Math.min(x, y, size - x, size - y) - radius <= 3 * CM;
  // The GM's tag goes on top.
  return sortBy(board.markers, (token) => (token === lurker ? 1 : 0)).map((token) => {
    const light = isBolting(token) ? 'coral' : 'cyan';
    return (
      <g
        key={token.id}
        className="lurker"
        style={{ transform: `translate(${token.at.x}px, ${token.at.y}px) scale(${CM})` }}
        data-marker={token.name}
      >
        <Glow at={MIDDLE} light={light} across={1} strength={0.4} />
        <circle r={0.46} fill="#0b1620" stroke={LIGHTS[light]} strokeWidth={0.06} />
        <path
          d={RIPPLES}
          fill="none"
          stroke={LIGHTS[light]}
          strokeOpacity={0.6}
          strokeWidth={0.05}
          strokeLinecap="round"
        />
        <Lettering
          at={MIDDLE}
          text={token.id.slice(token.kind.length + 1)}
          size={0.56}
          maxWidth={0.85}
          fill={LIGHTS[light]}
        />
        {token === lurker && (
          <>
            <circle r={0.72} fill="none" stroke="var(--gm)" strokeWidth={0.12} strokeDasharray=".36 .174" />
            <rect x={-0.95} y={-1.42} width={1.9} height={0.58} rx={0.12} fill="var(--gm)" />
            <Lettering at={{ x: 0, y: -1.13 }} text="RMB-0" size={0.48} fill="#0b101b" />
          </>
        )}
      </g>
    );
  });
}
