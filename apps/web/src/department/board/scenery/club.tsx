import { range, type Random } from '@stakeout/rules/core';
import { roomOf, roomsOf, type Door, type Room, type Terrain } from '@stakeout/rules/department';
import {
  ahead,
  bearing,
  between,
  centreOf,
  CM,
  corners,
  isInside,
  type Rect,
} from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import {
  boxPath,
  cracksPath,
  Glow,
  gridPath,
  inCm,
  inset,
  Lamp,
  Lettering,
  LIGHTS,
  oneOf,
  pointInCm,
  repeated,
  type Light,
} from './drawing.tsx';

const NAMES = ['AFTERGLOW', 'LOW ORBIT', 'STATIC', 'THE CIRCUIT', 'NOCTURNE', 'HALF LIFE'];
type Scheme = readonly [sign: Light, ...others: Light[]];
const SCHEMES: readonly Scheme[] = [
  ['pink', 'violet', 'cyan'],
  ['cyan', 'violet', 'pink'],
  ['coral', 'pink', 'violet'],
  ['mint', 'cyan', 'violet'],
];
const TILE = 2;

export function drawClub(terrain: Terrain, random: Random): ReactNode {
  const [scheme, name, hall] = [oneOf(SCHEMES, random), oneOf(NAMES, random), roomOf(terrain, 'hall')];
  const board = inCm({ ...terrain, x: 0, y: 0 });
  const [x, y] = [
    Math.min(...terrain.walls.map((wall) => wall.x)),
    Math.min(...terrain.walls.map((wall) => wall.y)),
  ];
  const shell = inCm({ x, y, width: terrain.width - 2 * x, height: terrain.height - 2 * y });
  const pavement = inset(shell, -3.8);
  return (
    <>
      <rect {...board} fill="#192132" />
      <path d={gridPath(board, 2)} stroke="#222c43" strokeWidth={0.07} />
      <rect {...inset(shell, -10.4)} rx={4} fill="#0e1420" stroke="#3b4966" strokeWidth={0.18} />
      <rect
        {...inset(shell, -7.6)}
        rx={3}
        fill="none"
        stroke="#39455e"
        strokeWidth={0.16}
        strokeDasharray="1.6 1.4"
      />
      <rect {...pavement} rx={1.6} fill="#192132" stroke="#3b4966" strokeWidth={0.18} />
      <path
        d={gridPath(
          pavement,
          pavement.width / Math.round(pavement.width / 2),
          pavement.height / Math.round(pavement.height / 2),
        )}
        stroke="#222c43"
        strokeWidth={0.07}
      />
      <path d={cracksPath(board, 30, random)} fill="none" stroke="#070a12" strokeWidth={0.08} />
      {corners(inset(pavement, 1)).map((at, index) => (
        <Lamp key={index} at={at} />
      ))}
      {terrain.doors
        .filter(({ state }) => state === 'guarded')
        .map((door) => drawEntrance(door, hall, name, scheme[0]))}
      <rect {...shell} fill="#171129" />
      {drawHall(inCm(hall), scheme, random)}
      {roomsOf(terrain, 'office').map((office) => drawOffice(office, random))}
    </>
  );
}

/** Drawn with the street to the south of the door. */
function drawEntrance({ id, a, b }: Door, hall: Rect, name: string, light: Light): ReactNode {
  const middle = between(a, b, 0.5);
  const turn = isInside(hall, ahead(middle, bearing(a, b) + 90, CM)) ? bearing(b, a) : bearing(a, b);
  const { x, y } = pointInCm(middle);
  const upright = turn === 180 ? 180 : 0;
  return (
    <g key={id} transform={`translate(${x} ${y}) rotate(${turn})`}>
      {id === 'front' ? (
        <>
          <Glow at={{ x: 0, y: 2 }} light={light} across={11} down={8} strength={0.4} />
          <path d="M-1.6 0h3.2v4h-3.2z" fill="#7d1f3c" />
          <path d="M-1.35 0v4m2.7 0v-4" stroke="#e0a856" strokeWidth={0.07} />
          <Glow at={{ x: 0, y: 6 }} light={light} across={7} down={2} />
          <Lettering at={{ x: 0, y: 6 }} text={name} size={2.1} fill={LIGHTS[light]} turn={upright} />
        </>
      ) : (
        <>
          <Glow at={{ x: 0, y: 0.8 }} light="moon" across={5} />
          <path d="M-1.8 0h3.6v1.3h-3.6zM-1.8.8h3.6" fill="#2b364d" stroke="#51648a" strokeWidth={0.07} />
          <Lettering at={{ x: 0, y: 2.6 }} text="STAFF ONLY" size={0.95} turn={upright} />
        </>
      )}
    </g>
  );
}

function drawHall(hall: Rect, scheme: Scheme, random: Random): ReactNode {
  const middle = centreOf(hall);
  const [columns, rows] = [Math.round(hall.width / 4.5), Math.round(hall.height / 4.5)];
  const floor = {
    x: middle.x - (columns * TILE) / 2,
    y: middle.y - (rows * TILE) / 2,
    width: columns * TILE,
    height: rows * TILE,
  };
  const tiles = range(0, columns * rows - 1).map((index) => ({
    light: scheme[random(0, scheme.length)],
    path: boxPath(
      inset(
        {
          x: floor.x + (index % columns) * TILE,
          y: floor.y + Math.floor(index / columns) * TILE,
          width: TILE,
          height: TILE,
        },
        0.09,
      ),
    ),
  }));
  return (
    <>
      <path d={gridPath(hall, hall.width, 1)} stroke="#211938" strokeWidth={0.08} />
      <Glow at={middle} light="violet" across={hall.width / 2} down={hall.height / 2} strength={0.5} />
      <rect {...floor} fill="#141026" stroke={LIGHTS[scheme[0]]} strokeWidth={0.12} />
      {scheme.map((light) => (
        <path
          key={light}
          d={tiles
            .filter((tile) => tile.light === light)
            .map(({ path }) => path)
            .join('')}
          fill={LIGHTS[light]}
          fillOpacity={0.3}
        />
      ))}
      {corners(inset(hall, 0.6)).map((corner, index) => {
        const light = scheme[index % scheme.length] ?? 'violet';
        const [aim, reach] = [
          bearing(corner, middle) + random(-8, 8),
          Math.min(hall.width, hall.height) * 0.55,
        ];
        const beam = repeated(2, (side) => {
          const { x, y } = ahead(corner, aim + side * 20 - 10, reach);
          return `${side ? `A${reach / 5.5} ${reach / 5.5} 0 0 1` : 'L'}${x} ${y}`;
        });
        return (
          <g key={index}>
            <path d={`M${corner.x} ${corner.y}${beam}z`} fill={LIGHTS[light]} fillOpacity={0.08} />
            <Glow at={ahead(corner, aim, reach)} light={light} across={4.2} />
            <circle cx={corner.x} cy={corner.y} r={0.25} fill={LIGHTS[light]} />
          </g>
        );
      })}
      {[1.6, 0.9, 0.4].map((spread) => (
        <rect
          key={spread}
          {...inset(hall, spread / 2)}
          fill="none"
          stroke={LIGHTS[scheme[0]]}
          strokeOpacity={0.08}
          strokeWidth={spread}
        />
      ))}
    </>
  );
}

function drawOffice(office: Room, random: Random): ReactNode {
  const area = inCm(office);
  const rug = inset(area, 2.2);
  return (
    <g key={office.id}>
      <rect {...area} fill="#211e26" />
      <path d={gridPath(area, 0.9, area.height)} stroke="#2c2730" strokeWidth={0.08} />
      <rect {...rug} rx={0.2} fill={oneOf(['#3a2430', '#1f3540', '#33301f'], random)} />
      <rect {...inset(rug, 0.3)} fill="none" stroke="#8a7552" strokeOpacity={0.5} strokeWidth={0.07} />
      <Lettering
        at={centreOf(area)}
        text={office.name.toUpperCase()}
        size={1}
        maxWidth={Math.max(rug.width, rug.height) - 0.8}
        turn={area.height > area.width ? -90 : 0}
        fill="#b9b0a8"
      />
    </g>
  );
}
