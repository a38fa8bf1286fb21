import type { Door, DoorState } from '@stakeout/rules/department';
import { bearing, between, CM, distance } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { LIGHTS, placedAt, repeated } from './drawing.tsx';

const INK = '#0b101b';
const LEAF = '#b79c74';

/** Each state has its own shape as well as its own colour. */
export function DoorPiece({ door, state }: { door: Door; state: DoorState }): ReactNode {
  const [half, turn] = [distance(door.a, door.b) / CM / 2, bearing(door.a, door.b)];
  const leaves = (fill: string): ReactNode => (
    <path d={`M${-half}-.2H${half}v.4H${-half}zM0-.2v.4`} fill={fill} />
  );
  const badge = (colour: string, emblem: string): ReactNode => (
    <g transform={`rotate(${-turn})`}>
      <circle r={0.68} fill={INK} stroke={colour} strokeWidth={0.1} />
      <path d={emblem} fill={colour} fillRule="evenodd" stroke="none" />
    </g>
  );
  const lock = door.electronic ? LIGHTS.cyan : LIGHTS.amber;
  const drawings: Record<DoorState, ReactNode> = {
    open: (
      <>
        <path d={`M${-half} 0H${half}`} stroke={LEAF} strokeOpacity={0.5} strokeDasharray=".2 .2" />
        <path
          d={`M${-half} 0l.3 1.1M${half} 0l-.3 1.1`}
          stroke={LEAF}
          strokeWidth={0.2}
          strokeLinecap="round"
        />
      </>
    ),
    shut: leaves(LEAF),
    guarded: (
      <>
        {leaves('#c2566c')}
        {badge(LIGHTS.coral, 'M0-.42l.35.13v.3q0 .28-.35.45q-.35-.17-.35-.45v-.3z')}
      </>
    ),
    locked: (
      <>
        {leaves('#9aa8c0')}
        <path d={repeated(8, (bar) => `M${((bar + 0.5) * half) / 4 - half}-.2v.4`)} />
        {badge(
          lock,
          door.electronic
            ? 'M.12-.48l-.4.56h.25l-.09.4l.4-.56h-.25z'
            : 'M-.32-.08h.08v-.12a.24.24 0 0 1 .48 0v.12h.08v.46h-.64zM-.13-.08h.26v-.12a.13.13 0 0 0-.26 0z',
        )}
      </>
    ),
    barred: (
      <>
        {leaves(LEAF)}
        <path
          d={`M${-half}-.6L${half} .3v.3L${-half}-.3zM${-half} .3L${half}-.6v.3L${-half} .6z`}
          fill="#d9823f"
        />
      </>
    ),
    shattered: (
      <path
        d={`M${-half}-.2h.6l-.25.15l.35.1l-.3.15h-.4zM${half}-.2h-.4l-.3.12l.3.1l-.2.18h.6zM-.7.5l.7.25l-.6.05zM.3-.7l.6.3l-.15.12zM.4.3l.35.55l-.3-.15zM-.6-.4l.4-.3l-.1.3z`}
        fill={LEAF}
        strokeWidth={0.03}
      />
    ),
  };
  return (
    <g transform={placedAt(between(door.a, door.b, 0.5), turn)} stroke={INK} strokeWidth={0.07}>
      {drawings[state]}
    </g>
  );
}
