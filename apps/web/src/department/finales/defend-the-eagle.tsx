import { range, type Random } from '@stakeout/rules/core';
import {
  AVENUE,
  eaglePlotOf,
  isLyingLow,
  OFFICIAL,
  searchesMade,
  type Board,
  type Marker,
  type Terrain,
} from '@stakeout/rules/department';
import { CM, ring } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import {
  cracksPath,
  discPath,
  Glow,
  gridPath,
  inCm,
  Lamp,
  Lettering,
  LIGHTS,
  placedAt,
  pointInCm,
  repeated,
} from '../board/scenery/drawing.tsx';
import type { FinaleLook } from './look.ts';

const INK = '#0b101b';
const MIDDLE = { x: 0, y: 0 };

export const defendTheEagleLook: FinaleLook = {
  setting: { drawGround: drawPlaza, wall: '#303e5c', wallEdge: '#6479a3' },
  Pieces: Hideouts,
};

/** Paving that fans out from the stage, and an avenue beyond it. */
function drawPlaza(terrain: Terrain, random: Random): ReactNode {
  const size = terrain.width / CM;
  const [avenue, stage] = [inCm(AVENUE), pointInCm(OFFICIAL.at)];
  const kerb = avenue.y + avenue.height;
  const whole = { x: 0, y: 0, width: size, height: size };
  const rays = ring({ at: OFFICIAL.at, radius: 40 * CM }, 48).map(pointInCm);
  return (
    <>
      <rect {...whole} fill="#1b2336" />
      <g fill="none" stroke="#27324b" strokeWidth={0.08}>
        <path d={repeated(12, (course) => discPath(stage, 6 + 2.5 * course))} />
        <path d={rays.map(({ x, y }) => `M${stage.x} ${stage.y}L${x} ${y}`).join('')} />
        <path d={discPath(stage, 12.25) + discPath(stage, 22.25)} strokeWidth={2.4} strokeOpacity={0.45} />
      </g>
      <rect {...whole} height={avenue.y} fill="#192132" />
      <path d={gridPath({ ...whole, height: avenue.y }, 2)} stroke="#222c43" strokeWidth={0.07} />
      <rect {...avenue} x={-1} width={size + 2} fill="#0e1420" stroke="#3b4966" strokeWidth={0.18} />
      <path
        d={`M0 ${avenue.y + avenue.height / 2}h${size / 2 - 3}m6 0H${size}`}
        stroke="#39455e"
        strokeWidth={0.16}
        strokeDasharray="1.6 1.4"
      />
      <path
        d={`M${size / 2} ${avenue.y + 0.7}V${kerb - 0.5}`}
        stroke="#28334a"
        strokeWidth={3}
        strokeDasharray=".55 .45"
      />
      <path d={cracksPath(whole, 12, random)} fill="none" stroke="#0f1522" strokeWidth={0.08} />
      {range(0, 3).map((lamp) => (
        <Lamp key={lamp} at={{ x: 6 + 12 * lamp, y: kerb + 0.7 }} />
      ))}
      <g transform={`translate(${stage.x} ${stage.y})`}>
        <circle r={4.6} fill="#3a2230" stroke="#8a7443" strokeWidth={0.12} />
        <path d={starsPath(18, 3.9)} fill="#b89a55" />
        <circle r={3.2} fill="#1d2a4d" stroke="#8a7443" strokeWidth={0.08} />
        <Glow at={MIDDLE} light="moon" across={9} strength={0.3} />
      </g>
    </>
  );
}

function starsPath(count: number, radius: number): string {
  return ring({ at: MIDDLE, radius: radius * CM }, count)
    .map((at) => ring({ at, radius: 28 }, 5, 270).map(pointInCm))
    .map((tips) => `M${[0, 2, 4, 1, 3].map((tip) => `${tips[tip]?.x} ${tips[tip]?.y}`).join('L')}z`)
    .join('');
}

function Hideouts({ board }: { board: Board }): ReactNode {
  const [plot, isSearching] = [eaglePlotOf(board), isLyingLow(board)];
  const isNext = isSearching && plot?.foundOn === searchesMade(board) + 1;
  return board.markers.map((marker) => (
    <g key={marker.id} transform={placedAt(marker.at)} data-marker={marker.name} strokeLinecap="round">
      {marker.kind === 'official' ? (
        <Official isDead={marker.state === 'dead'} />
      ) : (
        <Hideout
          marker={marker}
          isDeserted={marker.kind === 'crowd' && !board.crowds.some(({ id }) => id === marker.id)}
          isWanted={isSearching && marker.state === 'unsearched'}
          holdsJohn={isNext && marker.state === 'unsearched'}
        />
      )}
    </g>
  ));
}

function Official({ isDead }: { isDead: boolean }): ReactNode {
  const colour = isDead ? LIGHTS.coral : '#f0d692';
  return (
    <>
      <rect
        x={-1.1}
        y={-1.1}
        width={2.2}
        height={2.2}
        rx={0.25}
        fill="#111a33"
        stroke={colour}
        strokeWidth={0.12}
      />
      <path
        d="M0-.62l.26.1l-.14.14v.14l.8-.36l-.1.4l-.14.04l-.02.2l-.16.02l-.04.18l-.3.04l.16.48L0 .62l-.32.08l.16-.48l-.3-.04l-.04-.18l-.16-.02l-.02-.2l-.14-.04l-.1-.4l.8.36v-.26z"
        fill={colour}
        opacity={isDead ? 0.4 : 1}
      />
      {isDead && <path d="M-.7-.7l1.4 1.4m0-1.4l-1.4 1.4" stroke={colour} strokeWidth={0.2} />}
      <Lettering at={{ x: 0, y: 1.9 }} text="OFFICIAL" size={0.8} fill={colour} />
    </>
  );
}

interface HideoutProps {
  readonly marker: Marker;
  /** Its crowd has scattered. */
  readonly isDeserted: boolean;
  readonly isWanted: boolean;
  /** The GM's knowledge: a passed check here would find him. */
  readonly holdsJohn: boolean;
}

function Hideout({
  marker: { id, kind, radius, state },
  isDeserted,
  isWanted,
  holdsJohn,
}: HideoutProps): ReactNode {
  const size = radius / CM;
  const colour = isWanted ? LIGHTS.amber : state === 'lair' ? LIGHTS.coral : '#8c9cb8';
  const corner = kind === 'crowd' ? 2.05 : 1.15;
  return (
    <>
      {kind === 'position' && (
        <>
          {isWanted && <Glow at={MIDDLE} light="amber" across={2.6} strength={0.4} />}
          <circle r={size} fill={INK} />
          <path
            d={`${discPath(MIDDLE, 0.45)}M-.75 0h.5m.5 0h.5M0-.75v.5m0 .5v.5`}
            fill="none"
            stroke={colour}
            strokeWidth={0.1}
          />
        </>
      )}
      {isDeserted && (
        <path
          d="M-1.4-.6l.9-.4l.25.6l-.9.4zM.5.6l.9.3l-.2.6l-.9-.3zM.7-1.5l.6.2l-.1.4l-.6-.2z"
          fill="#51648a"
        />
      )}
      <circle
        r={size}
        fill={INK}
        fillOpacity={state === 'searched' ? 0.5 : 0}
        stroke={colour}
        strokeOpacity={state === 'searched' ? 0.3 : 0.8}
        strokeWidth={0.1}
      />
      {holdsJohn && (
        <>
          <circle r={size + 0.3} fill="none" stroke="var(--gm)" strokeWidth={0.2} strokeDasharray=".6 .45" />
          <rect x={-1.5} y={size - 0.2} width={3} height={1.1} rx={0.2} fill="var(--gm)" />
          <Lettering at={{ x: 0, y: size + 0.35 }} text="JOHN" size={0.9} fill={INK} />
        </>
      )}
      <g transform={`translate(${corner} ${-corner})`} stroke={INK} strokeWidth={0.14}>
        <circle r={0.72} fill={state === 'searched' ? LIGHTS.mint : colour} />
        {state === 'searched' && <path d="M-.32 0l.24.26l.42-.48" fill="none" />}
      </g>
      {state !== 'searched' && (
        <Lettering
          at={{ x: corner, y: -corner }}
          text={id.slice(kind.length + 1)}
          size={1}
          maxWidth={1.2}
          fill={INK}
        />
      )}
    </>
  );
}
