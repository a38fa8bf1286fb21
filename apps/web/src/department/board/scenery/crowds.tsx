import { range, seededRandom, type Random } from '@stakeout/rules/core';
import { CROWD_RADIUS } from '@stakeout/rules/department';
import { CM, ring, type Point, type Rect } from '@stakeout/rules/geometry';
import { memo, type ReactNode } from 'react';
import { discPath, inCm, inset, oneOf, placedAt, pointInCm } from './drawing.tsx';

type Mood = 'calm' | 'protesting' | 'rioting';

interface CrowdLook extends Point {
  readonly id: string | number;
  readonly room?: Rect | undefined;
  readonly mood: Mood;
}

const COATS = ['#9fb0cc', '#7f93b5', '#c2b59c', '#86a9b0'];
const MOODS: Readonly<
  Record<Mood, { readonly ground: string; readonly rim: string; readonly dashes: string }>
> = {
  calm: { ground: '#2a3650', rim: '#8c9cb8', dashes: '.1 .28' },
  protesting: { ground: '#473c2c', rim: '#ffb23e', dashes: '.6 .3' },
  rioting: { ground: '#55262b', rim: '#ff8275', dashes: 'none' },
};
const DANCER_SPACING = 2.5;

export const CrowdPiece = memo(function CrowdPiece({ crowd }: { crowd: CrowdLook }): ReactNode {
  const random = seededRandom(hash(String(crowd.id)));
  return crowd.room ? drawDancers(inCm(crowd.room), crowd.mood, random) : drawGathering(crowd, random);
});

function hash(text: string): number {
  return text.split('').reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 1_000_003, 7);
}

export function bodyPath({ x, y }: Point): string {
  return `M${x - 0.38} ${y + 0.6}v-.4a.38.38 0 0 1 .76 0v.4z${discPath({ x, y: y - 0.36 }, 0.26)}`;
}

export function armPath({ x, y }: Point, side: number): string {
  return `M${x + side * 0.3} ${y + 0.1}l${side * 0.26} -.25l${side * 0.04} -.4`;
}

function drawGathering({ x, y, mood }: CrowdLook, random: Random): ReactNode {
  const { ground, rim, dashes } = MOODS[mood];
  const middle = { x: 0, y: 0 };
  const people = [
    ...ring({ at: middle, radius: 80 }, 3, random(0, 119)),
    ...ring({ at: middle, radius: 210 }, 9, random(0, 39)),
  ]
    .map((at) => ({
      at: pointInCm({ x: at.x + random(-12, 12), y: at.y + random(-12, 12) }),
      coat: oneOf(COATS, random),
    }))
    .toSorted((a, b) => a.at.y - b.at.y);
  const loudest = people.filter((_, index) => index % 3 === 1).map(({ at }) => at);
  return (
    <g transform={placedAt({ x, y })} strokeLinecap="round">
      <circle
        r={CROWD_RADIUS / CM}
        fill={ground}
        fillOpacity={0.85}
        stroke={rim}
        strokeWidth={0.1}
        strokeDasharray={dashes}
      />
      {people.map(({ at, coat }, index) => (
        <path key={index} d={bodyPath(at)} fill={coat} stroke="#141b2b" strokeWidth={0.07} />
      ))}
      {mood !== 'calm' && (
        <path
          d={(mood === 'rioting' ? people.map(({ at }) => at) : loudest).map((at) => armPath(at, 1)).join('')}
          fill="none"
          stroke="#c9d3e4"
          strokeWidth={0.13}
        />
      )}
      {mood === 'protesting' && (
        <path
          d={loudest.map((at) => `M${at.x + 0.15} ${at.y - 1.15}h.9v.6h-.9z`).join('')}
          fill="#ffd892"
          stroke="#141b2b"
          strokeWidth={0.07}
        />
      )}
      {mood === 'rioting' && (
        <path
          d={loudest
            .map((at) => `M${at.x + 0.6} ${at.y - 0.55}c-.5-.1-.25-.5.05-.85c0 .3.45.7-.05.85z`)
            .join('')}
          fill="#ff9a3c"
        />
      )}
    </g>
  );
}

/** Faint, because tokens stand among them. */
function drawDancers(room: Rect, mood: Mood, random: Random): ReactNode {
  const area = inset(room, 2.4);
  const [columns, rows] = [Math.round(area.width / DANCER_SPACING), Math.round(area.height / DANCER_SPACING)];
  const dancers = range(0, rows).flatMap((row) =>
    range(0, columns - (row % 2)).map((column) => ({
      x: area.x + ((column + (row % 2) / 2) * area.width) / columns + random(-5, 5) / 10,
      y: area.y + (row * area.height) / rows + random(-5, 5) / 10,
    })),
  );
  const arms = dancers.flatMap((at) =>
    [-1, 1].filter(() => random(0, 2) === 0).map((side) => armPath(at, side)),
  );
  const { rim, dashes } = MOODS[mood];
  return (
    <g transform={`scale(${CM})`} strokeLinecap="round">
      <rect
        {...inset(room, 0.3)}
        rx={0.4}
        fill="none"
        stroke={rim}
        strokeWidth={0.1}
        strokeDasharray={dashes}
      />
      <path d={dancers.map(bodyPath).join('')} fill="#cdbdf0" fillOpacity={0.34} />
      <path d={arms.join('')} fill="none" stroke="#cdbdf0" strokeOpacity={0.34} strokeWidth={0.14} />
    </g>
  );
}
