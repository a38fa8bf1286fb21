import { must, seededRandom, sortBy, type Random } from '../../core/index.ts';
import {
  bearing,
  centreOf,
  CM,
  distanceToRegion,
  rounded,
  type Point,
  type Rect,
  type Segment,
} from '../../geometry/index.ts';
import {
  SCALES,
  type Building,
  type Door,
  type Patch,
  type Prop,
  type Scale,
  type Terrain,
} from '../ground/terrain.ts';
import { pick, Plot, pointIn } from './plot.ts';
import { approachTo, grown, outerSides, spanning, squareAround, transposed, wallsAround } from './shapes.ts';

/** It rings the board, so an alley that is shut halfway can still be entered from both ends. */
const BACK_LANE = 3 * CM;
/** The length of a fence. */
const ALLEY = 3.5 * CM;
/** Missions set their crowds down within this of the crossroads. */
const CROWD_GROUND = 16 * CM;
const MOUTH = 5 * CM;
const LOW_NAMES = ['Pawnshop', 'Laundry', 'Noodles', 'Garage', 'Diner', 'Bodega', 'Repairs', 'Liquor'];
const TALL_NAMES = ['Tenement', 'Hotel', 'Clinic', 'Arcade', 'Chapel', 'Cinema', 'Hostel', 'Depot'];
/** Roof heights in cm. The first two buildings face each other across an alley; 0 is too tall to climb. */
const SKYLINES = [
  [3, 3, 6],
  [3, 3, 0, 6],
  [6, 6, 3],
  [6, 3],
  [0, 3, 6],
];

/** One of the four blocks, with the sides on which it meets the streets. */
interface Block {
  readonly lot: Rect;
  readonly streetToEast: boolean;
  readonly streetToSouth: boolean;
}

interface Footprint {
  readonly parts: readonly Rect[];
  /** A point on a wall that faces a street. */
  readonly front?: Point;
}

interface Terrace {
  readonly footprints: readonly Footprint[];
  readonly acrossAlley: Segment;
}

/** A crossroads with six buildings, two shut alleys and the clutter of a poor district. */
export function generateCity(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const { boardSize: size, baseRadius } = SCALES[scale];
  const board = { x: 0, y: 0, width: size, height: size };
  const drift = scale === '15mm' ? 6 : 3;
  const offCentre = (street: number): number => (size - street) / 2 + random(-drift, drift) * 50;
  const [width, height] = [8 * CM, (scale === '15mm' ? 9 : 8) * CM];
  const crossing = { x: offCentre(width), y: offCentre(height), width, height };

  const blocks = sortBy(blocksAround(crossing, scale, random), ({ lot }) => -lot.width * lot.height);
  const terraces = shuffled(blocks.slice(0, 2), random).map((block) => divideLongSide(block, random));
  const buildings = raise(
    [
      ...terraces.flatMap(({ footprints }) => footprints),
      ...blocks.slice(2).map((block) => notch(block, random)),
    ],
    random,
  );
  const [fenced, gated] = shuffled(terraces, random).map(({ acrossAlley }) => acrossAlley);
  const gate = gateAcross(must(gated), random);
  const parts = buildings.flatMap((building) => building.parts);

  const plot = new Plot(
    random,
    [...parts, ...wallsAround(board), grown(spanning(gate.a, gate.b), 10)],
    [
      ...mouthsOf(crossing, size),
      ...buildings.flatMap(({ roof }) => (roof?.ladder ? [squareAround(roof.ladder, 2.2 * CM)] : [])),
      ...terraces.map(({ acrossAlley }) => approachTo(acrossAlley, 2.5 * CM)),
    ],
  );
  plot.fix(fenceAcross(must(fenced)));
  addHazards(plot, grown(board, -BACK_LANE - CM), crossing, random);
  parkCars(plot, crossing, size, random);
  plot.lean('dumpster', parts.flatMap(outerSides), random(3, 4));
  plot.lean('planter', parts.flatMap(outerSides), random(2, 3));
  const { props, patches } = plot;
  return {
    seed,
    setting: 'street',
    width: size,
    height: size,
    baseRadius,
    crossing,
    buildings,
    walls: [],
    doors: [gate],
    props,
    patches,
    rooms: [],
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return sortBy(items, () => random(0, 1_000_000));
}

function blocksAround(crossing: Rect, scale: Scale, random: Random): Block[] {
  const span = (before: boolean, start: number, street: number): [number, number] => {
    const pavement = (scale === '15mm' ? random(6, 8) : random(5, 6)) * 50;
    return before
      ? [BACK_LANE, start - pavement - BACK_LANE]
      : [start + street + pavement, SCALES[scale].boardSize - BACK_LANE - start - street - pavement];
  };
  return [true, false].flatMap((streetToEast) =>
    [true, false].map((streetToSouth) => {
      const [x, width] = span(streetToEast, crossing.x, crossing.width);
      const [y, height] = span(streetToSouth, crossing.y, crossing.height);
      return { lot: { x, y, width, height }, streetToEast, streetToSouth };
    }),
  );
}

function divideLongSide(block: Block, random: Random): Terrace {
  const { lot, streetToEast, streetToSouth } = block;
  if (lot.width >= lot.height) return divide(block, random);
  const swapped = ({ x, y }: Point): Point => ({ x: y, y: x });
  const { footprints, acrossAlley } = divide(
    { lot: transposed(lot), streetToEast: streetToSouth, streetToSouth: streetToEast },
    random,
  );
  return {
    footprints: footprints.map(({ parts, front }) => ({
      parts: parts.map(transposed),
      front: swapped(must(front)),
    })),
    acrossAlley: { a: swapped(acrossAlley.a), b: swapped(acrossAlley.b) },
  };
}

/** Two buildings with an alley between. The one by the crossing stands back from the street, making a forecourt. */
function divide({ lot, streetToEast, streetToSouth }: Block, random: Random): Terrace {
  const westWidth = Math.round((lot.width - ALLEY) / 100) * 50 + random(-1, 1) * 50;
  const west = { ...lot, width: westWidth };
  const east = { ...lot, x: lot.x + westWidth + ALLEY, width: lot.width - westWidth - ALLEY };
  const [inner, outer] = streetToEast ? [east, west] : [west, east];
  const forecourt = Math.round((lot.height * random(25, 36)) / 5000) * 50;
  const setBack = {
    ...inner,
    y: inner.y + (streetToSouth ? 0 : forecourt),
    height: inner.height - forecourt,
  };
  const y = centreOf(setBack).y + random(-2, 2) * 50;
  return {
    footprints: shuffled([setBack, outer], random).map((part) => ({
      parts: [part],
      front: { x: centreOf(part).x + random(-2, 2) * 50, y: streetToSouth ? part.y + part.height : part.y },
    })),
    acrossAlley: { a: { x: east.x - ALLEY, y }, b: { x: east.x, y } },
  };
}

/** One L-shaped building round a yard that opens on the crossing. */
function notch({ lot, streetToEast, streetToSouth }: Block, random: Random): Footprint {
  const [width, height] = [
    Math.round(lot.width / 100) * 50 + random(-2, 0) * 50,
    Math.round(lot.height / 100) * 50 + random(0, 2) * 50,
  ];
  const wing = { ...lot, x: streetToEast ? lot.x : lot.x + lot.width - width, width };
  const hall = { ...lot, y: streetToSouth ? lot.y : lot.y + lot.height - height, height };
  return { parts: [hall, wing] };
}

function raise(footprints: readonly Footprint[], random: Random): Building[] {
  const [low, tall, skyline] = [
    shuffled(LOW_NAMES, random),
    shuffled(TALL_NAMES, random),
    pick(SKYLINES, random),
  ];
  return footprints.map(({ parts, front }, index) => {
    const heightCm = skyline[index];
    if (!heightCm) return { name: must(tall[index]), parts };
    return {
      name: must(low[index]),
      parts,
      roof: heightCm > 3 ? { heightCm, ladder: must(front) } : { heightCm },
    };
  });
}

function gateAcross(alley: Segment, random: Random): Door {
  const electronic = random(1, 3) === 1;
  return {
    ...alley,
    id: 'gate',
    name: electronic ? 'Security gate' : 'Alley gate',
    state: 'locked',
    electronic,
    canBar: random(0, 1) === 1,
  };
}

function fenceAcross({ a, b }: Segment): Prop {
  return { kind: 'fence', at: rounded(centreOf(spanning(a, b))), turn: bearing(a, b) };
}

function mouthsOf({ x, y, width, height }: Rect, size: number): Rect[] {
  return [0, size - MOUTH].flatMap((start) => [
    { x: start, y, width: MOUTH, height },
    { x, y: start, width, height: MOUTH },
  ]);
}

function addHazards(plot: Plot, area: Rect, crossing: Rect, random: Random): void {
  const middle = centreOf(crossing);
  const isAside = (patch: Patch): boolean =>
    distanceToRegion(patch, middle) > CROWD_GROUND &&
    Math.abs(patch.at.x - middle.x) > crossing.width / 2 - CM &&
    Math.abs(patch.at.y - middle.y) > crossing.height / 2 - CM;
  const add = (kind: Patch['kind'], least: number, most: number, count: number): void =>
    plot.addPatch(() => ({ kind, at: pointIn(area, random), radius: random(least, most) }), count, isAside);
  add('water', 180, 210, 1);
  // The smaller board sometimes has room only for a smaller pit.
  if (plot.patches.length === 0) add('water', 150, 170, 1);
  add('fire', CM, CM, 1);
  add('rubble', 130, 190, random(2, 3));
}

function parkCars(plot: Plot, { x, y, width, height }: Rect, size: number, random: Random): void {
  if (random(0, 2) > 0) plot.scatter('car', grown({ x, y, width, height }, -2 * CM));
  const along = (start: number, street: number): number =>
    random(0, 1) === 0 ? random(MOUTH, start - 7 * CM) : random(start + street + 7 * CM, size - MOUTH);
  const kerbs: (() => Omit<Prop, 'kind'>)[] = [
    () => ({ at: { x: along(x, width), y: y + 130 }, turn: 180 }),
    () => ({ at: { x: along(x, width), y: y + height - 130 }, turn: 0 }),
    () => ({ at: { x: x + 130, y: along(y, height) }, turn: 90 }),
    () => ({ at: { x: x + width - 130, y: along(y, height) }, turn: 270 }),
  ];
  plot.addProp(
    () => ({ kind: 'car', ...pick(kerbs, random)() }),
    Math.round(size / (12 * CM)) + random(-1, 1),
  );
}
