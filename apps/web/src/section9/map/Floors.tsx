import { range, seededRandom } from '@stakeout/rules/core';
import { linkEnds, type Link, type Zone } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { pathData } from '../../board/camera.ts';
import { classes } from '../../shell/ui/words.ts';

const FLOORS = ['slabs', 'tiles', 'grate'];

function outline({ x, y, width, height }: Zone, down = 0): string {
  return `M${x} ${y + down}h${width - 18}l18 18v${height - 18}h${18 - width}l-18-18z`;
}

interface FloorsProps {
  readonly zones: Readonly<Record<string, Zone>>;
  readonly links: readonly Link[];
  readonly lit?: string;
}

export function Floors({ zones, links, lit }: FloorsProps): ReactNode {
  return (
    <g className="floors">
      <defs>
        <pattern id="slabs" width={46} height={46} patternUnits="userSpaceOnUse">
          <path d="M46 0H0v46" fill="none" stroke="#18323a" strokeWidth={1.5} />
        </pattern>
        <pattern id="tiles" width={23} height={23} patternUnits="userSpaceOnUse">
          <path d="M9 11.5h5M11.5 9v5" stroke="#1d3b43" />
        </pattern>
        <pattern id="grate" width={9} height={9} patternUnits="userSpaceOnUse">
          <path d="M0 0l9 9M9 0L0 9" stroke="#173138" />
        </pattern>
        <pattern id="rubble" width={26} height={20} patternUnits="userSpaceOnUse">
          <path d="M2 14l5-7 5 7zM16 6l3-4 4 4z" fill="none" stroke="#27474f" />
        </pattern>
        <pattern
          id="hazard"
          width={18}
          height={18}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <path d="M4 0v18" stroke="#2a1a1b" strokeWidth={8} />
        </pattern>
        {[
          ['flood', '#3fe6c0', 0.12],
          ['blaze', '#ff8a4a', 0.45],
          ['smoke', '#c5d2d6', 0.4],
          ['gas', '#b6d94c', 0.35],
        ].map(([id, color, opacity]) => (
          <radialGradient key={id} id={`glow-${id}`}>
            <stop stopColor={String(color)} stopOpacity={opacity} />
            <stop offset={1} stopColor={String(color)} stopOpacity={0} />
          </radialGradient>
        ))}
      </defs>
      {links.map(({ id, a, b, move }) => {
        const line = zones[a] && zones[b] && pathData(linkEnds(zones[a], zones[b]));
        return move ? (
          <g key={id}>
            <path d={line} className="walkway rim-line" />
            <path d={line} className="walkway" />
          </g>
        ) : (
          <path key={id} d={line} className="overlook" />
        );
      })}
      {Object.values(zones).map((zone, index) => {
        const { id, x, y, width, height, hazard, hidden, difficult, smokeRounds, gasRounds } = zone;
        const isFire = hazard === 'small-flames' || hazard === 'blaze' || hazard === 'inferno';
        const glow =
          smokeRounds > 0 ? 'smoke' : gasRounds > 0 || hazard === 'gas' ? 'gas' : isFire ? 'blaze' : 'flood';
        return (
          <g
            key={id}
            className={classes('zone', hazard && 'hazardous', hidden && 'unseen', id === lit && 'lit')}
          >
            <path d={outline(zone, 8)} className="under" />
            <path d={outline(zone)} className="ground" />
            <path
              d={outline(zone)}
              className="pattern"
              fill={`url(#${hazard ? 'hazard' : difficult ? 'rubble' : FLOORS[index % FLOORS.length]})`}
            />
            <ellipse
              cx={x + width / 2}
              cy={y + height / 2}
              rx={width / 2}
              ry={height / 2}
              fill={`url(#glow-${glow})`}
            />
            {!hazard && drawClutter(zone, index)}
            {zone.dark && <path d={outline(zone)} fill="#000" opacity={0.55} />}
          </g>
        );
      })}
    </g>
  );
}

/** Crates and a container in the corners, which figures leave free. */
function drawClutter({ x, y, width, height }: Zone, seed: number): ReactNode {
  const random = seededRandom(seed + 1);
  const crate = (left: number, top: number, size: number): ReactNode => (
    <path
      key={`${left} ${top}`}
      className="clutter"
      d={`M${left} ${top}h${size}v${size}h${-size}zm4 4h${size - 8}v${size - 8}h${8 - size}zl${size - 8} ${size - 8}`}
    />
  );
  const ribs = random(6, 10);
  return (
    <>
      {crate(x + 22, y + height - 42, 28)}
      {random(0, 1) === 1 && crate(x + 56, y + height - 36, 22)}
      <path
        className="clutter"
        d={`M${x + width - 24 - ribs * 7} ${y + 14}h${ribs * 7}v24h${-ribs * 7}z${range(1, ribs - 1)
          .map((rib) => `M${x + width - 24 - rib * 7} ${y + 18}v16`)
          .join('')}`}
      />
    </>
  );
}
