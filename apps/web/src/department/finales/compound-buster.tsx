import { range, type Random } from '@stakeout/rules/core';
import {
  COMPOUND_FLOORS,
  isAlarmRaised,
  isCompoundEntered,
  roomOf,
  roomsOf,
  unmetGarrison,
  type Board,
  type Room,
  type Terrain,
} from '@stakeout/rules/department';
import { ahead, between, centreOf, CM, type Rect } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import {
  cracksPath,
  discPath,
  Glow,
  gridPath,
  inCm,
  inset,
  Lettering,
  LIGHTS,
  placedAt,
  pointInCm,
  repeated,
  shardPath,
  somewhereIn,
} from '../board/scenery/drawing.tsx';
import type { FinaleLook } from './look.ts';

const CONCRETES = ['#272a2e', '#20262c', '#262226'];
const STEPS = 14;

function drawGround(terrain: Terrain, random: Random): ReactNode {
  return (
    <>
      <rect {...inCm({ ...terrain, x: 0, y: 0 })} fill="#090d15" />
      {drawDesert(terrain, random)}
      {COMPOUND_FLOORS.map(({ room }, depth) => drawFloor(roomOf(terrain, room), depth, random))}
      {roomsOf(terrain, 'stairwell').map(drawSpiral)}
    </>
  );
}

function drawDesert(terrain: Terrain, random: Random): ReactNode {
  const area = inCm(roomOf(terrain, 'floor-g'));
  const middle = centreOf(area);
  const anywhere = (): { x: number; y: number } => somewhereIn(inset(area, 1), random);
  const ripples = repeated(70, () => {
    const { x, y } = somewhereIn({ ...inset(area, 1), width: area.width - 8 }, random);
    return `M${x} ${y}q1.4 -.7 2.8 -.1t${random(14, 28) / 10} -.2`;
  });
  const yuccas = repeated(26, () => {
    const at = anywhere();
    return repeated(9, (leaf) => {
      const tip = ahead(at, leaf * 40 + random(0, 20), random(35, 70) / 100);
      return `M${at.x} ${at.y}L${tip.x.toFixed(2)} ${tip.y.toFixed(2)}`;
    });
  });
  return (
    <>
      <rect {...area} fill="#2a2323" />
      {range(1, 12).map((dune) => (
        <Glow
          key={dune}
          at={somewhereIn(inset(area, 7), random)}
          light={dune % 2 ? 'soot' : 'flame'}
          across={7}
          down={random(3, 6)}
          strength={dune % 2 ? 0.4 : 0.07}
        />
      ))}
      <path d={ripples} fill="none" stroke="#3d322d" strokeWidth={0.12} strokeLinecap="round" />
      <path d={cracksPath(area, 22, random)} fill="none" stroke="#181314" strokeWidth={0.08} />
      <path d={repeated(110, () => shardPath(anywhere(), 0.2, 5, 50, random))} fill="#52443c" />
      <path d={yuccas} stroke="#4d6650" strokeWidth={0.1} strokeLinecap="round" />
      {terrain.doors.map(({ id, a, b }) => {
        const door = pointInCm(between(a, b, 0.5));
        const end = between(middle, door, area.width / 24.5);
        const track = `M${door.x} ${door.y}L${end.x} ${end.y}`;
        return (
          <g key={id}>
            <path d={track} stroke="#1d1819" strokeWidth={3} strokeOpacity={0.7} />
            <path d={track} stroke="#352b28" strokeWidth={1.7} />
            <Glow at={between(middle, door, 1.15)} light="amber" across={6} />
          </g>
        );
      })}
      <rect {...area} fill="none" stroke="#6b584a" strokeWidth={0.15} />
    </>
  );
}

function drawFloor(room: Room, depth: number, random: Random): ReactNode {
  const area = inCm(room);
  const { x, y, width } = area;
  return (
    <g key={room.id}>
      {depth > 0 && <rect {...inset(area, -1.1)} rx={0.8} fill="#251c1b" />}
      <rect {...area} fill={CONCRETES[depth]} />
      <path d={gridPath(area, 4)} stroke="#14171b" strokeWidth={0.09} />
      <path d={cracksPath(area, 8, random)} fill="none" stroke="#0f1215" strokeWidth={0.08} />
      <rect {...inset(area, 0.55)} fill="none" stroke="#46525c" strokeWidth={0.14} strokeDasharray="5 .25" />
      {range(1, 4).map((lamp) => (
        <Glow
          key={lamp}
          at={somewhereIn(inset(area, 5), random)}
          light={lamp > 2 ? 'soot' : 'moon'}
          across={5}
          strength={lamp > 2 ? 0.4 : 0.1}
        />
      ))}
      {depth > 0 && (
        <Lettering
          at={{ x: x + width / 2, y: y - 2.1 }}
          text={room.name.toUpperCase()}
          size={1.5}
          fill="#b4c0d4"
        />
      )}
    </g>
  );
}

function drawSpiral(stairwell: Room): ReactNode {
  const area = inCm(stairwell);
  const middle = centreOf(area);
  const rim = (step: number): string => {
    const { x, y } = ahead(middle, (step * 360) / STEPS, 2.25);
    return `${x.toFixed(2)} ${y.toFixed(2)}`;
  };
  return (
    <g key={stairwell.id}>
      <rect {...area} fill="#12181e" stroke="#c9a23c" strokeWidth={0.18} strokeDasharray=".5 .33" />
      {range(0, STEPS - 1).map((step) => (
        <path
          key={step}
          d={`M${middle.x} ${middle.y}L${rim(step)}A2.25 2.25 0 0 1 ${rim(step + 0.88)}z`}
          fill="#8aa0b2"
          fillOpacity={0.08 + step * 0.035}
        />
      ))}
      <Glow at={middle} light="mint" across={3.4} strength={0.2} />
      <path d={discPath(middle, 0.4)} fill="#c9a23c" />
      <Lettering at={{ x: middle.x, y: middle.y + 3.2 }} text="STAIRS" size={0.8} fill={LIGHTS.mint} />
    </g>
  );
}

/** Thin enough to plan by: the rooms are known, and only who is in them is not. */
function Darkness({ area, text }: { area: Rect; text: string }): ReactNode {
  const middle = centreOf(area);
  return (
    <>
      <rect {...area} fill="#070a11" fillOpacity={0.72} />
      <Lettering at={{ x: middle.x, y: middle.y - 4.5 }} text={text} size={1.3} />
    </>
  );
}

function Beacons({ area: { x, y, width, height } }: { area: Rect }): ReactNode {
  return [x, x + width].flatMap((east) =>
    [y, y + height].map((south) => (
      <g key={`${east} ${south}`}>
        <Glow at={{ x: east, y: south }} light="coral" across={4} strength={0.45} />
        <circle cx={east} cy={south} r={0.35} fill={LIGHTS.coral} />
      </g>
    )),
  );
}

function Pieces({ board }: { board: Board }): ReactNode {
  return (
    <>
      <g transform={`scale(${CM})`}>
        {COMPOUND_FLOORS.map(({ room }) => {
          const area = inCm(roomOf(board.terrain, room));
          return (
            <g key={room}>
              {!isCompoundEntered(board, room) && (
                <Darkness area={area} text={room === 'compound' ? 'LOCKED' : 'NOT YET ENTERED'} />
              )}
              {isAlarmRaised(board) && <Beacons area={area} />}
            </g>
          );
        })}
      </g>
      {unmetGarrison(board).map(({ name, at }) => (
        <g key={name} transform={placedAt(at)}>
          <circle
            r={board.terrain.baseRadius / CM}
            fill="#9a74ff22"
            stroke={LIGHTS.violet}
            strokeWidth={0.1}
            strokeDasharray=".3 .2"
          />
          <Lettering at={{ x: 0, y: 1.7 }} text={name} size={0.8} fill="#c3adff" />
        </g>
      ))}
    </>
  );
}

export const compoundBusterLook: FinaleLook = {
  setting: { drawGround, wall: '#6a6a68', wallEdge: '#a9a69c' },
  Pieces,
};
