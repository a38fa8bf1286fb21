import { minBy, must, seededRandom, type Random } from '../../core/index.ts';
import {
  ahead,
  centreOf,
  CM,
  corners,
  distance,
  distanceToRegion,
  rounded,
  type Point,
  type Rect,
} from '../../geometry/index.ts';
import { SCALES, type Door, type Room, type Scale, type Terrain } from '../ground/terrain.ts';
import { Plot } from './plot.ts';
import {
  approachTo,
  DOORWAY,
  grown,
  innerSides,
  outerSides,
  pierced,
  spanning,
  squareAround,
  symmetryOf,
  WALL,
  wallsAround,
} from './shapes.ts';

/** Missions: Mission 5. These outrank the 48 that caps other boards at 28 mm. */
const SMALLEST_CLUB = 25 * CM;
const EXTERIOR = 12 * CM;
/** Room for a guard and a queue. */
const FORECOURT = 9 * CM;

interface Plan {
  readonly shell: Rect;
  readonly hall: Room;
  readonly offices: readonly Room[];
  readonly walls: readonly Rect[];
  readonly entrances: readonly Door[];
  readonly officeDoors: readonly Door[];
}

/** A nightclub of one hall and two offices, standing in its own car park. */
export function generateClub(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const size = Math.max(SCALES[scale].boardSize, SMALLEST_CLUB + 2 * EXTERIOR);
  const board = { x: 0, y: 0, width: size, height: size };
  const plan = drawPlan(size, random);
  const { rect, segment } = symmetryOf(board, random(0, 7));
  const [hall, offices, shell] = [rect(plan.hall), plan.offices.map(rect), rect(plan.shell)];
  const [entrances, officeDoors] = [plan.entrances.map(segment), plan.officeDoors.map(segment)];
  const doors = [...entrances, ...officeDoors];
  const walls = pierced(plan.walls.map(rect), doors);

  const inside = new Plot(random, walls, [
    danceFloorOf(hall),
    ...offices.map((office, index) => nookOf(office, hall, must(officeDoors[index]))),
    ...doors.map((door) => approachTo(door, 2.6 * CM)),
  ]);
  inside.lean('bar', innerSides(hall), 1, 2.4 * CM);
  if (inside.props.length === 0) inside.lean('bar', innerSides(hall));
  inside.lean('sofa', innerSides(hall), random(4, 6));
  for (const office of offices) {
    inside.lean('desk', innerSides(office));
    if (office.width * office.height > 100 * CM * CM) inside.lean('sofa', innerSides(office));
  }

  const outside = new Plot(
    random,
    [shell, ...wallsAround(board)],
    entrances.map((door) => approachTo(door, FORECOURT + WALL)),
  );
  outside.lean('dumpster', outerSides(shell), random(2, 3));
  outside.lean('planter', outerSides(shell), random(1, 3));
  outside.lean('car', outerSides(grown(shell, 4.2 * CM)), random(5, 8));
  const props = [...inside.props, ...outside.props];
  return {
    seed,
    setting: 'club',
    width: size,
    height: size,
    baseRadius: SCALES[scale].baseRadius,
    buildings: [],
    walls,
    doors,
    props,
    patches: [],
    rooms: [hall, ...offices],
  };
}

/** The middle of the hall, which is kept free of furniture. */
function danceFloorOf(hall: Rect): Rect {
  const half = (side: number): number => Math.round(side / 450) * CM;
  const [{ x, y }, across, down] = [rounded(centreOf(hall)), half(hall.width), half(hall.height)];
  return spanning({ x: x - across, y: y - down }, { x: x + across, y: y + down });
}

/** The corner that the hall's wall screens best, kept free so that a bug can be planted unseen. */
function nookOf(office: Rect, hall: Rect, door: Door): Rect {
  const byHall = corners(office).filter((corner) => distanceToRegion(hall, corner) <= WALL);
  return squareAround(must(minBy(byHall, (corner) => -distance(corner, door.a))), 2.3 * CM);
}

/** Drawn with the offices to the north, the front door to the south and the back door to the east. */
function drawPlan(size: number, random: Random): Plan {
  const side = (): number => Math.max(SMALLEST_CLUB, size - 2 * EXTERIOR - random(0, 6) * CM);
  const [width, height] = [side(), side()];
  const shell = { x: (size - width) / 2, y: (size - height) / 2, width, height };
  const { x, y, ...inner } = grown(shell, -WALL);
  const depth = Math.round(height / 400) * CM + random(1, 2) * 50;
  const split = Math.round(inner.width / 100) * 50 + random(-3, 3) * 50;
  const hall: Room = {
    id: 'hall',
    name: 'Main room',
    kind: 'hall',
    x,
    y: y + depth + WALL,
    width: inner.width,
    height: inner.height - depth - WALL,
  };
  const offices: Room[] = [
    { id: 'office-1', name: 'Manager’s office', kind: 'office', x, y, width: split, height: depth },
    {
      id: 'office-2',
      name: 'Back office',
      kind: 'office',
      x: x + split + WALL,
      y,
      width: inner.width - split - WALL,
      height: depth,
    },
  ];
  const doorway = (a: Point, heading: number): Pick<Door, 'a' | 'b'> => ({
    a,
    b: rounded(ahead(a, heading, DOORWAY)),
  });
  const front = { x: x + random(8, (inner.width - 7.5 * CM) / 50) * 50, y: y + inner.height + WALL / 2 };
  const back = { x: x + inner.width + WALL / 2, y: hall.y + random(2, 8) * 50 };
  return {
    shell,
    hall,
    offices,
    walls: [
      ...wallsAround({ x, y, ...inner }),
      { x, y: y + depth, width: inner.width, height: WALL },
      { x: x + split, y, width: WALL, height: depth },
    ],
    entrances: [
      { ...doorway(front, 0), id: 'front', name: 'Front door', state: 'guarded' },
      { ...doorway(back, 90), id: 'back', name: 'Back door', state: 'guarded' },
    ],
    // A doorway at one end of its office leaves the other end out of sight.
    officeDoors: offices.map((office) => ({
      ...doorway(
        { x: office.x + (random(0, 1) === 0 ? 80 : office.width - DOORWAY - 80), y: y + depth + WALL / 2 },
        0,
      ),
      id: `${office.id}-door`,
      name: `${office.name} door`,
      state: 'open',
      canBar: true,
    })),
  };
}
