import { newFigure, newZone, type Figure } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Badge } from './Badge.tsx';
import { Floors } from './Floors.tsx';

const ZONES = {
  walk: newZone({ id: 'walk', name: '', x: 150, y: 16, width: 630, height: 130 }),
  bay: newZone({ id: 'bay', name: '', x: 20, y: 200, width: 310, height: 260 }),
  floor: newZone({ id: 'floor', name: '', x: 400, y: 200, width: 380, height: 260 }),
};
const open = { name: '', move: true, sight: true, sound: true, drop: 0 };
const LINKS = [
  { ...open, id: '1', a: 'bay', b: 'floor' },
  { ...open, id: '2', a: 'floor', b: 'walk' },
  { ...open, id: '3', a: 'walk', b: 'bay', move: false },
];
const CAST: readonly (readonly [string, Figure['kind'], number, number])[] = [
  ['R', 'npc', 340, 80],
  ['D', 'agent', 210, 340],
  ['I', 'agent', 500, 330],
  ['E', 'npc', 590, 330],
];

/** A staged moment, for the home page. */
export function Cover(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 800 480" preserveAspectRatio="xMidYMid slice" className="zone-cover">
      <Floors zones={ZONES} links={LINKS} />
      <rect x={455} y={280} width={180} height={100} rx={22} className="huddle" />
      <path d="M318 96Q230 160 214 312" className="arrow danger" />
      {CAST.map(([name, kind, x, y]) => (
        <svg key={name} x={x - 23} y={y - 23} width={46} height={46}>
          <Badge figure={newFigure({ id: name, kind, name, zone: '' })} />
        </svg>
      ))}
    </svg>
  );
}
