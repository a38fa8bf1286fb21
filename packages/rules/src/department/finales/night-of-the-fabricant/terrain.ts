import { must, range, seededRandom } from '../../../core/index.ts';
import { CM, type Rect } from '../../../geometry/index.ts';
import { shuffled } from '../../boards/city.ts';
import { Plot, pointIn } from '../../boards/plot.ts';
import { approachTo, DOORWAY, grown, outerSides, pierced, WALL, wallsAround } from '../../boards/shapes.ts';
import { SCALES, type Door, type Room, type Scale, type Terrain } from '../../ground/terrain.ts';

/** Prime Suspects: Night of the Fabricant. */
const APART = 9 * CM;
const FROM_ENTRY = 24 * CM;
const SIDE_LANE = 3 * CM;
const BACKYARD = 6 * CM;
const NAMES = ['Alder', 'Cedar', 'Madrona', 'Rainier', 'Juniper', 'Pike', 'Denny', 'Yesler'];

/** Three tenements in a ragged row, with their front doors to the south, where the team comes in. */
export function generateTenements(seed: number, scale: Scale): Terrain {
  const random = seededRandom(seed);
  const { boardSize: size, baseRadius } = SCALES[scale];
  const [width, height] = [(size - 2 * APART - 2 * SIDE_LANE) / 3, (scale === '15mm' ? 16 : 13) * CM];
  const names = shuffled(NAMES, random);
  const shells = range(0, 2).map((index): Rect => ({
    x: SIDE_LANE + index * (width + APART),
    y: size - FROM_ENTRY - height - random(0, (size - FROM_ENTRY - height - BACKYARD) / 50) * 50,
    width,
    height,
  }));
  const rooms = shells.map((shell, index): Room => ({
    ...grown(shell, -WALL),
    id: `tenement-${index + 1}`,
    name: `${must(names[index])} House`,
    kind: 'hall',
  }));
  const doors = rooms.flatMap((room) => [
    doorOf(room, 'front', room.y + room.height + WALL / 2),
    doorOf(room, 'back', room.y - WALL / 2),
  ]);
  const board = { x: 0, y: 0, width: size, height: size };
  const plot = new Plot(
    random,
    [...shells, ...wallsAround(board)],
    [...doors.map((door) => approachTo(door, 5 * CM)), { ...board, y: size - 6 * CM, height: 6 * CM }],
  );
  const crossing = { x: 0, y: size - 18 * CM, width: size, height: 9 * CM };
  plot.scatter('car', grown(crossing, -2 * CM), random(3, 4));
  plot.lean('dumpster', shells.flatMap(outerSides), random(2, 3));
  plot.scatter('drum', grown(board, -4 * CM), 3);
  plot.addPatch(() => ({ kind: 'fire', at: pointIn(grown(crossing, -2 * CM), random), radius: CM }));
  plot.addPatch(
    () => ({ kind: 'rubble', at: pointIn(grown(board, -4 * CM), random), radius: random(130, 190) }),
    3,
  );
  return {
    seed,
    setting: 'street',
    width: size,
    height: size,
    baseRadius,
    crossing,
    buildings: [],
    walls: pierced(rooms.flatMap(wallsAround), doors),
    doors,
    props: plot.props,
    patches: plot.patches,
    rooms,
  };
}

function doorOf({ id, name, x, width }: Room, side: string, y: number): Door {
  const jamb = x + (width - DOORWAY) / 2;
  return {
    id: `${id}-${side}`,
    name: `${name}’s ${side} door`,
    state: 'shut',
    a: { x: jamb, y },
    b: { x: jamb + DOORWAY, y },
  };
}
