import type { Point } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { discPath, LIGHTS, placedAt } from './drawing.tsx';

const INK = '#0b101b';

interface SiteLook {
  readonly id: string | number;
  readonly kind: 'murder-scene' | 'equipment' | 'weapon' | 'bug';
  readonly at: Point;
  readonly state: 'fresh' | 'done' | 'ruined';
}

const DRAWINGS: Readonly<Record<SiteLook['kind'], ReactNode>> = {
  'murder-scene': (
    <>
      <circle r={1.42} fill="#141a27" stroke="#f2cf3d" strokeWidth={0.18} />
      <circle r={1.42} fill="none" stroke={INK} strokeWidth={0.18} strokeDasharray=".16 .336" />
      <path d="M.1-.5q.5-.5.7-.1t-.2.6t-.7-.1z" fill="#7a2028" />
      <path
        d="M-.12-.58a.27.27 0 1 1 .24 0l.33.04l.25-.33l.18.14l-.32.47l-.3.03l.02.4l.37.28l-.05.55l-.24-.03l.02-.38l-.36-.2l-.34.68l-.23-.1l.3-.76l-.02-.44l-.22.12l-.17.38l-.2-.1l.2-.48z"
        fill="none"
        stroke="#eef2f8"
        strokeWidth={0.08}
      />
    </>
  ),
  equipment: (
    <>
      <circle r={0.96} fill="#27363f" stroke="#b8c8d4" strokeWidth={0.1} />
      <circle r={0.76} fill="#0f2a26" stroke={LIGHTS.mint} strokeWidth={0.05} />
      <path d="M-.25.02h.5l.22.42h-.94z" fill={LIGHTS.mint} />
      <path
        d="M-.22-.52h.44m-.35 0v.33l-.37.65h1l-.37-.65v-.33"
        fill="none"
        stroke="#e6f6f0"
        strokeWidth={0.08}
      />
    </>
  ),
  weapon: (
    <>
      <circle r={0.8} fill={INK} fillOpacity={0.7} stroke="#8c9cb8" strokeWidth={0.05} />
      <path
        d="M-.5-.32h1.05v.26H.05l-.05.2h-.17l-.08.3h-.3l.13-.5h-.08z"
        transform="rotate(-18)"
        fill="#d5deec"
      />
    </>
  ),
  bug: (
    <>
      <circle r={0.75} fill={INK} fillOpacity={0.8} />
      <path d={discPath({ x: 0, y: 0 }, 0.15)} fill={LIGHTS.cyan} />
      <path
        d="M-.25-.25a.35.35 0 0 0 0 .5M.25-.25a.35.35 0 0 1 0 .5M-.42-.42a.6.6 0 0 0 0 .84M.42-.42a.6.6 0 0 1 0 .84"
        fill="none"
        stroke={LIGHTS.cyan}
        strokeWidth={0.08}
      />
    </>
  ),
};

export function SitePiece({ site: { kind, at, state } }: { site: SiteLook }): ReactNode {
  const corner = kind === 'murder-scene' ? 1.1 : 0.72;
  return (
    <g
      transform={placedAt(at)}
      strokeLinejoin="round"
      strokeLinecap={kind === 'murder-scene' ? 'butt' : 'round'}
    >
      <g opacity={state === 'ruined' ? 0.4 : 1}>{DRAWINGS[kind]}</g>
      {state !== 'fresh' && (
        <g transform={`translate(${corner} ${-corner})`} stroke={INK} strokeWidth={0.11}>
          <circle r={0.45} fill={state === 'done' ? LIGHTS.mint : LIGHTS.coral} />
          <path
            d={state === 'done' ? 'M-.2 0l.15.16l.26-.3' : 'M-.17-.17l.34.34m0-.34l-.34.34'}
            fill="none"
          />
        </g>
      )}
    </g>
  );
}
