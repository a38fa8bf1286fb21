import { range } from '@stakeout/rules/core';
import {
  aspectDie,
  FULL_GAUGE,
  levelOf,
  nameOf,
  SIDES,
  type Side,
  type Synthesis,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';

const [WIDTH, MIDDLE, CELL, GAP] = [256, 27, 21, 2];

/** The two Aspects grow outward from the Ghost between them. Permanent levels are solid, and temporary ones outlined. */
export function Gauge({ synthesis, next }: { synthesis: Synthesis; next?: Side }): ReactNode {
  const { aspects, crisis, isResolving, isRetired } = synthesis;
  const label = aspects
    .map(
      (aspect) =>
        `${aspect.name} ${nameOf(aspectDie(aspect))}, ${aspect.permanent} permanent and ${aspect.temporary} temporary`,
    )
    .join('; ');
  return (
    <div className={classes('gauge', isResolving && 'resolving', isRetired && 'retired')}>
      <div className="aspects">
        {SIDES.map((side) => (
          <span key={side} className={classes(`side-${side}`, crisis?.aspect === side && 'crisis')}>
            <b>{aspects[side].name}</b>
            <span className="num">{nameOf(aspectDie(aspects[side]))}</span>
          </span>
        ))}
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${2 * MIDDLE}`} role="img" aria-label={label}>
        {SIDES.map((side) => (
          <g key={side} className={classes(`side-${side}`, crisis?.aspect === side && 'crisis')}>
            {range(1, FULL_GAUGE).map((level) => {
              const at = (offset: number): number =>
                WIDTH / 2 + (side === 0 ? -1 : 1) * (13 + (level - 1) * (CELL + GAP) + offset);
              const [inner, outer] = [6 + 3.4 * level, 9.1 + 3.4 * level];
              const filled = levelOf(aspects[side]);
              const state =
                level <= aspects[side].permanent
                  ? 'permanent'
                  : level <= filled
                    ? 'temporary'
                    : side === next && level === filled + 1 && 'next';
              return (
                <g key={level} className={classes('level', state)}>
                  <path
                    d={`M${at(0)} ${MIDDLE - inner}L${at(CELL)} ${MIDDLE - outer}v${2 * outer}L${at(0)} ${MIDDLE + inner}z`}
                  />
                  <text x={at(CELL / 2)} y={MIDDLE + 4}>
                    {nameOf(level - 1)}
                  </text>
                </g>
              );
            })}
          </g>
        ))}
        <circle className="shell" cx={WIDTH / 2} cy={MIDDLE} r={9} />
        <circle
          className="ghost"
          cx={WIDTH / 2 + levelOf(aspects[1]) - levelOf(aspects[0])}
          cy={MIDDLE}
          r={3.5}
        />
      </svg>
    </div>
  );
}
