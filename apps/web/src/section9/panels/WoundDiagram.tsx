import { range } from '@stakeout/rules/core';
import {
  ALL_LOCATIONS,
  harmAt,
  isLost,
  LOCATIONS,
  strokesOn,
  type Figure,
  type Location,
  type Wounds,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { classes } from '../../shell/words.ts';

const ARM = 'M-28 46l-9 4-5 16-2 30-5 24v26l4 9 6-4 1-27 8-26 3-26z';
const LEG = 'M-21 128l19 10-2 42-2 12-1 40 1 12h-17l4-12-3-36 1-16-3-30z';

/** The figure faces the reader, so its right side is on the left. */
const PARTS: Readonly<Record<Location, { shape: string; flipped?: boolean; x: number; y: number }>> = {
  head: { shape: 'M0 0c9 0 13 6 13 14 0 7-2 13-7 17v7H-6v-7c-5-4-7-10-7-17C-13 6-9 0 0 0z', x: 0, y: 12 },
  torso: { shape: 'M-8 41H8l17 5-1 28-5 26 2 24L0 135l-21-11 2-24-5-26-1-28z', x: 184, y: 12 },
  'right-arm': { shape: ARM, x: 0, y: 88 },
  'left-arm': { shape: ARM, flipped: true, x: 184, y: 88 },
  'right-leg': { shape: LEG, x: 0, y: 164 },
  'left-leg': { shape: LEG, flipped: true, x: 184, y: 164 },
};

const HARM_NAMES = { unhurt: '', flesh: '', injured: 'Injured', destroyed: 'Destroyed' };

/** The two-stroke track. With `onChange`, a click on a dot marks it once, then twice, then clears it. */
export function WoundDiagram({
  figure: { wounds, veiled },
  onChange,
}: {
  figure: Figure;
  onChange?: (wounds: Wounds) => void;
}): ReactNode {
  return (
    <svg className="wounds" viewBox="0 0 256 220" role="group" aria-label="Wounds">
      <pattern id="injury" width={5} height={5} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width={5} height={5} fill="#3c1d1f" />
        <path d="M1 0v5" stroke="#c4625a" strokeWidth={1.5} />
      </pattern>
      <path d="M40 8h72M178 8h-12l-26 56M60 84h24M178 84h-12M56 160h48M178 160h-32" className="leader" />
      {ALL_LOCATIONS.map((location) => {
        const { shape, flipped, x, y } = PARTS[location];
        const { name, from, to, dots } = LOCATIONS[location];
        const [harm, { lethal, nonLethal }] = [harmAt(wounds, location), strokesOn(wounds, location)];
        const state = harm === 'destroyed' && !isLost(wounds, location) ? 'Stunned' : HARM_NAMES[harm];
        const strokes = lethal + nonLethal;
        const mark = (dot: number): void =>
          onChange?.({
            ...wounds,
            [location]: {
              nonLethal: 0,
              lethal: strokes <= dot ? dot + 1 : strokes <= dots + dot ? dots + dot + 1 : dot,
            },
          });
        const stroke = (count: number, line: string): ReactNode =>
          strokes > count && (
            <path
              d={line}
              className={classes('stroke', count >= lethal ? 'stun' : count >= dots && 'cross')}
            />
          );
        return (
          <g
            key={location}
            role="img"
            aria-label={`${name}: ${veiled ? state || 'no visible injury' : `${strokes} of ${2 * dots} strokes ${state}`}`}
          >
            <path
              d={shape}
              className={`part ${harm}`}
              transform={`translate(126 2) scale(${flipped ? -0.88 : 0.88} 0.88)`}
            />
            <text x={x} y={y} className="name">
              {name}
            </text>
            <text x={x} y={y + 14} className="muted">
              {from}–{to}
            </text>
            {!veiled &&
              range(0, dots - 1).map((dot) => (
                <g
                  key={dot}
                  transform={`translate(${x + 7 + dot * 18} ${y + 28})`}
                  className={classes(onChange && 'markable')}
                  onClick={() => mark(dot)}
                >
                  <circle r={6.5} />
                  {stroke(dot, 'M-6 6L6-6')}
                  {stroke(dots + dot, 'M-6-6L6 6')}
                </g>
              ))}
            <text x={x} y={y + (veiled ? 30 : 50)} className="name danger">
              {state}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
