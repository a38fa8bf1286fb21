import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, seededRandom, sum } from '../src/core/index.ts';
import {
  CROWD_RADIUS,
  generateCity,
  hasLineOfSight,
  outlinesAbove,
  streetOf,
} from '../src/department/index.ts';
import {
  between,
  canStand,
  CM,
  contains,
  corners,
  cutToBudget,
  distance,
  distanceTo,
  edges,
  endOf,
  explore,
  findPath,
  legs,
  lengthOf,
  nearestRoom,
  prepareGround,
  ring,
  runBlindly,
  TOLERANCE,
} from '../src/geometry/index.ts';

const BASE_RADIUS = CM;
const city = (seed) => generateCity(seed, '15mm');
const CITIES = range(1, 6).map(city);
const point = fc.record({ x: fc.nat(60 * CM), y: fc.nat(60 * CM) });
const budget = fc.integer({ min: 10, max: 16 * CM });

/** A city with a crowd and some bases in it, and two places to stand. Many of them end up touching something. */
const scene = fc
  .tuple(fc.constantFrom(...CITIES), fc.array(point, { maxLength: 8 }), point, point, point)
  .map(([terrain, others, crowd, a, b]) => {
    const field = {
      ground: streetOf(terrain).ground,
      bases: [],
      difficult: [{ at: crowd, radius: CROWD_RADIUS }],
    };
    for (const at of others) field.bases.push({ at: nearestRoom(field, at), radius: BASE_RADIUS });
    return { terrain, field, from: nearestRoom(field, a), to: nearestRoom(field, b) };
  });

const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 150 });

/** Short steps along the path, so that nothing here leans on the sweep that planned it. */
function steps(path) {
  return legs(path).flatMap(({ a, b }) => {
    const count = Math.ceil(distance(a, b) / 5);
    return range(1, count).map((n) => ({
      at: between(a, b, (n - 0.5) / count),
      length: distance(a, b) / count,
    }));
  });
}

function clearance({ ground, bases }, path) {
  const walls = ground.solids.flatMap(edges);
  const room = ({ at }) =>
    Math.min(
      at.x,
      at.y,
      ground.width - at.x,
      ground.height - at.y,
      ...walls.map((wall) => distanceTo(wall, at)),
      ...bases.map((base) => distance(base.at, at) - base.radius),
    );
  return Math.min(
    ...steps(path)
      .filter((_, n) => n % 5 === 0)
      .map(room),
  );
}

function cost({ difficult: [crowd] }, path) {
  return sum(steps(path).map(({ at, length }) => length * (distance(at, crowd.at) < crowd.radius ? 2 : 1)));
}

describe('paths', () => {
  it('reach their goal without crossing a wall, a base or the edge', async () => {
    let found = 0;
    await holds(scene, ({ field, from, to }) => {
      const path = findPath(field, from, to);
      if (!path) return;
      found += 1;
      expect([path[0], endOf(path)]).toEqual([from, to]);
      expect(clearance(field, path)).toBeGreaterThanOrEqual(BASE_RADIUS - TOLERANCE);
    });
    // Bases can plug a lane.
    expect(found).toBeGreaterThan(120);
  });

  it('give up on a goal that is shut in without trying the whole board, and find a gap once there is one', () => {
    const street = streetOf(CITIES[0]).ground;
    let tests = 0;
    const someEdge = (...line) => ((tests += 1), street.someEdge(...line));
    const open = { ground: { ...street, someEdge }, bases: [], difficult: [] };
    const roomy = { ...open, ground: { ...street, radius: 4 * CM } };
    const [from, to] = [nearestRoom(open, { x: 0, y: 0 }), nearestRoom(roomy, { x: 50 * CM, y: 50 * CM })];
    const bases = ring({ at: to, radius: 2.2 * CM }, 6).map((at) => ({ at, radius: BASE_RADIUS }));
    const testsFor = (search) => ((tests = 0), search(), tests);
    const wholeBoard = testsFor(() => [...explore({ ...open, bases }, from, Infinity)]);
    expect(testsFor(() => expect(findPath({ ...open, bases }, from, to)).toBeUndefined())).toBeLessThan(
      wholeBoard * 0.7,
    );
    expect(endOf(findPath({ ...open, bases: bases.slice(2) }, from, to))).toEqual(to);
  });

  it('are nearly the shortest through a maze with bases in its doorways', () => {
    const random = seededRandom(1);
    const [room, side] = [9 * CM, 90 * CM];
    const stubs = range(0, 99).flatMap((n) => {
      const [x, y] = [(n % 10) * room, Math.floor(n / 10) * room];
      const length = () => (random(1, 4) === 1 ? room : room - random(2 * CM, 4 * CM));
      return [corners({ x, y, width: length(), height: 20 }), corners({ x, y, width: 20, height: length() })];
    });
    const field = { ground: prepareGround(side, side, [], BASE_RADIUS, stubs), bases: [], difficult: [] };
    const anywhere = () => nearestRoom(field, { x: random(0, side), y: random(0, side) });
    while (field.bases.length < 60) field.bases.push({ at: anywhere(), radius: BASE_RADIUS });
    const excesses = range(1, 40).flatMap(() => {
      const [from, to] = [anywhere(), anywhere()];
      // A search with a limit never takes a guide.
      const [path, best] = [findPath(field, from, to), findPath(field, from, to, 1000 * CM)];
      expect(path === undefined).toBe(best === undefined);
      return path ? [lengthOf(path) / lengthOf(best)] : [];
    });
    expect(excesses.some((excess) => excess > 1.001)).toBe(true);
    expect(Math.max(...excesses)).toBeLessThan(1.1);
  });

  it('are cut to spend the whole budget and no more, and end where a base can stand', async () => {
    await holds(scene, budget, ({ field, from, to }, allowance) => {
      const whole = findPath(field, from, to) ?? [from];
      const path = cutToBudget(field, whole, allowance);
      expect(Math.abs(cost(field, path) - Math.min(allowance, cost(field, whole)))).toBeLessThan(CM / 10);
      expect(canStand(field, endOf(path))).toBe(true);
    });
  });

  it('keep to the same rules when a suspect runs blindly', async () => {
    await holds(scene, fc.nat(359), budget, ({ field, from }, heading, allowance) => {
      const path = runBlindly(field, from, heading, allowance);
      expect(clearance(field, path)).toBeGreaterThanOrEqual(BASE_RADIUS - TOLERANCE);
      expect(cost(field, path)).toBeLessThan(allowance + CM / 10);
      expect(canStand(field, endOf(path))).toBe(true);
    });
  });
});

describe('clear lines', () => {
  it('are symmetric', async () => {
    const verdicts = new Set();
    await holds(scene, ({ terrain, from, to }) => {
      const clear = hasLineOfSight({ terrain, doors: {} }, from, to);
      verdicts.add(clear);
      expect(hasLineOfSight({ terrain, doors: {} }, to, from)).toBe(clear);
    });
    expect(verdicts.size).toBe(2);
  });

  it('never pass through the depth of a building', async () => {
    await holds(scene, ({ terrain, from, to }) => {
      const isDeep = ({ at }) =>
        outlinesAbove(terrain, 0).some(
          (outline) => contains(outline, at) && edges(outline).every((wall) => distanceTo(wall, at) > 2 * CM),
        );
      const isBuried = steps([from, to])
        .filter((_, n) => n % 20 === 0)
        .some(isDeep);
      expect(isBuried && hasLineOfSight({ terrain, doors: {} }, from, to)).toBe(false);
    });
  });
});

describe('cities', () => {
  it('are the same for the same seed', () => {
    expect(city(1)).toEqual(CITIES[0]);
    expect(CITIES[1].buildings).not.toEqual(CITIES[0].buildings);
  });

  it('[D-MISSION-2] can be crossed from any open place to any other', async () => {
    await holds(fc.integer({ min: 1, max: 2 ** 31 - 1 }), point, point, (seed, a, b) => {
      const field = { ground: streetOf(city(seed)).ground, bases: [], difficult: [] };
      expect(findPath(field, nearestRoom(field, a), nearestRoom(field, b))).toBeDefined();
    });
  });
});
