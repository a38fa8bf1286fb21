import { minBy, must, range } from '../../core/index.ts';
import { between, type Point, type Rect } from '../../geometry/index.ts';
import type { World, Zone } from '../world.ts';

const [WIDTH, HEIGHT, GAP] = [260, 170, 60];
const HALF_CORRIDOR = 28;
const SAMPLES = 16;

/** Straight across the gap where the zones face each other, or else from middle to middle. */
export function linkEnds(a: Rect, b: Rect): [Point, Point] {
  const [left, right] = [Math.max(a.x, b.x), Math.min(a.x + a.width, b.x + b.width)];
  const [top, bottom] = [Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height)];
  if (right - left >= 60)
    return [
      { x: (left + right) / 2, y: bottom },
      { x: (left + right) / 2, y: top },
    ];
  if (bottom - top >= 60)
    return [
      { x: right, y: (top + bottom) / 2 },
      { x: left, y: (top + bottom) / 2 },
    ];
  return [
    { x: a.x + a.width / 2, y: a.y + a.height / 2 },
    { x: b.x + b.width / 2, y: b.y + b.height / 2 },
  ];
}

export function boxAround(boxes: readonly Rect[]): Rect {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
}

function areNear(a: Rect, b: Rect, margin: number): boolean {
  return (
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin &&
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin
  );
}

function runsUnder([start, end]: readonly [Point, Point], box: Rect): boolean {
  return range(0, SAMPLES).some((step) =>
    areNear({ ...between(start, end, step / SAMPLES), width: 0, height: 0 }, box, HALF_CORRIDOR),
  );
}

/**
 * Where a new zone linked to `from` goes: with no corridor under a zone if that can be, then close by and with the
 * map kept square. It may lie above or to the left of the origin.
 */
export function roomBeside({ zones, links }: World, from: Zone): Rect {
  const all = Object.values(zones);
  const whole = boxAround(all);
  const corridors = Object.values(links).map(({ a, b }) => linkEnds(must(zones[a]), must(zones[b])));
  const xs = new Set(all.flatMap(({ x, width }) => [x, x + width + GAP, x + width - WIDTH, x - GAP - WIDTH]));
  const ys = new Set(
    all.flatMap(({ y, height }) => [y, y + height + GAP, y + height - HEIGHT, y - GAP - HEIGHT]),
  );
  const free = [...xs]
    .flatMap((x) => [...ys].map((y) => ({ x, y, width: WIDTH, height: HEIGHT })))
    .filter((box) => !all.some((zone) => areNear(box, zone, GAP - 10)));
  const cost = (box: Rect): number => {
    const [start, end] = linkEnds(from, box);
    const crossings =
      all.filter((zone) => zone.id !== from.id && runsUnder([start, end], zone)).length +
      corridors.filter((corridor) => runsUnder(corridor, box)).length;
    const { width, height } = boxAround([whole, box]);
    return (
      10_000 * crossings +
      2 * Math.hypot(end.x - start.x, end.y - start.y) +
      Math.max(width, height) +
      (width + height) / 10
    );
  };
  return must(minBy(free, cost));
}
