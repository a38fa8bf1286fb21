import { minBy, must, sum } from '@stakeout/rules/core';
import type { Disc, Point, Rect } from '@stakeout/rules/geometry';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../shell/ui/words.ts';
import { toScreen, type Camera } from './camera.ts';

export interface PlatePart {
  readonly text: string;
  readonly Icon?: LucideIcon;
  readonly tone?: string;
}

/** A label beside something on the board. */
export interface Plate {
  readonly id: string;
  readonly beside: Disc;
  readonly parts: readonly PlatePart[];
  readonly look?: string;
  /** It is placed first, and shown even where there is no clear room. */
  readonly essential?: boolean;
}

const HEIGHT = 20;
/** In square pixels: a clipped corner, no more. */
const BEARABLE_OVERLAP = 40;
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.7, 0.9],
  [-0.7, 0.9],
  [0.7, -0.9],
  [-0.7, -0.9],
] as const;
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

function bestSide(
  camera: Camera,
  beside: Disc,
  parts: readonly PlatePart[],
  taken: readonly Rect[],
): { box: Rect; covers: number; parts: readonly PlatePart[] } {
  const [width, { x, y }, gap] = [
    widthOf(parts),
    toScreen(camera, beside.at),
    1.4 * beside.radius * camera.scale + 2,
  ];
  const screen = { x: 0, y: 0, width: camera.width, height: camera.height };
  const around = boxAround({ x, y }, 2 * (gap + width), 2 * (gap + HEIGHT));
  const near = taken.filter((other) => overlap(around, other) > 0);
  const options = SIDES.map(([across, down]) => {
    const box = boxAround(
      { x: x + across * (gap + width / 2), y: y + down * (gap + HEIGHT / 2) },
      width,
      HEIGHT,
    );
    return {
      box,
      parts,
      covers: Math.round(
        sum(near.map((other) => overlap(box, other))) + width * HEIGHT - overlap(box, screen),
      ),
    };
  });
  return must(minBy(options, ({ covers }) => covers));
}

/** Puts each plate where it covers nothing. In a crush it is cut to its first part, or left to the pointer. */
export function Plates({
  camera,
  plates,
  keepClear,
}: {
  camera: Camera;
  plates: readonly Plate[];
  keepClear: readonly Disc[];
}): ReactNode {
  const taken = keepClear.map(({ at, radius }) =>
    boxAround(toScreen(camera, at), 2.2 * radius * camera.scale, 2.2 * radius * camera.scale),
  );
  return plates
    .toSorted((a, b) => Number(b.essential ?? false) - Number(a.essential ?? false))
    .map(({ id, beside, parts: whole, look, essential }) => {
      const full = bestSide(camera, beside, whole, taken);
      const { box, covers, parts } =
        full.covers > BEARABLE_OVERLAP ? bestSide(camera, beside, whole.slice(0, 1), taken) : full;
      if (covers > BEARABLE_OVERLAP && !essential) return null;
      taken.push(box);
      return (
        <div
          key={id}
          className={classes('plate', look)}
          style={{ left: Math.round(box.x + box.width / 2), top: Math.round(box.y) }}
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
