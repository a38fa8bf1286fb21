import { must, range, seededRandom, sortBy, type Random } from '../../../core/index.ts';
import { canStand, CM, distance, gap, rounded, type Disc, type Point } from '../../../geometry/index.ts';
import type { Board } from '../../board.ts';
import { shuffled } from '../../boards/city.ts';
import { Plot, pointIn } from '../../boards/plot.ts';
import { outerSides, wallsAround } from '../../boards/shapes.ts';
import { markerOf } from '../../staging/crowds.ts';
import { spreadOut } from '../../missions/placement.ts';
import { fieldFor } from '../../ground/movement.ts';
import { CROWD_RADIUS, SCALES, type Scale, type Terrain } from '../../ground/terrain.ts';

const SIZE = 48 * CM;
const BOARD = { x: 0, y: 0, width: SIZE, height: SIZE };
/** He faces north. */
export const OFFICIAL: Disc = { at: { x: SIZE / 2, y: SIZE - 3.5 * CM }, radius: CM };
export const POSITION_RADIUS = CM;
/** Between the far side's buildings and the plaza. */
export const AVENUE = { x: 0, y: 11.5 * CM, width: SIZE, height: 6 * CM };
const NAMES = ['Treasury', 'Archive', 'Library', 'Embassy', 'Museum', 'Courts', 'Hotel', 'Bank'];
/** From the middle of one crowd to the next. The last two overlap, for teams of more than eight. */
const PITCHES = [9, 8.5, 8, 7.5, 7, 6.5, 6.1, 5, 3].map((cm) => cm * CM);

/** An open plaza before the podium, then an avenue, then four buildings with alleys between them. */
export function generatePlaza(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const names = shuffled(NAMES, random);
  const blocks = range(0, 3).map((index) => ({
    x: (3.25 + index * 11.5) * CM + random(-1, 1) * 25,
    y: 3 * CM,
    width: 7 * CM,
    height: random(11, 14) * 50,
  }));
  const plot = new Plot(random, [...blocks, ...wallsAround(BOARD)], []);
  // The podium, which keeps everyone off the official's own spot.
  plot.fix({ kind: 'crate', at: OFFICIAL.at, turn: 0 });
  const kerb = AVENUE.y + AVENUE.height - 130;
  plot.addProp(
    () => ({ kind: 'car', at: { x: random(5 * CM, SIZE - 5 * CM), y: kerb }, turn: 0 }),
    random(2, 3),
  );
  plot.lean('dumpster', blocks.flatMap(outerSides), 2);
  return {
    seed,
    setting: 'street',
    width: SIZE,
    height: SIZE,
    baseRadius: SCALES[scale].baseRadius,
    buildings: blocks.map((block, index) => ({ name: must(names[index]), parts: [block] })),
    walls: [],
    doors: [],
    props: plot.props,
    patches: [],
    rooms: [],
  };
}

/** 4 to 24 cm from the official, wholly in front of him and on the board. */
function isGoodForCrowd(at: Point): boolean {
  const away = gap(markerOf(at), OFFICIAL);
  return (
    away >= 4 * CM &&
    away <= 24 * CM &&
    at.y + CROWD_RADIUS <= OFFICIAL.at.y &&
    Math.min(at.x, SIZE - at.x) >= CROWD_RADIUS
  );
}

/** A honeycomb, with each place knocked off true by what its spacing can spare. */
function honeycomb(pitch: number, random: Random): Point[] {
  const slack = Math.max(0, Math.floor((pitch - 2 * CROWD_RADIUS) / 3));
  const shift = random(0, 1);
  const places = range(0, 12).flatMap((row) =>
    range(-8, 8).map((column) =>
      rounded({
        x: OFFICIAL.at.x + (column + ((row + shift) % 2) / 2) * pitch + random(-slack, slack),
        y: OFFICIAL.at.y - CROWD_RADIUS - slack - row * pitch * 0.867 + random(-slack, slack),
      }),
    ),
  );
  return places.filter(isGoodForCrowd);
}

/** Drawing at random would not fit a large team's, so they take the roomiest honeycomb that holds them. */
export function placesForCrowds(count: number, random: Random): Point[] {
  const combs = PITCHES.map((pitch) => honeycomb(pitch, random));
  const places = must(
    combs.find(({ length }) => length >= count),
    'room for the crowds',
  );
  const nearest = sortBy(places, (at) => distance(at, OFFICIAL.at) + random(0, 6 * CM)).slice(0, count);
  return sortBy(nearest, ({ x }) => x);
}

/** At least 24 cm from the official and 6 cm apart. The lane behind the buildings is the last resort. */
export function placesForSnipers(board: Board, count: number, random: Random): Point[] {
  const field = fieldFor(board);
  const others = board.crowds.map(markerOf);
  const candidates = range(1, 600)
    .map(() => ({ at: pointIn({ ...BOARD, height: SIZE * 0.7 }, random), radius: POSITION_RADIUS }))
    .filter((spot) => gap(spot, OFFICIAL) >= 24 * CM && others.every((crowd) => gap(spot, crowd) > 0))
    .map(({ at }) => at)
    .filter((at) => Math.min(at.x, at.y, SIZE - at.x) >= POSITION_RADIUS && canStand(field, at));
  const outInFront = sortBy(candidates, ({ y }) => (y > 9 * CM ? 0 : 1));
  return sortBy(spreadOut(outInFront, count, 6 * CM + 2 * POSITION_RADIUS), ({ x }) => x);
}
