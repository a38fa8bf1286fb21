import { must, type Random } from '@stakeout/rules/core';
import type { Building } from '@stakeout/rules/department';
import { bearing, centreOf, type Point, type Rect } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { NEON } from '../buildings.tsx';
import {
  discPath,
  Glow,
  gridPath,
  inCm,
  inset,
  Lettering,
  LIGHTS,
  oneOf,
  pointInCm,
  repeated,
  somewhereIn,
} from './drawing.tsx';

/** A roof that can be stood on: pale, bare and without a facade, so that all of it reads as floor. */
export function drawLowBuilding({ name, parts, roof }: Building, random: Random): ReactNode {
  const { heightCm, ladder } = must(roof);
  const area = inCm(must(parts[0]));
  const { x, y, width, height } = area;
  const [deck, middle, shadow, neon] = [
    inset(area, 0.3),
    centreOf(area),
    heightCm / 7.5,
    oneOf(NEON, random),
  ];
  return (
    <g key={name}>
      <path
        d={`M${x} ${y}h${width}l${shadow} ${shadow}v${height}h${-width}l${-shadow} ${-shadow}z`}
        fill="#070a12"
        fillOpacity={0.6}
      />
      <Glow at={{ x: middle.x, y: y + height }} light={neon} across={width / 2} down={1.9} strength={0.5} />
      <rect {...area} fill="#75849f" />
      <rect {...deck} fill={heightCm > 3 ? '#3b4860' : '#303b50'} stroke="#1b2334" strokeWidth={0.12} />
      <path
        d={gridPath(deck, deck.width / Math.round(deck.width / 1.8), deck.height)}
        stroke="#1b2334"
        strokeOpacity={0.35}
        strokeWidth={0.07}
      />
      <path
        d={repeated(50, () => discPath(somewhereIn(inset(deck, 0.3), random), 0.05))}
        fill="#75849f"
        fillOpacity={0.4}
      />
      <Glow at={somewhereIn(inset(deck, 2), random)} light="soot" across={2} down={1.4} />
      <rect
        x={x + width / 4}
        y={y + height - 0.1}
        width={width / 2}
        height={0.2}
        rx={0.1}
        fill={LIGHTS[neon]}
      />
      <Lettering
        at={{ ...middle, y: middle.y - 0.8 }}
        text={name.toUpperCase()}
        size={1.1}
        maxWidth={width - 1.2}
        fill="#c2cde0"
      />
      <rect
        x={middle.x - 2.2}
        y={middle.y + 0.25}
        width={4.4}
        height={1.3}
        rx={0.25}
        fill="#1b2334"
        fillOpacity={0.75}
      />
      <Lettering at={{ ...middle, y: middle.y + 0.9 }} text={`ROOF ${heightCm}`} size={0.95} fill="#e8c88c" />
      {ladder && drawLadder(pointInCm(ladder), area)}
    </g>
  );
}

function drawLadder(at: Point, area: Rect): ReactNode {
  const middle = centreOf(area);
  const onSide = Math.abs(Math.abs(at.x - middle.x) - area.width / 2) < 0.01;
  const outward = bearing(middle, onSide ? { x: at.x, y: middle.y } : { x: middle.x, y: at.y });
  const rails = `M-.7-.5H1.2M-.7.5H1.2${repeated(4, (rung) => `M${rung * 0.42 - 0.35}-.5v1`)}`;
  return (
    <g transform={`translate(${at.x} ${at.y}) rotate(${outward})`} strokeLinecap="round">
      <path d={rails} stroke="#0b101b" strokeWidth={0.32} />
      <path d={rails} stroke="#e8c88c" strokeWidth={0.13} />
    </g>
  );
}
