import { describe, expect, it } from 'vitest';
import { minBy, range, seededRandom, sortBy, sum } from '../src/core/index.ts';
import { cornersNear, numbered, outlinesAbove, slabOf, terrainFrom } from '../src/department/index.ts';
import {
  ahead,
  between,
  canStand,
  CM,
  commonest,
  contains,
  corners,
  crosses,
  distance,
  distanceTo,
  enclosuresAmong,
  findPath,
  hasClearLine,
  inflate,
  isClear,
  largestPart,
  legs,
  lengthOf,
  nearestFirst,
  nearestRoom,
  prepareGround,
  ring,
  rounded,
  signedArea,
  subtract,
  sweepOver,
  TOLERANCE,
} from '../src/geometry/index.ts';
import { outlineRound } from '../src/geometry/outlines.ts';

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

/** A board of 120 cm full of short walls, and places to stand between two distances from its west edge. */
function thicket(seed, others = []) {
  const random = seededRandom(seed);
  const point = (west, east) => ({ x: random(west * CM, east * CM), y: random(0, 2 * SIDE) });
  const walls = range(1, 450)
    .map(() => point(0, 120))
    .filter((a) => distance(a, { x: 60 * CM, y: 112 * CM }) > 10 * CM)
    .map((a) => slabOf({ a, b: ahead(a, random(0, 359), 3 * CM) }));
  const field = {
    ground: prepareGround(2 * SIDE, 2 * SIDE, [], CM, [...walls, ...others]),
    bases: [],
    difficult: [],
  };
  return { field, place: (west, east) => nearestRoom(field, point(west, east)) };
}

/** Dijkstra's search, with a leg between any two places that have a clear line. */
function plainCosts(field, start, places) {
  const open = new Map([
    [start, 0],
    ...places.filter((at) => canStand(field, at)).map((at) => [at, Infinity]),
  ]);
  const costs = new Map();
  while (open.size > 0) {
    const [here, cost] = minBy([...open], (entry) => entry[1]);
    open.delete(here);
    costs.set(here, cost);
    for (const [at, known] of open)
      if (cost + distance(here, at) < known && isClear(field, here, at))
        open.set(at, cost + distance(here, at));
  }
  return costs;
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

  it.each([
    [2, CM],
    [3, CM / 2],
    [4, CM],
  ])(
    'a search that meets obstacles as it goes finds as short a way as trying every leg (seed %i)',
    (seed, radius) => {
      const { point, line } = scatter(seed);
      const walls = range(1, 30).map(() => slabOf(line(0.25)));
      const bases = range(1, 10).map(() => ({ at: point(), radius }));
      const field = { ground: prepareGround(SIDE, SIDE, [], radius, walls), bases, difficult: [] };
      const [start, ...goals] = range(1, 80)
        .map(() => point())
        .filter((at) => canStand(field, at));
      const places = [...walls, ...bases].flatMap((each) =>
        outlineRound(each, radius).corners.map(({ at }) => at),
      );
      const costs = plainCosts(field, start, places);
      const lengths = goals.map((goal) => {
        const best = Math.min(
          ...[...costs].map(([at, cost]) =>
            isClear(field, at, goal) ? cost + distance(at, goal) : Infinity,
          ),
        );
        const path = findPath(field, start, goal);
        expect(path ? lengthOf(path) : Infinity).toBeLessThanOrEqual(best + CM / 10);
        expect(legs(path ?? []).filter(({ a, b }) => !isClear(field, a, b))).toEqual([]);
        return path?.length ?? 0;
      });
      expect(lengths.filter((length) => length > 2).length).toBeGreaterThan(20);
    },
  );

  it('a long search that takes a guide finds a way wherever there is one, and hardly a longer one', () => {
    const { field, place } = thicket(9);
    const excesses = range(1, 40).flatMap(() => {
      const [start, goal] = [place(0, 15), place(105, 120)];
      // No search with a limit takes one.
      const [best, found] = [1e9, Infinity].map((limit) => findPath(field, start, goal, limit));
      expect(Boolean(found)).toBe(Boolean(best));
      expect(legs(found ?? []).filter(({ a, b }) => !isClear(field, a, b))).toEqual([]);
      return best ? [lengthOf(found) / lengthOf(best) - 1] : [];
    });
    expect(Math.max(...excesses)).toBeGreaterThan(0);
    expect(Math.max(...excesses)).toBeLessThan(0.15);
    expect(sum(excesses) / excesses.length).toBeLessThan(0.03);
  });

  it('a board that is cut in two is not searched all over, and a door in the cut is found', () => {
    const cut = (from, to) => slabOf({ a: { x: 60 * CM, y: from * CM }, b: { x: 60 * CM, y: to * CM } });
    const { field, place } = thicket(10, [cut(0, 110), cut(114, 120)]);
    const [start, goal] = [place(0, 15), place(105, 120)];
    let tests = 0;
    // Only legs count, and not the points that a guide tests once for the board.
    const someEdge = (...line) => ((tests += line[0] === line[1] ? 0 : 1), field.ground.someEdge(...line));
    const plugged = {
      ...field,
      ground: { ...field.ground, someEdge },
      bases: [{ at: { x: 60 * CM, y: 112 * CM }, radius: CM }],
    };
    expect(findPath(plugged, start, goal)).toBeUndefined();
    expect(tests).toBeLessThan(3500);
    expect(findPath(field, start, goal)).toBeDefined();
  });

  it('hiding corners that are merged a tile at a time are those of the whole board', () => {
    const { point, line } = scatter(11);
    const pieces = numbered(
      range(1, 120)
        .map(() => line(0.2))
        .map(({ a, b }) => ({ type: 'line', kind: 'wall', a, b: rounded(b) })),
    );
    const terrain = terrainFrom({ name: 'Thicket', width: SIDE, height: SIDE, pieces }, 1, '15mm');
    const all = outlinesAbove(terrain, 0).flat();
    const counts = range(1, 300).map(() => {
      const at = point();
      const [whole, tiled] = [all, cornersNear(terrain, at)].map((found) =>
        Math.min(3 * CM, ...found.map((corner) => distance(corner, at))),
      );
      expect(Math.abs(tiled - whole)).toBeLessThan(TOLERANCE);
      return whole < 2 * CM ? 1 : 0;
    });
    expect(sum(counts)).toBeGreaterThan(100);
  });

  it('a base gets through a gap that it only just fits, at any angle, and through none that is tighter', () => {
    const middle = { x: 30 * CM, y: 30 * CM };
    for (const degrees of range(0, 23).map((n) => n * 15 + 4)) {
      const at = (along, across = 0) => rounded(ahead(ahead(middle, degrees, along), degrees + 90, across));
      const isOpenBy = (gap) => {
        const walls = [slabOf({ a: at(-50 * CM), b: at(-10) }), slabOf({ a: at(gap + CM), b: at(50 * CM) })];
        const bases = [{ at: at(gap + CM), radius: CM }];
        const field = { ground: prepareGround(SIDE, SIDE, [], CM, walls), bases, difficult: [] };
        return findPath(field, at(-9 * CM, -2 * CM), at(9 * CM, 2 * CM)) !== undefined;
      };
      expect([190, 200, 205, 215].map(isOpenBy), `${degrees}°`).toEqual([false, true, true, true]);
    }
  });

  it.each([5, 6, 7])(
    'enclosures are the parts that are left when the barriers are cut out (seed %i)',
    (seed) => {
      const { random, point, line } = scatter(seed);
      const barriers = range(1, 70).map((n) => ({
        ...line(n % 7 === 0 ? 0 : 0.3),
        reach: random(CM, n % 7 === 0 ? 4 * CM : 1.2 * CM),
      }));
      const grown = barriers.flatMap(({ a, b, reach }) =>
        inflate([slabOf({ a, b: { x: b.x + 0.1, y: b.y } }, 2)], reach - 1, 0.25),
      );
      const free = subtract(corners({ x: CM, y: CM, width: SIDE - 2 * CM, height: SIDE - 2 * CM }), grown);
      const partAt = (at) =>
        minBy(
          free.filter((part) => signedArea(part) > 0 && contains(part, at)),
          signedArea,
        );
      const nameAt = enclosuresAmong(barriers, SIDE, SIDE, CM);
      const isWellClear = (at) => ring({ at, radius: 5 }, 8).every((near) => nameAt(near) !== undefined);
      const places = range(1, 500)
        .map(() => point())
        .filter(isWellClear);
      const [names, parts] = [places.map(nameAt), places.map(partAt)];
      expect(names.map((name) => names.indexOf(name))).toEqual(parts.map((part) => parts.indexOf(part)));
      expect(new Set(names).size).toBeGreaterThan(5);
      expect(parts[names.indexOf(commonest(nameAt, SIDE, SIDE))]).toBe(largestPart(free)[0]);
    },
  );

  it('a line of sight is given up early only when all of its 25 lines are cut', () => {
    const { point, line } = scatter(8);
    const segments = range(1, 60).map(() => line(0.08));
    const sweep = sweepOver(segments, SIDE, SIDE);
    const screen = (from, to, cuts) => sweep(from, to, 1, cuts) !== undefined;
    const verdicts = range(1, 1000).map(() => {
      const [a, b] = [point(), point()].map((at) => ({ at, radius: CM }));
      expect(hasClearLine(a, b, { screen })).toBe(hasClearLine(a, b, { segments }));
      return hasClearLine(a, b, { screen });
    });
    expect(new Set(verdicts).size).toBe(2);
  });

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
