import { describe, expect, it } from 'vitest';
import { range, seededRandom, sortBy } from '../src/core/index.ts';
import { slabOf } from '../src/department/index.ts';
import {
  between,
  canStand,
  CM,
  crosses,
  distance,
  distanceTo,
  explore,
  findPath,
  isClear,
  lengthOf,
  nearestFirst,
  prepareGround,
  sweepOver,
} from '../src/geometry/index.ts';

const SIDE = 60 * CM;

function scatter(seed) {
  const random = seededRandom(seed);
  const point = (beyond = 0) => ({ x: random(-beyond, SIDE + beyond), y: random(-beyond, SIDE + beyond) });
  const line = (share, beyond) => {
    const a = point(beyond);
    return { a, b: between(a, point(beyond), share) };
  };
  return { random, point, line };
}

describe('shortcuts give the same answers as the long way', () => {
  it('a sweep meets every segment near its line once, on the board or off it', () => {
    const { random, point, line } = scatter(1);
    const segments = range(1, 150).map((n) => line(n % 10 === 0 ? 1 : 0.1, 5 * CM));
    const sweep = sweepOver(segments, SIDE, SIDE);
    let near = 0;
    for (const n of range(1, 400)) {
      const [a, far, margin] = [point(8 * CM), point(8 * CM), random(1, 3 * CM)];
      const b = [a, { x: a.x, y: far.y }, { x: far.x, y: a.y }][n % 8] ?? far;
      const met = [];
      sweep(a, b, margin, (segment) => met.push(segment) < 0);
      const gapTo = (each) =>
        Math.min(
          distanceTo(each, a),
          distanceTo(each, b),
          ...[each.a, each.b].map((end) => distanceTo({ a, b }, end)),
        );
      const wanted = segments.filter((each) => crosses(each, a, b) || gapTo(each) <= margin);
      near += wanted.length;
      expect(wanted.filter((each) => !met.includes(each))).toEqual([]);
      expect(new Set(met).size).toBe(met.length);
    }
    expect(near).toBeGreaterThan(1000);
  });

  it('points come nearest first, and equals in their order', () => {
    const points = range(0, 399).map((n) => ({ x: (n % 20) * 2 * CM, y: Math.floor(n / 20) * 2 * CM }));
    expect([...nearestFirst(points, points[45])]).toEqual(sortBy(points, (at) => distance(at, points[45])));
  });

  it('a search that widens finds as short a way as one over the whole board', () => {
    const { point, line } = scatter(2);
    const walls = range(1, 50).map(() => slabOf(line(0.15)));
    const bases = range(1, 10).map(() => ({ at: point(), radius: CM }));
    const field = { ground: prepareGround(SIDE, SIDE, [], CM, walls), bases, difficult: [] };
    const [start, ...goals] = range(1, 80)
      .map(() => point())
      .filter((at) => canStand(field, at));
    const visits = [...explore(field, start, Infinity)];
    const lengths = goals.map((goal) => {
      const costs = visits
        .filter(({ corner }) => isClear(field, corner.at, goal))
        .map(({ corner, cost }) => cost + distance(corner.at, goal));
      const path = findPath(field, start, goal);
      expect(path ? lengthOf(path) : Infinity).toBeCloseTo(Math.min(...costs));
      return path?.length ?? 0;
    });
    expect(lengths.filter((length) => length > 2).length).toBeGreaterThan(20);
  });

  it('a path is not recalled once a base, the rough ground or the limit has changed', () => {
    const ground = prepareGround(SIDE, SIDE, [], CM);
    const [start, goal] = [10, 30].map((x) => ({ x: x * CM, y: 30 * CM }));
    const disc = (y, radius = CM) => ({ at: { x: 20 * CM, y: y * CM }, radius });
    const sideTaken = (bases, difficult = [], limit = Infinity) =>
      Math.sign(findPath({ ground, bases, difficult }, start, goal, limit)?.[1].y - start.y);
    expect(sideTaken([disc(30.5)])).toBe(-1);
    expect(sideTaken([disc(29.5)])).toBe(1);
    expect(sideTaken([disc(29.5)], [disc(33, 3 * CM)])).toBe(-1);
    expect(sideTaken([disc(29.5)], [], 20 * CM + 1)).toBeNaN();
  });
});
