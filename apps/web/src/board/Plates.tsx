import { minBy, must, sum } from '@stakeout/rules/core';
import type { Disc, Point, Rect } from '@stakeout/rules/geometry';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../shell/words.ts';
import { toScreen, type Camera } from './camera.ts';

export interface PlatePart {
  readonly text: string;
  readonly Icon?: LucideIcon;
  readonly tone?: string;
}

/** A label beside something on the board. Earlier plates get the better places. */
export interface Plate {
  readonly id: string;
  readonly beside: Disc;
  readonly parts: readonly PlatePart[];
  readonly look?: string;
}

const HEIGHT = 20;
const ruler = must(document.createElement('canvas').getContext('2d'));

function widthOf(parts: readonly PlatePart[]): number {
  ruler.font = '620 11px "Inter Variable"';
  return 9 + sum(parts.map(({ text, Icon }) => ruler.measureText(text).width + 7 + (Icon ? 16 : 0)));
}

function boxAround({ x, y }: Point, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function overlap(a: Rect, b: Rect): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.8, 1],
  [-0.8, 1],
  [0.8, -1],
  [-0.8, -1],
  [0, 1.8],
  [0, -1.8],
] as const;

/** Puts each plate on whichever side covers the least of the pieces and of the plates before it. */
export function Plates({
  camera,
  plates,
  keepClear,
}: {
  camera: Camera;
  plates: readonly Plate[];
  keepClear: readonly Disc[];
}): ReactNode {
  const screen = { x: 0, y: 0, width: camera.width, height: camera.height };
  const taken = keepClear.map(({ at, radius }) =>
    boxAround(toScreen(camera, at), 2.4 * radius * camera.scale, 2.4 * radius * camera.scale),
  );
  return plates.map(({ id, beside, parts, look }) => {
    const [width, { x, y }, gap] = [
      widthOf(parts),
      toScreen(camera, beside.at),
      1.6 * beside.radius * camera.scale + 2,
    ];
    const options = SIDES.map(([across, down]) =>
      boxAround({ x: x + across * (gap + width / 2), y: y + down * (gap + HEIGHT / 2) }, width, HEIGHT),
    );
    const box = must(
      minBy(options, (option) =>
        Math.round(sum(taken.map((other) => overlap(option, other))) - 2 * overlap(option, screen)),
      ),
    );
    taken.push(box);
    return (
      <div
        key={id}
        className={classes('plate', look)}
        style={{ left: Math.round(box.x + width / 2), top: Math.round(box.y) }}
      >
        {parts.map(({ text, Icon, tone }) => (
          <span key={text} className={tone}>
            {Icon && <Icon size={12} strokeWidth={2.4} />}
            {text}
          </span>
        ))}
      </div>
    );
  });
}
