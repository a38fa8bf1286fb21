import type { Point } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { Lettering, LIGHTS, placedAt } from './drawing.tsx';

const FACES = {
  down: { colour: '#4f6fc0', text: '?' },
  blank: { colour: '#5a6578', text: 'EMPTY' },
  guards: { colour: LIGHTS.coral, text: 'GUARDS' },
  lab: { colour: LIGHTS.mint, text: 'LAB' },
};
const RIM = 1.62;
const STRIPE = (2 * Math.PI * RIM) / 24;

export function ChipPiece({
  at,
  face,
}: {
  at: Point;
  face?: 'blank' | 'guards' | 'lab' | undefined;
}): ReactNode {
  const { colour, text } = FACES[face ?? 'down'];
  return (
    <g transform={placedAt(at)}>
      <circle cx={0.12} cy={0.2} r={1.85} fill="#05080e" fillOpacity={0.6} />
      <circle r={1.8} fill={colour} />
      <circle
        r={RIM}
        fill="none"
        stroke="#eef2f8"
        strokeWidth={0.36}
        strokeDasharray={`${STRIPE} ${2 * STRIPE}`}
      />
      <circle r={1.34} fill="#111827" />
      <Lettering at={{ x: 0, y: 0 }} text={text} size={face ? 1.1 : 2} maxWidth={2.8} fill="#eef2f8" />
    </g>
  );
}
