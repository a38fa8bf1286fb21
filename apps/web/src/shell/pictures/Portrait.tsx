import { range } from '@stakeout/rules/core';
import type { ReactNode } from 'react';
import { Likeness } from './Pictured.tsx';

const HAIR = {
  bob: 'M50 13C32 13 24 27 24 46c0 10-2 18-4 23 8 5 16 4 20 3h20c4 1 12 2 20-3-2-5-4-13-4-23 0-19-8-33-26-33z',
  hat: 'M12 40c6-5 12-6 17-7l4-18c4-6 11-3 17-2 6-1 13-4 17 2l4 18c5 1 11 2 17 7-14 7-62 7-76 0z',
  bun: 'M50 3a11 10 0 0 0-10 13c-9 4-13 15-11 28h42c2-13-2-24-11-28A11 10 0 0 0 50 3z',
  crop: 'M29 42c-3-16 2-25 12-28 8-3 22-3 27 5 5 5 4 14 3 23z',
  curls: 'M50 8a27 25 0 0 0-22 41h44A27 25 0 0 0 50 8z',
  none: '',
};

export type Hair = keyof typeof HAIR;

interface Look {
  readonly hair: Hair;
  readonly width: number;
  readonly lit?: boolean;
  readonly foe?: boolean;
  /** A photograph in a paper file. */
  readonly sepia?: boolean;
}

const TALLER = 1.12;

/** The picture set for the character that it is `of`, or else a silhouette. */
export function Portrait({ of, ...look }: Look & { readonly of?: string }): ReactNode {
  const size = { width: look.width, height: look.width * TALLER };
  return (
    <Likeness of={of} draw={(url) => <img className="portrait" src={url} alt="" style={size} />}>
      <Silhouette {...look} />
    </Likeness>
  );
}

/** Against window blinds. */
function Silhouette({ hair, width, lit = true, foe, sepia }: Look): ReactNode {
  const light = sepia ? '#c9a566' : foe ? 'var(--danger)' : lit ? 'var(--accent)' : '#8496b4';
  return (
    <svg
      aria-hidden
      className="portrait"
      width={width}
      height={width * TALLER}
      viewBox="0 0 100 112"
      style={{ background: light }}
    >
      <g fill="var(--ink)">
        {range(0, 11).map((slat) => (
          <path key={slat} d={`M-20 ${slat * 11 + 4}l140-22v${1.5 + slat * 0.6}l-140 22z`} opacity={0.38} />
        ))}
        <path d="M0 114c3-16 14-21 30-26l4-15 7 4h18l7-4 4 15c16 5 27 10 30 26z" />
        <path d={HAIR[hair]} />
        <path d="M50 18c-13 0-20 10-20 24-3 0-3 4-2 8s2 7 4 7c2 13 10 25 18 25s16-12 18-25c2 0 3-3 4-7s1-8-2-8c0-14-7-24-20-24z" />
      </g>
      <path
        d="M35 77l-5 15 9 3-3 5 12 13M65 77l5 15-9 3 3 5-12 13M40 82l10 17 10-17"
        fill="none"
        stroke={light}
        strokeWidth={1.2}
        opacity={0.5}
      />
    </svg>
  );
}
