import { seededRandom, type Random } from '../../../core/index.ts';
import { centreOf, CM, type Rect } from '../../../geometry/index.ts';
import { Plot, pointIn } from '../../boards/plot.ts';
import {
  approachTo,
  DOORWAY,
  grown,
  innerSides,
  pierced,
  squareAround,
  symmetryOf,
  WALL,
  wallsAround,
} from '../../boards/shapes.ts';
import { SCALES, type Door, type Room, type Scale, type Terrain } from '../../ground/terrain.ts';

/** Prime Suspects: Compound Buster. The printed 48 cm is also the most that 28 mm allows. */
const DESERT = 48 * CM;
const FLOOR = 24 * CM;
const STAIRWELL = 5 * CM;
const MARGIN = 4 * CM;
const BETWEEN = 7 * CM;
/** Keeps the basements out of the frame while the desert fills it. */
const ASIDE = 12 * CM;
const HALF_TURN = 3;

/** Each floor's partitions, as x, y, width and height in cm, with the front door to the south. */
const PLANS = {
  g: [
    [9.5, 18, 5, 0.5],
    [6, 0, 0.5, 7],
    [17.5, 6.5, 6.5, 0.5],
    [0, 15, 5, 0.5],
  ],
  b1: [
    [6.5, 0, 0.5, 7],
    [17, 6.5, 7, 0.5],
    [17, 17, 0.5, 7],
    [0, 17, 7, 0.5],
  ],
  b2: [
    [0, 6, 4.5, 0.5],
    [8.5, 6, 7, 0.5],
    [19.5, 6, 4.5, 0.5],
    [11.75, 18.5, 0.5, 5.5],
  ],
} as const;

type Floor = Pick<Terrain, 'rooms' | 'walls' | 'props'>;

/** The desert with the ground floor in its middle, and the two basements to the east of it. */
export function generateCompound(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const [width, height] = [2 * MARGIN + DESERT + ASIDE + FLOOR, 2 * MARGIN + 2 * FLOOR + BETWEEN];
  const desert = { x: MARGIN, y: (height - DESERT) / 2, width: DESERT, height: DESERT };
  const compound = squareAround(centreOf(desert), FLOOR / 2);
  const below = { x: MARGIN + DESERT + ASIDE, y: MARGIN, width: FLOOR, height: FLOOR };
  const way = random(0, 7);
  const [jamb, sill] = [compound.x + (FLOOR - DOORWAY) / 2, compound.y + FLOOR + WALL / 2];
  const door = symmetryOf(compound, way).segment<Door>({
    id: 'compound-door',
    name: 'Compound door',
    state: 'locked',
    isScripted: true,
    a: { x: jamb, y: sill },
    b: { x: jamb + DOORWAY, y: sill },
  });
  const floors = [
    buildFloor({ ...compound, id: 'compound', name: 'Ground floor', kind: 'hall' }, 'g', way, random, door),
    buildFloor({ ...below, id: 'floor-b1', name: 'Basement 1', kind: 'floor' }, 'b1', random(0, 7), random),
    buildFloor(
      { ...below, y: MARGIN + FLOOR + BETWEEN, id: 'floor-b2', name: 'Bottom floor', kind: 'floor' },
      'b2',
      random(0, 7),
      random,
    ),
  ];
  const outside = litter(desert, compound, door, random);
  return {
    seed,
    setting: 'lab',
    width,
    height,
    baseRadius: SCALES[scale].baseRadius,
    buildings: [],
    walls: floors.flatMap(({ walls }) => walls),
    doors: [door],
    props: [...outside.props, ...floors.flatMap(({ props }) => props)],
    patches: outside.patches,
    rooms: [
      { ...desert, id: 'floor-g', name: 'Ground level', kind: 'floor' },
      ...floors.flatMap(({ rooms }) => rooms),
    ],
  };
}

function buildFloor(room: Room, plan: keyof typeof PLANS, way: number, random: Random, door?: Door): Floor {
  const stairwell: Room = {
    ...squareAround(centreOf(room), STAIRWELL / 2),
    id: `stairwell-${plan}`,
    name: 'Stairwell',
    kind: 'stairwell',
  };
  const partitions = PLANS[plan].map(([x, y, width, height]) =>
    symmetryOf(room, way).rect({
      x: room.x + x * CM,
      y: room.y + y * CM,
      width: width * CM,
      height: height * CM,
    }),
  );
  const walls = [...pierced(wallsAround(room), door ? [door] : []), ...partitions];
  const plot = new Plot(random, walls, [
    grown(stairwell, 1.5 * CM),
    ...(door ? [approachTo(door, 4 * CM)] : []),
  ]);
  const sides = innerSides(room);
  plot.lean('desk', sides, 2);
  plot.lean('sofa', sides, random(0, 1));
  plot.lean('crate', sides, random(1, 2));
  plot.lean('drum', sides, random(1, 2));
  plot.scatter('crate', grown(room, -3 * CM), 1);
  plot.scatter('drum', grown(room, -3 * CM), 1);
  return { rooms: [room, stairwell], walls, props: plot.props };
}

/** Sparse, and clear of where the two guards stand. */
function litter(desert: Rect, compound: Rect, door: Door, random: Random): Plot {
  const approach = approachTo(door, 6 * CM);
  const behind = symmetryOf(compound, HALF_TURN).rect(approach);
  const plot = new Plot(random, [grown(compound, WALL), ...wallsAround(desert)], [approach, behind]);
  const area = grown(desert, -3 * CM);
  plot.scatter('car', area, random(1, 2));
  plot.scatter('drum', area, random(2, 3));
  plot.scatter('crate', area, 2);
  plot.addPatch(() => ({ kind: 'rubble', at: pointIn(area, random), radius: random(130, 190) }), 3);
  return plot;
}
