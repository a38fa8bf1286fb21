import { minBy, must, range, rollDie, type Procedure } from '../../../core/index.ts';
import { bearing, centreOf, CM, distance, nearestRoom, within, type Point } from '../../../geometry/index.ts';
import { setDoor } from '../../actions/doors.ts';
import { allModels, officerOf, officers, suspectOf, suspects, type Board } from '../../board.ts';
import { switchSubroutine } from '../../combat/combat.ts';
import { lookUp, type D6Table } from '../../dice/goals.ts';
import type { Gauge } from '../../missions/briefing.ts';
import { gapBetween, isStanding, type ModelId, type Officer, type Suspect } from '../../cast/models.ts';
import { fieldFor } from '../../ground/movement.ts';
import { change, changeMarker, type BoardPlay, type Subject } from '../../play.ts';
import { hide, reveal } from '../../secrets.ts';
import { castAsPrime } from '../../staging/spawning.ts';
import { rush } from '../../subroutines/rushing.ts';
import { roomsOf, type Room } from '../../ground/terrain.ts';
import { announce, tell } from '../../telling.ts';
import { AMBUSHER, arrive, buildDrone, playersOn, release, roomOutside, shutDownDrones } from './horde.ts';
import { liveTenements, outFrom, tenementAt, tenementDoors, type Entrance } from './tenements.ts';

const FINDS = {
  ambush: 'Ambush',
  button: 'Big red button',
  bolts: 'There he goes',
  stands: 'There he is',
} as const;
type Find = keyof typeof FINDS;

/** Prime Suspects: Investigating the buildings, for the first and second entered (R-68). He is always in the third. */
const TABLES: readonly D6Table<{ readonly find: Find }>[] = [
  [
    { upTo: 2, find: 'ambush' },
    { upTo: 5, find: 'button' },
    { upTo: 6, find: 'bolts' },
  ],
  [
    { upTo: 2, find: 'ambush' },
    { upTo: 4, find: 'bolts' },
    { upTo: 6, find: 'stands' },
  ],
];
const ORDINALS = ['First', 'Second'];
const BLOCKS_WITHIN_CM = 3;

interface Plot {
  readonly faces: readonly number[];
}

function facesOf({ secrets }: Board): Plot['faces'] {
  return (secrets.plot as Plot | undefined)?.faces ?? [];
}

export function searchSecrets(board: Board): Gauge[] {
  return facesOf(board).map((face, index) => ({
    label: `${ORDINALS[index]} building entered`,
    value: `${face}: ${FINDS[lookUp(must(TABLES[index]), face).row.find]}`,
  }));
}

export function* hideSteve(play: BoardPlay): Procedure {
  const plot: Plot = { faces: [yield* rollDie('first-building'), yield* rollDie('second-building')] };
  play.edit(({ secrets }) => void (secrets.plot = plot));
  for (const { label, value } of searchSecrets(play.world))
    play.emit('gm', { type: 'outcome', text: `${label}, ${value}.`, tone: 'plain' });
}

/** Just inside each door, where a base touches it as its centre clears the wall. */
export function thresholds(board: Board): Subject[] {
  return liveTenements(board).flatMap((tenement) =>
    tenementDoors(board, tenement).map((door, index) => ({
      id: door.id,
      name: index === 0 ? tenement.name : `the back of ${tenement.name}`,
      at: outFrom(door, -3.3 * CM),
      radius: 3 * CM - board.terrain.baseRadius,
    })),
  );
}

export function* enter(play: BoardPlay, officer: ModelId): Procedure {
  const board = play.world;
  const { at } = officerOf(board, officer);
  const tenement = must(minBy(liveTenements(board), (each) => distance(centreOf(each), at)));
  const [way, other] = tenementDoors(board, tenement).toSorted(
    (a, b) => distance(a.at, at) - distance(b.at, at),
  );
  const searched = roomsOf(board.terrain, 'hall').length - liveTenements(board).length;
  announce(play, officer, `enters ${tenement.name}.`);
  changeMarker(play, tenement.id, { state: 'stopped' });
  for (const { id } of tenementDoors(board, tenement)) setDoor(play, id, 'open');
  const stopped = shutDownDrones(play, tenement);
  play.emit('everyone', {
    type: 'outcome',
    text: `Its creator stops${stopped > 0 ? `, and so ${stopped === 1 ? 'does its drone' : `do its ${stopped} drones`}` : ''}.`,
    tone: 'good',
  });
  yield* lookInside(play, { tenement, way: must(way), other: must(other) }, searched);
  for (const each of liveTenements(play.world)) yield* release(play, each, 1);
}

interface Raid {
  readonly tenement: Room;
  /** The door that the officer came in by. */
  readonly way: Entrance;
  readonly other: Entrance;
}

function* lookInside(play: BoardPlay, raid: Raid, searched: number): Procedure {
  const board = play.world;
  const [[steve], table] = [suspects(board, 'prime'), TABLES[searched]];
  const say = (text: string): void => play.emit('everyone', { type: 'outcome', text, tone: 'plain' });
  if (steve && tenementAt(board, steve.at) !== raid.tenement) return say('Nobody is home.');
  if (steve || !table) {
    say('Steve is here, and he is furious.');
    return yield* makeStand(play, raid, 2, raid.way);
  }
  const face = must(facesOf(board)[searched]);
  const { find } = lookUp(table, face).row;
  const text = {
    ambush: 'Ambush! Drones pour out of the back rooms, and Steve is not here.',
    button: 'A big red button, and no sign of Steve.',
    bolts: 'There he goes! Steve bolts for the other door.',
    stands: 'There he is! Steve holds his ground.',
  }[find];
  play.emit('everyone', { type: 'table-roll', face, text });
  if (find === 'ambush') yield* ambush(play, raid.tenement, 1, raid.way);
  if (find === 'stands') yield* makeStand(play, raid, 2, raid.way);
  return find === 'bolts' ? yield* bolt(play, raid) : undefined;
}

function officersAt(board: Board, { at }: Entrance): Officer[] {
  return officers(board).filter(
    (officer) => isStanding(officer) && within(gapBetween(officer, { at, radius: 0 }), BLOCKS_WITHIN_CM),
  );
}

function* bolt(play: BoardPlay, raid: Raid): Procedure {
  const { way, other } = raid;
  if (officersAt(play.world, other).length > 0) {
    play.emit('everyone', { type: 'outcome', text: 'Both doors are covered, so he fights.', tone: 'good' });
    const visibleAt = (door: Entrance): number =>
      officersAt(play.world, door).filter(({ hidden }) => !hidden).length;
    return yield* makeStand(play, raid, 1, must(minBy([way, other], visibleAt)));
  }
  const at = roomOutside(play.world, outFrom(other, 4 * CM));
  yield* bringOnSteve(play, { at, facing: other.outwards, subroutine: 'fleeing' });
  for (const _ of range(1, playersOn(play.world))) {
    const spot = roomOutside(play.world, outFrom(other, 1.5 * CM));
    yield* buildDrone(play, { role: 'rearguard', at: spot, facing: (other.outwards + 180) % 360 });
  }
  return undefined;
}

function* bringOnSteve(
  play: BoardPlay,
  casting: Pick<Suspect, 'at' | 'facing'> & Partial<Suspect>,
): Procedure {
  const id = yield* arrive(play, { name: 'Steve', weapon: 'blaster-pistol', ...casting });
  castAsPrime(play, id, 'steve', { gear: ['light-armor'] });
}

/** Where there is room indoors, as far back from that door as may be. */
function roomInside(board: Board, tenement: Room, door: Entrance, share: number): Point | undefined {
  const isClear = (at: Point): boolean =>
    tenementAt(board, at) === tenement &&
    tenementDoors(board, tenement).every((each) => distance(each.at, at) > 2.5 * CM) &&
    allModels(board).every((model) => model.condition === 'escaped' || gapBetween(model, { at }) > CM / 10);
  return nearestRoom(fieldFor(board), outFrom(door, -tenement.height * share), isClear);
}

function facingDown(
  board: Board,
  at: Point,
  door: Entrance,
): Pick<Suspect, 'at' | 'facing'> & Partial<Suspect> {
  const quarry = minBy(officersAt(board, door), (officer) => gapBetween(officer, door));
  return { at, facing: bearing(at, door.at), lastSawOfficerAt: door.at, quarry: quarry?.id ?? null };
}

function* makeStand(play: BoardPlay, { tenement }: Raid, perPlayer: number, door: Entrance): Procedure {
  const [steve] = suspects(play.world, 'prime');
  const at = steve?.at ?? must(roomInside(play.world, tenement, door, 0.75), 'room for Steve');
  if (steve) {
    reveal(play, steve.id, 'is cornered.');
    switchSubroutine(play, steve.id, 'hostile');
    change(play, steve.id, facingDown(play.world, at, door));
  } else yield* bringOnSteve(play, facingDown(play.world, at, door));
  yield* ambush(play, tenement, perPlayer, door);
}

/** Any for whom there is no room start outside the far door. */
function* ambush(play: BoardPlay, tenement: Room, perPlayer: number, door: Entrance): Procedure {
  for (const _ of range(1, perPlayer * playersOn(play.world))) {
    const board = play.world;
    const inside = roomInside(board, tenement, door, 0.55);
    const at = inside ?? roomOutside(board, outFrom(door, -tenement.height - 3 * CM));
    yield* buildDrone(play, { ...facingDown(board, at, door), role: inside ? AMBUSHER : 'rearguard' });
  }
}

/** He runs for the nearest building that still works, and waits there out of sight. */
export function* takeRefuge(play: BoardPlay, steve: Suspect): Procedure {
  const board = play.world;
  const isSheltered = ({ at }: Suspect): boolean =>
    liveTenements(board).some((each) => each === tenementAt(board, at));
  if (isSheltered(steve)) return;
  const doors = liveTenements(board).flatMap((tenement) => tenementDoors(board, tenement));
  const door = minBy(doors, (each) => gapBetween(steve, each));
  if (!door) return switchSubroutine(play, steve.id, 'hostile');
  announce(play, steve.id, `runs for ${door.name}.`);
  yield* rush(play, steve.id, { at: outFrom(door, -2 * CM) });
  const runner = suspectOf(play.world, steve.id);
  if (!isStanding(runner) || !isSheltered(runner)) return undefined;
  const tenement = must(tenementAt(board, runner.at));
  tell(play, steve.id, `bolts into ${tenement.name}.`, 'bad');
  hide(play, steve.id);
  return change(play, steve.id, { at: centreOf(tenement) });
}
