import { must, range, seededRandom, sortBy, type Random } from '../../core/index.ts';
import { CM, distance, type Rect } from '../../geometry/index.ts';
import type { Building, Prop, Terrain } from '../terrain.ts';

/** 60 cm square. */
const SIZE = 60 * CM;
/** Lanes and alleys are wider than a base, and no prop stands in one, so every open place can be reached. */
const BACK_LANE = 3 * CM;
const ALLEY = 3.5 * CM;
const NAMES = [
  'Tenement',
  'Pawnshop',
  'Hotel',
  'Laundry',
  'Noodles',
  'Clinic',
  'Arcade',
  'Garage',
  'Chapel',
  'Diner',
  'Bodega',
  'Cinema',
];

/** One of the four blocks, with the sides on which it meets the streets. */
interface Block {
  readonly lot: Rect;
  readonly streetToEast: boolean;
  readonly streetToSouth: boolean;
}

/** A crossroads with six buildings, parked cars and dumpsters. The same seed gives the same city. */
export function generateCity(seed: number): Terrain {
  const random = seededRandom(seed);
  const crossing = { x: random(46, 58) * 50, y: random(45, 57) * 50, width: 8 * CM, height: 9 * CM };
  const blocks = sortBy(blocksAround(crossing, random), ({ lot }) => -lot.width * lot.height);
  const names = shuffled(NAMES, random);
  const [whole, divided] = [blocks.slice(2), blocks.slice(0, 2)];
  const footprints = [
    ...divided.flatMap((block) => divide(block, random)),
    ...whole.map((block) => notch(block, random)),
  ];
  const buildings = footprints.map(({ parts }, index): Building => ({ name: must(names[index]), parts }));
  const props = [...parkCars(crossing, random), ...footprints.flatMap(({ dumpsters }) => dumpsters)];
  return { seed, width: SIZE, height: SIZE, crossing, buildings, props };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return sortBy(items, () => random(0, 1_000_000));
}

function blocksAround(crossing: Rect, random: Random): Block[] {
  const span = (before: boolean, start: number, size: number): [number, number] => {
    const pavement = random(6, 8) * 50;
    return before
      ? [BACK_LANE, start - pavement - BACK_LANE]
      : [start + size + pavement, SIZE - BACK_LANE - start - size - pavement];
  };
  return [true, false].flatMap((streetToEast) =>
    [true, false].map((streetToSouth) => {
      const [x, width] = span(streetToEast, crossing.x, crossing.width);
      const [y, height] = span(streetToSouth, crossing.y, crossing.height);
      return { lot: { x, y, width, height }, streetToEast, streetToSouth };
    }),
  );
}

interface Footprint {
  readonly parts: readonly Rect[];
  readonly dumpsters: readonly Prop[];
}

/** Two buildings with an alley between. The one by the crossing stands back from the street, making a forecourt. */
function divide({ lot, streetToEast, streetToSouth }: Block, random: Random): Footprint[] {
  const westWidth = Math.round((lot.width - ALLEY) / 100) * 50 + random(-1, 1) * 50;
  const west = { ...lot, width: westWidth };
  const east = { ...lot, x: lot.x + westWidth + ALLEY, width: lot.width - westWidth - ALLEY };
  const [inner, outer] = streetToEast ? [east, west] : [west, east];
  const forecourt = random(10, 13) * 50;
  const setBack = {
    ...inner,
    y: inner.y + (streetToSouth ? 0 : forecourt),
    height: inner.height - forecourt,
  };
  const front = streetToSouth ? setBack.y + setBack.height + 80 : setBack.y - 80;
  const dumpster: Prop = { kind: 'dumpster', at: { x: inner.x + inner.width / 2, y: front }, turn: 0 };
  return [
    { parts: [setBack], dumpsters: [dumpster] },
    { parts: [outer], dumpsters: [] },
  ];
}

/** One L-shaped building round a yard that opens on the crossing. */
function notch({ lot, streetToEast, streetToSouth }: Block, random: Random): Footprint {
  const [width, height] = [
    Math.round(lot.width / 100) * 50,
    Math.round(lot.height / 100) * 50 + random(0, 2) * 50,
  ];
  const wing = { ...lot, x: streetToEast ? lot.x : lot.x + lot.width - width, width };
  const hall = { ...lot, y: streetToSouth ? lot.y : lot.y + lot.height - height, height };
  const at = {
    x: streetToEast ? wing.x + width + 135 : wing.x - 135,
    y: streetToSouth ? hall.y + height + 80 : hall.y - 80,
  };
  return { parts: [hall, wing], dumpsters: [{ kind: 'dumpster', at, turn: 0 }] };
}

function parkCars({ x, y, width, height }: Rect, random: Random): Prop[] {
  const along = (start: number, size: number, side: number): number =>
    side === 0 ? random(9 * CM, start - 6 * CM) : random(start + size + 6 * CM, SIZE - 9 * CM);
  const kerbs = range(0, 1).flatMap((side): Prop[] => [
    { kind: 'car', at: { x: along(x, width, side), y: y + 130 }, turn: 180 },
    { kind: 'car', at: { x: along(x, width, side), y: y + height - 130 }, turn: 0 },
    { kind: 'car', at: { x: x + 130, y: along(y, height, side) }, turn: 90 },
    { kind: 'car', at: { x: x + width - 130, y: along(y, height, side) }, turn: 270 },
  ]);
  const abandoned: Prop = {
    kind: 'car',
    at: { x: x + width / 2 + random(-150, 150), y: y + height / 2 + random(-150, 150) },
    turn: random(0, 359),
  };
  const apart = (car: Prop, index: number, cars: Prop[]): boolean =>
    cars.slice(0, index).every((other) => distance(car.at, other.at) > 7 * CM);
  return [abandoned, ...shuffled(kerbs, random).filter(apart).slice(0, 6)];
}
