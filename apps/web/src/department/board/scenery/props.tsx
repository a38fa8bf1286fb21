import type { Random } from '@stakeout/rules/core';
import { PROPS, type Prop, type Terrain } from '@stakeout/rules/department';
import { CM, ring, type Rect } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { discPath, Glow, inCm, inset, LIGHTS, oneOf, pointInCm, repeated, shardPath } from './drawing.tsx';

/** Each is drawn about its own centre, lying east to west, with its back to the north. */
type Drawing = (box: Rect, random: Random, isDerelict: boolean) => ReactNode;

const PAINTS = ['#566a8c', '#7c889c', '#4b7079', '#77605c'];

const DRAWINGS: Readonly<Record<Prop['kind'], Drawing>> = {
  car: (box, random) => {
    const paint = oneOf(PAINTS, random);
    return (
      <>
        <rect {...box} rx={0.6} fill={paint} stroke="#aab8d0" />
        <path d="M-1.6-.72L.7-.84q.65.1.65.84T.7.84L-1.6.72q-.3-.72 0-1.44z" fill="#0d1422" />
        <rect x={-1.15} y={-0.7} width={1.6} height={1.4} rx={0.2} fill={paint} />
        <path d="M2.12-.75l.08.35m0 .8l-.08.35" stroke="#fff0cf" strokeWidth={0.18} />
        <path d="M-2.2-.7v.4m0 .6v.4" stroke="#ff8275" strokeWidth={0.14} />
      </>
    );
  },
  dumpster: (box) => (
    <>
      <rect {...box} rx={0.15} fill="#35594f" stroke="#8fb3a8" />
      <path d="M0-.75v1.5M-.85-.45v.9M-.45-.45v.9M.45-.45v.9M.85-.45v.9" stroke="#182c27" strokeWidth={0.1} />
    </>
  ),
  fence: ({ x, width }) => (
    <>
      <path
        d={repeated(10, (link) => `M${x + (link * width) / 10}-.2l${width / 10} .4m0-.4l${-width / 10} .4`)}
        stroke="#aab8d0"
        strokeWidth={0.06}
      />
      <path
        d={repeated(3, (post) => discPath({ x: (post - 1) * (width / 2 - 0.18), y: 0 }, 0.18))}
        fill="#c9d3e4"
      />
    </>
  ),
  planter: (box, random) => (
    <>
      <rect {...box} rx={0.12} fill="#1c2420" stroke="#7d8799" strokeWidth={0.12} />
      {['#2f6247', '#549468'].map((fill, layer) => (
        <path
          key={fill}
          d={repeated(4, (bush) =>
            shardPath({ x: bush * 0.66 - 1, y: random(-8, 8) / 100 }, 0.52 - layer * 0.22, 11, 55, random),
          )}
          fill={fill}
        />
      ))}
    </>
  ),
  bar: (box, random) => (
    <>
      <Glow at={{ x: 0, y: 0.4 }} light="cyan" across={5.4} down={2.4} strength={0.45} />
      <rect {...box} rx={0.35} fill="#4a2f2c" stroke="#b58a68" />
      <path d="M-3.7.6h7.4" stroke={LIGHTS.cyan} strokeWidth={0.16} strokeLinecap="round" />
      {[LIGHTS.amber, LIGHTS.mint, '#dbe6f5'].map((fill, row) => (
        <path
          key={fill}
          d={repeated(4, (glass) =>
            discPath({ x: glass * 1.8 - 3.3 + row * 0.5, y: random(-32, 15) / 100 }, 0.14),
          )}
          fill={fill}
        />
      ))}
    </>
  ),
  desk: (box, random, isDerelict) => (
    <>
      <rect {...box} rx={0.1} fill={isDerelict ? '#4d4439' : '#5d4334'} stroke="#a88c6f" />
      {!isDerelict && <Glow at={{ x: -0.3, y: 0 }} light="amber" across={3} strength={0.28} />}
      <path d="M-1-.35h1.3" stroke={isDerelict ? '#161a23' : '#9fe6f0'} strokeWidth={0.2} />
      <path d="M-.85.05h1v.36h-1z" fill="#1d2230" />
      <path d="M.65-.35h.52v.72h-.52z" transform={`rotate(${random(-12, 12)})`} fill="#c5c9c6" />
    </>
  ),
  sofa: (box, random, isDerelict) => {
    const [frame, seat] = isDerelict
      ? ['#3f4536', '#5d644b']
      : oneOf(
          [
            ['#5c1d40', '#8d2f60'],
            ['#35286b', '#54429e'],
          ],
          random,
        );
    return (
      <>
        <rect {...box} rx={0.3} fill={frame} stroke={isDerelict ? '#939b7e' : '#d093c0'} />
        <path d={repeated(3, (cushion) => `M${cushion * 0.86 - 1.25}-.25h.78v.8h-.78z`)} fill={seat} />
        {isDerelict && (
          <path d={shardPath({ x: random(-9, 9) / 10, y: 0.15 }, 0.32, 8, 30, random)} fill="#b5ab88" />
        )}
      </>
    );
  },
  drum: (box, random) => (
    <>
      <circle r={box.width / 2} fill={oneOf(['#5e3c2d', '#34495a', '#57502f'], random)} stroke="#8b8d8c" />
      <path
        d={discPath({ x: 0, y: 0 }, 0.48) + discPath({ x: 0.22, y: -0.1 }, 0.08)}
        fill="none"
        stroke="#161a23"
      />
    </>
  ),
  crate: (box) => (
    <>
      <rect {...box} fill="#735b3d" stroke="#b99d72" />
      <rect {...inset(box, 0.25)} fill="#54422c" stroke="#2c2217" strokeWidth={0.05} />
      <path d="M-.75-.75l1.5 1.5m0-1.5l-1.5 1.5" stroke="#866b48" strokeWidth={0.22} />
    </>
  ),
  table: () => (
    <>
      <path
        d="M-1.2-1.7h1v.6h-1zM.2-1.7h1v.6h-1zM-1.2 1.1h1v.6h-1zM.2 1.1h1v.6h-1zM-1.7-1.2h.6v1h-.6zM-1.7.2h.6v1h-.6zM1.1-1.2h.6v1h-.6zM1.1.2h.6v1h-.6z"
        fill="#6b2f3a"
        stroke="#b58a68"
        strokeWidth={0.05}
      />
      <rect x={-1.25} y={-1.25} width={2.5} height={2.5} rx={0.25} fill="#8f93a3" stroke="#c5c9d6" />
      <path
        d={ring({ at: { x: 0, y: 0 }, radius: 92 }, 8, 22)
          .map((place) => discPath(pointInCm(place), 0.19))
          .join('')}
        fill="#dfe3ec"
      />
      <Glow at={{ x: 0, y: 0 }} light="amber" across={3.4} strength={0.35} />
      <circle r={0.16} fill="#ffe0a8" />
    </>
  ),
  buffet: (box, random) => (
    <>
      <rect {...box} rx={0.15} fill="#8f93a3" stroke="#c5c9d6" />
      <path d="M-3.5.68h7" stroke="#6b2f3a" strokeWidth={0.24} />
      {[-2.7, -1.35, 0, 1.35, 2.7].map((x) => (
        <g key={x} transform={`translate(${x} -.1)`}>
          <circle r={0.5} fill="#dfe3ec" />
          <path
            d={shardPath({ x: 0, y: 0 }, 0.38, 9, 65, random)}
            fill={oneOf(['#b9573f', '#549468', '#d9a24a', '#7a4a32'], random)}
          />
        </g>
      ))}
    </>
  ),
  barricade: (box) => (
    <>
      <path d="M-2-.5v1M2-.5v1" stroke="#8b96ab" strokeWidth={0.22} strokeLinecap="round" />
      <rect {...box} rx={0.08} fill="#dfe3ec" stroke="#0b101b" />
      <path d={repeated(5, (stripe) => `M${stripe * 0.95 - 2.35} .27l.4-.54h.5l-.4.54z`)} fill="#e2762b" />
    </>
  ),
};

export function drawProp(
  { kind, at, turn, size = 100 }: Prop,
  setting: Terrain['setting'],
  random: Random,
): ReactNode {
  const { length, width } = PROPS[kind];
  const box = inCm({ x: -length / 2, y: -width / 2, width: length, height: width });
  return (
    <g
      key={`${at.x} ${at.y}`}
      transform={`translate(${at.x / CM} ${at.y / CM}) scale(${size / 100})`}
      strokeWidth={0.07}
    >
      <rect
        {...box}
        rx={kind === 'crate' ? 0.1 : 0.6}
        transform={`translate(.15 .22) rotate(${turn})`}
        fill="#05080e"
        fillOpacity={0.6}
      />
      <g transform={`rotate(${turn})`}>{DRAWINGS[kind](box, random, setting === 'lab')}</g>
    </g>
  );
}
