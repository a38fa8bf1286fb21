import type { Point } from '@stakeout/rules/geometry';

/** Maps board units to pixels within the viewport. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

export function toScreen({ x, y, scale }: Camera, point: Point): Point {
  return { x: x + point.x * scale, y: y + point.y * scale };
}

export function pathData(points: readonly Point[], closed = false): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}${closed ? 'z' : ''}`;
}
