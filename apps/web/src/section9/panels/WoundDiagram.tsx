import { must, range } from '@stakeout/rules/core';
import {
  bodyOf,
  harmAt,
  isLost,
  partsOf,
  strokesOn,
  trackOf,
  type Figure,
  type Wounds,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import { silhouetteOf } from '../arms/silhouettes.ts';

/** The two-stroke track. With `onChange`, a click on a dot marks it once, then twice, then clears it. */
export function WoundDiagram({
  figure,
  onChange,
}: {
  figure: Figure;
  onChange?: (wounds: Wounds) => void;
}): ReactNode {
  const { wounds, veiled, arms } = figure;
  const [body, { height, leaders, origin, parts, pitch, perRow }] = [bodyOf(figure), silhouetteOf(figure)];
  const names = {
    unhurt: '',
    flesh: '',
    injured: arms.chassis ? 'Damaged' : 'Injured',
    destroyed: 'Destroyed',
  };
  const radius = pitch * 0.36;
  return (
    <svg className="wounds" viewBox={`0 0 256 ${height}`} role="group" aria-label="Wounds">
      <pattern id="injury" width={5} height={5} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width={5} height={5} fill="#3c1d1f" />
        <path d="M1 0v5" stroke="#c4625a" strokeWidth={1.5} />
      </pattern>
      <path d={leaders} className="leader" />
      {partsOf(body).map((location) => {
        const { shape, flipped, x, y } = must(parts[location]);
        const { name, from, to, dots } = trackOf(body, location);
        const [harm, { lethal, nonLethal }] = [harmAt(wounds, location, body), strokesOn(wounds, location)];
        const state = harm === 'destroyed' && !isLost(wounds, location, body) ? 'Stunned' : names[harm];
        const strokes = lethal + nonLethal;
        const mark = (dot: number): void =>
          onChange?.({
            ...wounds,
            [location]: {
              nonLethal: 0,
              lethal: strokes <= dot ? dot + 1 : strokes <= dots + dot && dots >= 1 ? dots + dot + 1 : dot,
            },
          });
        const stroke = (count: number, rising: boolean): ReactNode =>
          strokes > count && (
            <path
              d={`M${-radius} ${rising ? radius : -radius}L${radius} ${rising ? -radius : radius}`}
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
              transform={`translate(${origin}) scale(${flipped ? -0.88 : 0.88} 0.88)`}
            />
            <text x={x} y={y} className="name">
              {name.replace(/^(front|rear) (\w+) leg$/, '$1 $2')}
            </text>
            <text x={x} y={y + 14} className="muted">
              {from}–{to}
            </text>
            {!veiled &&
              range(0, Math.ceil(dots) - 1).map((dot) => (
                <g
                  key={dot}
                  transform={`translate(${x + 7 + (dot % perRow) * pitch} ${y + 28 + Math.floor(dot / perRow) * pitch})`}
                  className={classes(onChange && 'markable')}
                  onClick={() => mark(dot)}
                >
                  <circle r={radius} />
                  {stroke(dot, true)}
                  {stroke(dots + dot, false)}
                </g>
              ))}
            <text x={x} y={y + (veiled ? 30 : dots > perRow ? 60 : 50)} className="name danger">
              {state}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
