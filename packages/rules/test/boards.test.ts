import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { must, range, sortBy } from '../src/core/index.ts';
import { generateCity } from '../src/department/boards/city.ts';
import { generateClub } from '../src/department/boards/club.ts';
import { generateLab } from '../src/department/boards/lab.ts';
import { levelAt, outlinesAbove, streetOf } from '../src/department/ground/survey.ts';
import {
  CROWD_RADIUS,
  EDGES,
  gapToBoardEdge,
  middleOf,
  outlineOf,
  roomOf,
  roomsOf,
  SCALES,
  streetMouth,
  type Door,
  type Scale,
  type Terrain,
} from '../src/department/ground/terrain.ts';
import {
  ahead,
  bearing,
  between,
  canStand,
  centreOf,
  CM,
  corners,
  distance,
  distanceTo,
  distanceToRegion,
  edges,
  gap,
  hasClearLine,
  inflate,
  isInside,
  prepareGround,
  rounded,
  turn,
  turnedBox,
  type Ground,
  type Point,
  type Rect,
} from '../src/geometry/index.ts';

const wholeOf = ({ width, height }: Terrain) => ({ x: 0, y: 0, width, height });
const middleOfDoor = ({ a, b }: Door) => between(a, b, 0.5);
const sidesOf = (door: Door, reach = 1.5 * CM) =>
  [90, 270].map((degrees) => rounded(ahead(middleOfDoor(door), bearing(door.a, door.b) + degrees, reach)));
const fits = (ground: Ground, at: Point) => canStand({ ground, bases: [], difficult: [] }, at);
const gapToProps = ({ props }: Terrain, at: Point) =>
  Math.min(
    ...props
      .map(outlineOf)
      .flatMap(edges)
      .map((edge) => distanceTo(edge, at)),
  );

function spotsIn({ x, y, width, height }: Rect, ground: Ground, step = CM) {
  return range(0, Math.floor(width / step))
    .flatMap((column) =>
      range(0, Math.floor(height / step)).map((row) => ({ x: x + column * step, y: y + row * step })),
    )
    .filter((at) => fits(ground, at));
}

function packed(spots: Point[], radius: number) {
  const taken: Point[] = [];
  for (const at of spots) if (taken.every((other) => distance(at, other) >= 2 * radius)) taken.push(at);
  return taken.length;
}

/** The holes in the obstacles, once those have grown by a base's radius. One hole means that all of it connects. */
function openRegions(terrain: Terrain, { solids, radius }: Ground, shut: readonly Door[] = []) {
  const { width, height } = terrain;
  const frame = [
    { x: -CM, y: -CM, width: width + 2 * CM, height: CM },
    { x: -CM, y: height, width: width + 2 * CM, height: CM },
    { x: -CM, y: 0, width: CM, height },
    { x: width, y: 0, width: CM, height },
  ].map(corners);
  const doors = shut.map((door) =>
    turnedBox(middleOfDoor(door), distance(door.a, door.b), 20, bearing(door.a, door.b)),
  );
  return inflate([...solids, ...frame, ...doors], radius + 5, 1).filter(
    (outline) => edges(outline).reduce((area, { a, b }) => area + turn({ x: 0, y: 0 }, a, b), 0) < 0,
  ).length;
}

function expectRoomToDeploy(terrain: Terrain) {
  const spots = spotsIn(wholeOf(terrain), streetOf(terrain).ground);
  for (const edge of EDGES) {
    const near = spots.filter((at) => gapToBoardEdge(terrain, edge, at) + 2 * terrain.baseRadius <= 5 * CM);
    expect(packed(near, terrain.baseRadius)).toBeGreaterThanOrEqual(14);
  }
}

describe.each<Scale>(['15mm', '28mm'])('boards at %s', (scale) => {
  const forAny = (generate: typeof generateCity, check: (terrain: Terrain) => void) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => check(generate(seed, scale))),
      { seed: 4, numRuns: 20 },
    );

  it.each(Object.entries({ city: generateCity, club: generateClub, lab: generateLab }))(
    '[D-SCALE-1] a %s follows its seed and can be saved',
    async (_, generate) => {
      await forAny(generate, (terrain) => {
        expect(terrain.baseRadius).toBe(scale === '15mm' ? CM : CM / 2);
        expect(JSON.parse(JSON.stringify(terrain))).toStrictEqual(generate(terrain.seed, scale));
        expect(generate(terrain.seed + 1, scale).props).not.toEqual(terrain.props);
        expect(JSON.stringify(terrain)).not.toMatch(/\d\.\d/);
        for (const { a, b } of terrain.doors) expect(Math.abs(distance(a, b) - 325)).toBeLessThanOrEqual(25);
        const { patches } = terrain;
        expect(patches.every((a) => patches.every((b) => a === b || gap(a, b) > 0))).toBe(true);
      });
    },
  );

  it('[D-MISSION-2] a city has six buildings, and a ladder in the street to each high roof', async () => {
    await forAny(generateCity, (city) => {
      expect([city.width, city.height]).toEqual([SCALES[scale].boardSize, SCALES[scale].boardSize]);
      expect(new Set(city.buildings.map(({ name }) => name)).size).toBe(6);
      const low = city.buildings.filter(({ roof }) => roof);
      expect([2, 3]).toContain(low.length);
      for (const { parts, roof } of low) {
        const [area, { heightCm, ladder }] = [must(parts[0]), must(roof)];
        expect(parts).toHaveLength(1);
        expect(fits(levelAt(city, centreOf(area)).ground, centreOf(area))).toBe(true);
        expect(heightCm).toBe(ladder ? 6 : 3);
        if (!ladder) continue;
        expect(Math.min(...edges(corners(area)).map((edge) => distanceTo(edge, ladder)))).toBeCloseTo(0);
        expect(
          range(0, 3).some((side) => fits(streetOf(city).ground, ahead(ladder, side * 90, city.baseRadius))),
        ).toBe(true);
      }
    });
  });

  it('[D-MISSION-2] all of a city can be reached without passing its fence or its locked gate', async () => {
    await forAny(generateCity, (city) => {
      expect(city.doors).toMatchObject([{ state: 'locked' }]);
      expect(city.props.filter(({ kind }) => kind === 'fence')).toHaveLength(1);
      expect(openRegions(city, streetOf(city).ground, city.doors)).toBe(1);
    });
  });

  it('[D-MISSION-2] a city leaves room at its edges, its street mouths and its crossroads', async () => {
    await forAny(generateCity, (city) => {
      const [{ ground }, middle] = [streetOf(city), middleOf(city)];
      expectRoomToDeploy(city);
      for (const edge of EDGES) expect(fits(ground, streetMouth(city, edge, 2 * CM))).toBe(true);
      expect(city.patches.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['fire', 'water']));
      for (const patch of city.patches) expect(distanceToRegion(patch, middle)).toBeGreaterThan(16 * CM);
      const forCrowds = prepareGround(city.width, city.height, ground.solids, CROWD_RADIUS);
      const near = spotsIn(wholeOf(city), forCrowds).filter((at) => distance(at, middle) <= 16 * CM);
      expect(
        packed(
          sortBy(near, (at) => -distance(at, middle)),
          CROWD_RADIUS,
        ),
      ).toBeGreaterThanOrEqual(6);
    });
  });

  it('[D-M5-1] a club is at least 25 square, with 12 outside and two guarded doors into its hall', async () => {
    await forAny(generateClub, (club) => {
      expect([club.width, club.height]).toEqual(scale === '15mm' ? [6000, 6000] : [4900, 4900]);
      for (const axis of ['x', 'y'] as const) {
        const along = club.walls.flatMap(corners).map((at) => at[axis]);
        expect(Math.max(...along) - Math.min(...along)).toBeGreaterThanOrEqual(25 * CM);
        expect(Math.min(...along, club.width - Math.max(...along))).toBeGreaterThanOrEqual(12 * CM);
      }
      const hall = roomOf(club, 'hall');
      const entrances = club.doors.filter(({ state }) => state === 'guarded');
      expect(entrances.map(({ id }) => id)).toEqual(['front', 'back']);
      expect(new Set(entrances.map(({ a, b }) => a.x === b.x)).size).toBe(2);
      const indoors = (at: Point) => club.rooms.some((room) => isInside(room, at));
      const exterior = { ...club, props: club.props.filter(({ at }) => !indoors(at)) };
      for (const door of entrances) {
        expect(sidesOf(door).filter((at) => isInside(hall, at))).toHaveLength(1);
        expect(gapToProps(exterior, middleOfDoor(door))).toBeGreaterThanOrEqual(9 * CM);
      }
      expect(club.props.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['bar', 'sofa', 'car']));
      expectRoomToDeploy(club);
    });
  });

  it('[D-M5-1] all of a club can be reached, and only through its doors', async () => {
    await forAny(generateClub, (club) => {
      const { ground } = streetOf(club);
      expect(openRegions(club, ground)).toBe(1);
      expect(openRegions(club, ground, club.doors)).toBe(4);
    });
  });

  it('[D-M5-1] each office has one door, a desk, and a corner that most of the hall cannot see', async () => {
    await forAny(generateClub, (club) => {
      const [{ ground }, hall] = [streetOf(club), roomOf(club, 'hall')];
      const blockers = { segments: outlinesAbove(club, 0).flatMap(edges) };
      const watchers = spotsIn(hall, ground, 3 * CM);
      const base = (at: Point) => ({ at, radius: club.baseRadius });
      for (const office of ['office-1', 'office-2'].map((id) => roomOf(club, id))) {
        const doors = club.doors.filter((door) => sidesOf(door).some((at) => isInside(office, at)));
        expect(doors).toMatchObject([{ id: `${office.id}-door`, state: 'open', canBar: true }]);
        expect(sidesOf(must(doors[0])).some((at) => isInside(hall, at))).toBe(true);
        expect(club.props.some(({ kind, at }) => kind === 'desk' && isInside(office, at))).toBe(true);
        const seenBy = (at: Point) => watchers.filter((from) => hasClearLine(base(from), base(at), blockers));
        expect(spotsIn(office, ground).some((at) => seenBy(at).length <= watchers.length / 5)).toBe(true);
      }
    });
  });

  it('[D-M6-1] a lab has six floors of 24, each with a stairwell of 5 in the same corner', async () => {
    await forAny(generateLab, (lab) => {
      expect(lab.rooms).toHaveLength(12);
      const offsets = range(1, 6).map((storey) => {
        const [floor, stairwell] = [roomOf(lab, `floor-${storey}`), roomOf(lab, `stairwell-${storey}`)];
        expect([floor.width, floor.height, stairwell.width, stairwell.height]).toEqual([
          2400, 2400, 500, 500,
        ]);
        expect(
          Math.min(floor.x, floor.y, lab.width - floor.x - 2400, lab.height - floor.y - 2400),
        ).toBeGreaterThanOrEqual(3 * CM);
        for (const other of roomsOf(lab, 'floor').filter((room) => room !== floor)) {
          expect(Math.min(...corners(other).map((at) => distanceToRegion(floor, at)))).toBeGreaterThanOrEqual(
            6 * CM,
          );
        }
        const doors = lab.doors.filter((door) => sidesOf(door).some((at) => isInside(stairwell, at)));
        expect(doors).toMatchObject([{ id: `${stairwell.id}-door`, state: 'open', canBar: true }]);
        expect(gapToProps(lab, middleOfDoor(must(doors[0])))).toBeGreaterThanOrEqual(4 * CM);
        return `${stairwell.x - floor.x} ${stairwell.y - floor.y}`;
      });
      expect([...new Set(offsets)].join()).toMatch(/^(0|1900) (0|1900)$/);
    });
  });

  it('[D-M6-1] all of each floor can be reached from its stairwell, with room for the lab and a fight', async () => {
    await forAny(generateLab, (lab) => {
      for (const stairwell of roomsOf(lab, 'stairwell')) {
        const { area, ground } = levelAt(lab, centreOf(stairwell));
        expect(fits(ground, centreOf(stairwell))).toBe(true);
        expect(openRegions(lab, ground)).toBe(1);
        const spots = spotsIn(must(area), ground).filter((at) => !isInside(stairwell, at));
        expect(packed(spots, 1.5 * CM)).toBeGreaterThanOrEqual(17);
      }
    });
  });
});
