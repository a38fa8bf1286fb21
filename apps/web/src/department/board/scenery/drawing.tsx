import { must, range, type Random } from '@stakeout/rules/core';
import { CM, type Point, type Rect } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';

export const LIGHTS = {
  amber: '#ffb23e',
  cyan: '#56d6e6',
  coral: '#ff8275',
  mint: '#7fe0a8',
  pink: '#ff5fc4',
  violet: '#9a74ff',
  flame: '#ff7a26',
  moon: '#a9c8e8',
  soot: '#000000',
} as const;
export type Light = keyof typeof LIGHTS;

export function inCm({ x, y, width, height }: Rect): Rect {
  return { x: x / CM, y: y / CM, width: width / CM, height: height / CM };
}

export function pointInCm({ x, y }: Point): Point {
  return { x: x / CM, y: y / CM };
}

export function inset({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** A transform from board units to centimetres about a point. */
export function placedAt({ x, y }: Point, turn = 0): string {
  return `translate(${x} ${y}) rotate(${turn}) scale(${CM})`;
}

export function oneOf<Item>(items: readonly Item[], random: Random): Item {
  return must(items[random(0, items.length - 1)]);
}

export function somewhereIn({ x, y, width, height }: Rect, random: Random): Point {
  return { x: x + (width * random(0, 100)) / 100, y: y + (height * random(0, 100)) / 100 };
}

/** Many small marks make one path, because the board pans and zooms. */
export function repeated(count: number, mark: (index: number) => string): string {
  return range(0, count - 1)
    .map(mark)
    .join('');
}

export function boxPath({ x, y, width, height }: Rect): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function discPath({ x, y }: Point, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

export function gridPath({ x, y, width, height }: Rect, across: number, down = across): string {
  return (
    repeated(Math.ceil(width / across) - 1, (line) => `M${x + (line + 1) * across} ${y}v${height}`) +
    repeated(Math.ceil(height / down) - 1, (line) => `M${x} ${y + (line + 1) * down}h${width}`)
  );
}

/** A ragged outline, between `least` per cent of the radius and all of it. */
export function shardPath(
  { x, y }: Point,
  radius: number,
  sides: number,
  least: number,
  random: Random,
): string {
  const start = random(0, 359);
  const outline = repeated(sides, (side) => {
    const [angle, reach] = [start + (side * 2 * Math.PI) / sides, (radius * random(least, 100)) / 100];
    return `${side ? 'L' : 'M'}${(x + Math.cos(angle) * reach).toFixed(2)} ${(y + Math.sin(angle) * reach).toFixed(2)}`;
  });
  return `${outline}z`;
}

export function cracksPath(area: Rect, count: number, random: Random): string {
  return repeated(count, () => {
    const { x, y } = somewhereIn(inset(area, 2.5), random);
    const [dx, dy] = [random(-4, 4), random(-4, 4)];
    return `M${x} ${y}${repeated(4, () => `l${(dx + random(-3, 3)) / 11} ${(dy + random(-3, 3)) / 11}`)}`;
  });
}

/** Gradients stand in for blur filters, which are too slow to pan. */
export function GlowDefinitions(): ReactNode {
  return Object.entries(LIGHTS).map(([light, colour]) => (
    <radialGradient key={light} id={`glow-${light}`}>
      <stop stopColor={colour} />
      <stop offset={0.45} stopColor={colour} stopOpacity={0.35} />
      <stop offset={1} stopColor={colour} stopOpacity={0} />
    </radialGradient>
  ));
}

interface GlowProps {
  readonly at: Point;
  readonly light: Light;
  readonly across: number;
  readonly down?: number;
  readonly strength?: number;
}

export function Glow({ at, light, across, down = across, strength = 0.3 }: GlowProps): ReactNode {
  return (
    <ellipse cx={at.x} cy={at.y} rx={across} ry={down} fill={`url(#glow-${light})`} fillOpacity={strength} />
  );
}

export function Lamp({ at }: { readonly at: Point }): ReactNode {
  return (
    <>
      <Glow at={at} light="amber" across={6} />
      <circle cx={at.x} cy={at.y} r={0.2} fill="#ffe0a8" />
    </>
  );
}

interface LetteringProps {
  readonly at: Point;
  readonly text: string;
  readonly size: number;
  readonly maxWidth?: number;
  readonly fill?: string;
  readonly turn?: number;
}

/** Set large and scaled down, since browsers space very small type badly. */
export function Lettering({
  at,
  text,
  size,
  maxWidth = Infinity,
  fill = '#93a3c0',
  turn = 0,
}: LetteringProps): ReactNode {
  const scale = Math.min(size, maxWidth / (text.length * 0.66)) / 20;
  return (
    <text
      transform={`translate(${at.x} ${at.y}) rotate(${turn}) scale(${scale})`}
      x={1.5}
      y={7}
      fill={fill}
      textAnchor="middle"
      className="lettering"
    >
      {text}
    </text>
  );
}
