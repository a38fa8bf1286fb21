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
  turn,
} from '../src/geometry/index.ts';
import { indexByOutlook } from '../src/geometry/outlook.ts';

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

  it.each([CM, CM / 2])(
    'a corner’s outlook holds all that a base of radius %i can graze its way to',
    (radius) => {
      const { line } = scatter(3);
      const walls = range(1, 90).map(() => slabOf(line(0.15)));
      const field = { ground: prepareGround(SIDE, SIDE, [], radius, walls), bases: [], difficult: [] };
      const places = field.ground.corners.map(({ at }) => at);
      const inView = indexByOutlook(field.ground, places);
      const some = field.ground.corners.filter((_, index) => index % 5 === 0);
      const anySide = some.slice(0, 10).map(({ at }) => ({ at, before: at, after: at }));
      let kept = 0;
      for (const corner of [...some, ...anySide]) {
        const { at, before, after } = corner;
        const found = new Set(inView(corner));
        const isLeg = (to) => turn(to, at, before) * turn(to, at, after) >= 0 && isClear(field, at, to);
        expect(places.filter((to) => !found.has(to) && isLeg(to))).toEqual([]);
        kept += found.size;
      }
      expect(kept).toBeLessThan((some.length * places.length) / 2);
    },
  );

  it('on a large board, a long way round is not taken for no way at all', () => {
    const wall = (ax, ay, bx, by) => slabOf({ a: { x: ax * CM, y: ay * CM }, b: { x: bx * CM, y: by * CM } });
    const posts = range(0, 399).map((n) => [4 + (n % 20) * 5, 4 + Math.floor(n / 20) * 5]);
    const walls = [
      ...posts.filter(([x, y]) => y < 48 || y > 57 || x < 25).map(([x, y]) => wall(x, y, x + 0.5, y)),
      // A corridor that is open only at its far end.
      wall(30, 50, 90, 50),
      wall(30, 54, 90, 54),
      wall(30, 50, 30, 54),
    ];
    const field = { ground: prepareGround(100 * CM, 100 * CM, [], CM, walls), bases: [], difficult: [] };
    const [start, goal] = [26.5, 33].map((x) => ({ x: x * CM, y: 52 * CM }));
    expect(field.ground.corners.length).toBeGreaterThan(2000);
    expect(lengthOf(findPath(field, start, goal)) / CM).toBeCloseTo(125, -1);
    const plug = { at: { x: 40 * CM, y: 52 * CM }, radius: CM };
    expect(findPath({ ...field, bases: [plug] }, start, goal)).toBeUndefined();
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
