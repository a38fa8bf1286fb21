import { centreOf, CM, corners, edges, type Point, type Rect, type Segment } from '../../geometry/index.ts';

export const WALL = 0.5 * CM;
export const DOORWAY = 3.2 * CM;

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function spanning(a: Point, b: Point): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

export function squareAround(at: Point, reach: number): Rect {
  return grown(spanning(at, at), reach);
}

/** The floor on both sides of a door. */
export function approachTo({ a, b }: Segment, reach: number): Rect {
  return squareAround(centreOf(spanning(a, b)), reach);
}

export function innerSides(area: Rect): Segment[] {
  return edges(corners(area));
}

export function outerSides(area: Rect): Segment[] {
  return edges(corners(area).toReversed());
}

export function wallsAround({ x, y, width, height }: Rect): Rect[] {
  return [
    { x: x - WALL, y: y - WALL, width: width + 2 * WALL, height: WALL },
    { x: x - WALL, y: y + height, width: width + 2 * WALL, height: WALL },
    { x: x - WALL, y, width: WALL, height },
    { x: x + width, y, width: WALL, height },
  ];
}

/** What is left of the walls once the doorways are cut. Each door runs along the middle of one wall. */
export function pierced(walls: readonly Rect[], doors: readonly Segment[]): Rect[] {
  return doors.reduce<Rect[]>(
    (left, { a, b }) => left.flatMap((wall) => cut(wall, spanning(a, b))),
    [...walls],
  );
}

function cut(wall: Rect, door: Rect): Rect[] {
  if (door.width === 0) return cut(transposed(wall), transposed(door)).map(transposed);
  const [start, end, east] = [door.x, door.x + door.width, wall.x + wall.width];
  if (door.y !== wall.y + wall.height / 2 || start < wall.x || end > east) return [wall];
  return [
    { ...wall, width: start - wall.x },
    { ...wall, x: end, width: east - end },
  ].filter(({ width }) => width > 0);
}

export function transposed({ x, y, width, height }: Rect): Rect {
  return { x: y, y: x, width: height, height: width };
}

export interface Symmetry {
  readonly point: (at: Point) => Point;
  readonly rect: <Shape extends Rect>(shape: Shape) => Shape;
  readonly segment: <Shape extends Segment>(shape: Shape) => Shape;
}

/** One of the eight ways, 0 to 7, to lay a square plan down, so that it need be drawn only one way up. */
export function symmetryOf(square: Rect, way: number): Symmetry {
  const point = (at: Point): Point => {
    const [across, down] = [at.x - square.x, at.y - square.y];
    const [x, y] = way & 4 ? [down, across] : [across, down];
    return {
      x: square.x + (way & 1 ? square.width - x : x),
      y: square.y + (way & 2 ? square.height - y : y),
    };
  };
  return {
    point,
    rect: (shape) => ({
      ...shape,
      ...spanning(point(shape), point({ x: shape.x + shape.width, y: shape.y + shape.height })),
    }),
    segment: (shape) => ({ ...shape, a: point(shape.a), b: point(shape.b) }),
  };
}
