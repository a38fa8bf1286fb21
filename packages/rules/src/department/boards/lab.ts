import { range, seededRandom, type Random } from '../../core/index.ts';
import { CM, type Rect } from '../../geometry/index.ts';
import { SCALES, type Door, type Patch, type Room, type Scale, type Terrain } from '../ground/terrain.ts';
import { Plot, pointIn } from './plot.ts';
import { approachTo, DOORWAY, grown, innerSides, pierced, symmetryOf, WALL, wallsAround } from './shapes.ts';

/** Missions: Mission 6. */
const FLOOR = 24 * CM;
const STAIRWELL = 5 * CM;
const MARGIN = 3 * CM + WALL;
const PITCH = FLOOR + 2 * MARGIN;
const LANDING = 4 * CM;

type Floor = Pick<Terrain, 'rooms' | 'walls' | 'doors' | 'props' | 'patches'>;

/** The six floors of an abandoned building, side by side in reading order. */
export function generateLab(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const way = random(0, 7);
  const floors = range(1, 6).map((storey) => buildFloor(storey, way, random));
  return {
    seed,
    setting: 'lab',
    width: 3 * PITCH,
    height: 2 * PITCH,
    baseRadius: SCALES[scale].baseRadius,
    buildings: [],
    walls: floors.flatMap(({ walls }) => walls),
    doors: floors.flatMap(({ doors }) => doors),
    props: floors.flatMap(({ props }) => props),
    patches: floors.flatMap(({ patches }) => patches),
    rooms: floors.flatMap(({ rooms }) => rooms),
  };
}

/** Drawn with the stairwell in the north-west corner, then laid down the same `way` on every floor. */
function buildFloor(storey: number, way: number, random: Random): Floor {
  const [x, y] = [MARGIN + ((storey - 1) % 3) * PITCH, MARGIN + Math.floor((storey - 1) / 3) * PITCH];
  const floor: Room = {
    id: `floor-${storey}`,
    name: `Floor ${storey}`,
    kind: 'floor',
    x,
    y,
    width: FLOOR,
    height: FLOOR,
  };
  const { rect, segment } = symmetryOf(floor, way);
  const stairwell = rect<Room>({
    id: `stairwell-${storey}`,
    name: `Stairwell ${storey}`,
    kind: 'stairwell',
    x,
    y,
    width: STAIRWELL,
    height: STAIRWELL,
  });
  const [jamb, sill] = [x + (STAIRWELL - DOORWAY) / 2, y + STAIRWELL + WALL / 2];
  const door = segment<Door>({
    id: `${stairwell.id}-door`,
    name: `${stairwell.name} door`,
    state: 'open',
    canBar: true,
    a: { x: jamb, y: sill },
    b: { x: jamb + DOORWAY, y: sill },
  });
  const partitions = [
    { x, y: y + STAIRWELL, width: STAIRWELL + WALL, height: WALL },
    { x: x + STAIRWELL, y, width: WALL, height: STAIRWELL },
  ].map(rect);
  const walls = [...wallsAround(floor), ...pierced(partitions, [door])];
  const plot = new Plot(random, walls, [stairwell, approachTo(door, LANDING + WALL)]);
  litter(plot, floor, random);
  return {
    rooms: [floor, stairwell],
    walls: [...walls, ...plot.walls],
    doors: [door],
    props: plot.props,
    patches: plot.patches,
  };
}

function litter(plot: Plot, floor: Rect, random: Random): void {
  const [middle, sides] = [grown(floor, -3 * CM), innerSides(floor)];
  plot.addWall(
    () => {
      const [{ x, y }, length] = [pointIn(middle, random), random(4, 8) * CM];
      return random(0, 1) === 0
        ? { x: x - length / 2, y, width: length, height: WALL }
        : { x, y: y - length / 2, width: WALL, height: length };
    },
    random(1, 3),
  );
  const patch = (kind: Patch['kind'], radius: number): Patch => ({
    kind,
    at: pointIn(middle, random),
    radius,
  });
  if (random(1, 4) === 1) plot.addPatch(() => patch('fire', CM));
  plot.lean('sofa', sides, random(0, 1));
  plot.lean('desk', sides, random(0, 1));
  plot.lean('crate', sides, random(1, 2));
  plot.lean('drum', sides, random(1, 2));
  plot.scatter('crate', middle, random(0, 1));
  plot.scatter('drum', middle, random(1, 2));
  plot.scatter('sofa', middle, random(0, 1));
  plot.addPatch(() => patch('rubble', random(140, 240)), random(1, 3));
}
