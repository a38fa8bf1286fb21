import { must, rollDie, seededRandom, sortBy, type Procedure, type Random } from '../../../core/index.ts';
import {
  ahead,
  bearing,
  between,
  canStand,
  centreOf,
  CM,
  distance,
  isInside,
  rounded,
  type Point,
} from '../../../geometry/index.ts';
import { doorState, officers, type Board } from '../../board.ts';
import { shuffled } from '../../boards/city.ts';
import { grown, WALL } from '../../boards/shapes.ts';
import { coverSpots } from '../../combat/cover.ts';
import { roomNear } from '../../missions/placement.ts';
import { isStanding, type Suspect } from '../../cast/models.ts';
import { fieldAt } from '../../ground/movement.ts';
import { addToTally, type BoardPlay } from '../../play.ts';
import { castAsPrime, spawn } from '../../staging/spawning.ts';
import { roomOf } from '../../ground/terrain.ts';
import { isAlarmRaised } from './alarm.ts';
import {
  changePlot,
  COMPOUND_FLOORS,
  isCompoundEntered,
  plotOf,
  type CompoundRoom,
  type Post,
} from './plot.ts';

const GUARDS_OUT_BY = 3 * CM;
const NICK = 'Nick';

const GARRISON: Readonly<Record<CompoundRoom, { names: readonly string[]; kit: Partial<Suspect> }>> = {
  compound: { names: ['Gunman 1', 'Gunman 2'], kit: { weapon: 'sub-machine-gun', gear: ['light-armor'] } },
  'floor-b1': {
    names: ['Rifleman 1', 'Rifleman 2'],
    kit: { weapon: 'assault-rifle', gear: ['light-armor'] },
  },
  'floor-b2': { names: [NICK, 'Bodyguard 1', 'Bodyguard 2'], kit: { weapon: 'assault-rifle' } },
};

export function doorwayOf({ terrain }: Board): Point {
  const { a, b } = must(terrain.doors[0]);
  return rounded(between(a, b, 0.5));
}

/** One at the door and one round the back, both looking out. */
export function* postGuards(play: BoardPlay): Procedure {
  const { terrain } = play.world;
  const compound = roomOf(terrain, 'compound');
  const front = Math.round(bearing(centreOf(compound), doorwayOf(play.world)));
  const reach = compound.width / 2 + WALL + GUARDS_OUT_BY + terrain.baseRadius;
  for (const [name, facing] of [['Door guard', front] as const, ['Back guard', (front + 180) % 360] as const])
    yield* spawn(play, {
      name,
      role: 'guard',
      at: rounded(ahead(centreOf(compound), facing, reach)),
      facing,
      weapon: 'assault-rifle',
      humanity: 'fabricant',
      wanted: true,
    });
}

/** A die, not the board's seed, which every player has. */
export function* hideGarrison(play: BoardPlay): Procedure {
  const random = seededRandom(yield* rollDie('garrison', 1_000_000));
  changePlot(play, { posts: COMPOUND_FLOORS.flatMap(({ room }) => postsOn(play.world, room, random)) });
}

/** By cover, apart from each other, and back from the ways in. */
function postsOn(board: Board, room: CompoundRoom, random: Random): Post[] {
  const area = roomOf(board.terrain, room);
  const field = fieldAt(board, centreOf(area));
  const taken = [centreOf(area), doorwayOf(board)];
  const spots = shuffled(
    coverSpots(board.terrain).filter((at) => isInside(grown(area, -CM / 2), at) && canStand(field, at)),
    random,
  );
  const clearance = (at: Point): number => Math.min(7 * CM, ...taken.map((other) => distance(at, other)));
  return GARRISON[room].names.map((name) => {
    const at = must(sortBy(spots, (spot) => -clearance(spot))[0], 'post');
    taken.push(at);
    return { room, name, at, facing: random(0, 359) };
  });
}

/** The ground floor is seen as its door opens, and a basement from the foot of its stairs. */
export function* meetGarrison(play: BoardPlay): Procedure {
  for (const { room } of COMPOUND_FLOORS) {
    const board = play.world;
    const area = roomOf(board.terrain, room);
    const isOpened = room === 'compound' && doorState(board, must(board.terrain.doors[0])) !== 'locked';
    const intruder = officers(board).find((officer) => isStanding(officer) && isInside(area, officer.at));
    if (isCompoundEntered(board, room) || !(isOpened || intruder)) continue;
    addToTally(play, `entered:${room}`);
    const posts = plotOf(board).posts.filter((post) => post.room === room);
    const isReady = isAlarmRaised(board);
    play.emit('everyone', {
      type: 'outcome',
      text: `${area.name}: ${posts.map(({ name }) => name).join(', ')}. ${isReady ? 'They are waiting.' : 'They suspect nothing.'}`,
      tone: isReady ? 'bad' : 'plain',
    });
    for (const post of posts) yield* takePost(play, post, isReady && (intruder?.at ?? doorwayOf(board)));
  }
}

function* takePost(play: BoardPlay, { room, name, at, facing }: Post, expected: Point | false): Procedure {
  const id = yield* spawn(play, {
    ...GARRISON[room].kit,
    name,
    role: 'garrison',
    at: roomNear(play.world, at),
    facing,
    humanity: 'fabricant',
    wanted: true,
    ...(expected && { subroutine: 'hostile', facing: bearing(at, expected), lastSawOfficerAt: expected }),
  });
  if (name === NICK) castAsPrime(play, id, 'nick', { gear: ['light-armor'] });
}
