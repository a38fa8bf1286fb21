import type { Random } from '@stakeout/rules/core';
import type { Patch } from '@stakeout/rules/department';
import { ahead, CM, type Point } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { Glow, repeated, shardPath } from './drawing.tsx';

const MIDDLE = { x: 0, y: 0 };

/** Each fills its disc, so that its rim shows where the rule starts. */
const DRAWINGS: Readonly<Record<Patch['kind'], (radius: number, random: Random) => ReactNode>> = {
  water: (radius, random) => (
    <>
      <path
        d={shardPath(MIDDLE, radius + 0.25, 18, 90, random)}
        fill="#39445a"
        stroke="#0b101b"
        strokeWidth={0.08}
      />
      <path
        d={shardPath(MIDDLE, radius, 18, 91, random)}
        fill="#17506e"
        stroke="#4c9cbd"
        strokeWidth={0.07}
        strokeLinejoin="round"
      />
      <Glow at={MIDDLE} light="soot" across={radius} strength={0.55} />
      <path
        d={repeated(
          3,
          (wave) => `M${wave % 2 ? -0.6 : -1.1} ${wave * 0.7 - 0.7}q.22-.25.44 0t.44 0t.44 0t.44 0`,
        )}
        fill="none"
        stroke="#7cc7e2"
        strokeWidth={0.09}
        strokeLinecap="round"
      />
    </>
  ),
  rubble: (radius, random) => {
    const spot = (): Point => ahead(MIDDLE, random(0, 359), (radius - 0.5) * Math.sqrt(random(0, 100) / 100));
    return (
      <>
        <path d={shardPath(MIDDLE, radius + 0.2, 13, 78, random)} fill="#2f333d" />
        {['#3f4550', '#584a45', '#5c636e'].map((fill, layer) => (
          <path
            key={fill}
            d={repeated(Math.round(radius * radius * (2.6 - layer * 0.6)), () =>
              shardPath(spot(), 0.85 - layer * 0.2, 4, 55, random),
            )}
            fill={fill}
            stroke="#161a23"
            strokeWidth={0.05}
          />
        ))}
        <path
          d={`M${-radius / 2} .2l${radius} -.3`}
          transform={`rotate(${random(0, 179)})`}
          stroke="#86704f"
          strokeWidth={0.2}
        />
      </>
    );
  },
  fire: (radius) => (
    <>
      <Glow at={MIDDLE} light="flame" across={4.5 * radius} strength={0.5} />
      <circle r={radius} fill="#2a130b" stroke="#ff7a26" strokeWidth={0.07} strokeDasharray=".2 .15" />
      <circle r={0.72} fill="#7a2410" stroke="#a8836a" strokeWidth={0.14} />
      <path
        d="M0 .58C-.7.55-.72-.1-.4-.5q.02.3.17.33C-.3-.6-.05-.9.2-1.1.1-.65.6-.5.6.02.6.35.35.58 0 .58z"
        fill="#ff8a2b"
      />
      <path d="M0 .5C-.42.45-.3 0 .05-.35.08-.05.5.42 0 .5z" fill="#ffe29a" />
    </>
  ),
};

export function drawPatch({ kind, at, radius }: Patch, random: Random): ReactNode {
  return (
    <g key={`${at.x} ${at.y}`} transform={`translate(${at.x / CM} ${at.y / CM})`}>
      {DRAWINGS[kind](radius / CM, random)}
    </g>
  );
}
