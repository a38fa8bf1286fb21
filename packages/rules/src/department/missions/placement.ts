import { minBy, must, range, type Random } from '../../core/index.ts';
import {
  ahead,
  canStand,
  CM,
  distance,
  distanceTo,
  distanceToRegion,
  findPath,
  nearestRoom,
  ring,
  rounded,
  type Point,
  type Segment,
} from '../../geometry/index.ts';
import { allModels, baseAt, type Board } from '../board.ts';
import { isReachable, NoRoom, openSpot } from '../maps/open-ground.ts';
import { gapBetween, isHiddenSuspect } from '../cast/models.ts';
import { fieldAt, fieldFor } from '../ground/movement.ts';
import { survey } from '../ground/survey.ts';
import { CROWD_RADIUS, middleOf, roomsOf, streetMouth, type Terrain } from '../ground/terrain.ts';

/** Keeps the cast out of the back lanes, and leaves room to deploy on any edge. */
const FROM_EDGE = 10 * CM;
const TRIES = 20_000;
/** A drawn board may have no room at all, and somebody is waiting to hear it. */
const TRIES_WHEN_DRAWN = 4000;

export interface Placement {
  readonly at: Point;
  /** Where a crowd would fit in base contact. */
  readonly crowd: Point;
}

function fitsBetweenDrawnWalls(terrain: Terrain, at: Point): boolean {
  const { drawn, doors } = terrain;
  if (!drawn) return true;
  const isTooNear = (line: Segment): boolean => distanceTo(line, at) < CROWD_RADIUS;
  return (
    drawn.crowds.every((other) => distance(other, at) >= 2 * CROWD_RADIUS) &&
    !survey(terrain).wallsAbove(0).someSide(at, at, CROWD_RADIUS, isTooNear) &&
    !drawn.windows.some(isTooNear) &&
    !doors.some(isTooNear) &&
    isReachable(terrain, at)
  );
}

/** A crowd may spill round a car, but not into a building or onto bad ground. */
export function fitsCrowd(board: Board, at: Point, others: readonly Point[]): boolean {
  const { buildings, walls, patches, width, height } = board.terrain;
  return (
    Math.min(at.x, at.y, width - at.x, height - at.y) >= CROWD_RADIUS &&
    [...buildings.flatMap(({ parts }) => parts), ...walls, ...patches].every(
      (region) => distanceToRegion(region, at) >= CROWD_RADIUS,
    ) &&
    others.every((other) => distance(other, at) >= 2 * CROWD_RADIUS) &&
    fitsBetweenDrawnWalls(board.terrain, at)
  );
}

/** Draws until `count` are accepted. Early picks can leave no room for the rest, so it starts again now and then. */
export function drawPlaces<Place>(
  board: Board,
  count: number,
  draw: (placed: readonly Place[]) => Place | undefined,
): Place[] {
  let placed: Place[] = [];
  const tries = board.terrain.drawn ? TRIES_WHEN_DRAWN : TRIES;
  for (let attempt = 1; attempt <= tries; attempt += 1) {
    if (attempt % 500 === 0) placed = [];
    const place = draw(placed);
    if (place) placed.push(place);
    if (placed.length === count) return placed;
  }
  throw new NoRoom(`for the ${count} crowds or people that this mission sets apart (a crowd is 6 cm across)`);
}

export function pointNear(centre: Point, random: Random, least: number, most: number): Point {
  return rounded(ahead(centre, random(0, 359), random(Math.ceil(least) + 1, Math.floor(most) - 1)));
}

export function crowdTouching(
  board: Board,
  at: Point,
  random: Random,
  others: readonly Point[],
): Point | undefined {
  return ring({ at, radius: CROWD_RADIUS + board.terrain.baseRadius }, 12, random(0, 359)).find((spot) =>
    fitsCrowd(board, spot, others),
  );
}

/** Open places at least `apartCm` from each other, each of which an officer can walk to. */
export function scatter(board: Board, random: Random, count: number, apartCm: number): Placement[] {
  const { terrain } = board;
  const field = fieldFor(board);
  const entrance = streetMouth(terrain, board.deployEdge, 3 * CM);
  return drawPlaces<Placement>(board, count, (placed) => {
    const at = {
      x: random(FROM_EDGE, terrain.width - FROM_EDGE),
      y: random(FROM_EDGE, terrain.height - FROM_EDGE),
    };
    if (!canStand(field, at) || placed.some((other) => gapBetween(baseAt(board, at), other) < apartCm * CM))
      return undefined;
    const crowd = crowdTouching(
      board,
      at,
      random,
      placed.map((other) => other.crowd),
    );
    if (!crowd) return undefined;
    return (terrain.drawn ? isReachable(terrain, at) : findPath(field, entrance, at))
      ? { at, crowd }
      : undefined;
  });
}

/** The middle of the board. If a drawn board is cramped there, it is the nearest place that is not. */
export function centrePlace(board: Board): Point {
  const { terrain } = board;
  if (!terrain.drawn) return roomNear(board, middleOf(terrain));
  const [{ width, height }, field] = [terrain, fieldFor(board)];
  const hasRoom = (spot: Point): boolean =>
    fitsCrowd(board, spot, []) &&
    canStand(field, spot) &&
    crowdTouching(board, spot, () => 0, []) !== undefined;
  const at = openSpot(terrain, [{ x: 0, y: 0, width, height }], middleOf(terrain), hasRoom, CM);
  if (!at) throw new NoRoom('for a crowd, which is 6 cm across');
  return at;
}

/** The nearest place to stand that is a little clear of everyone in view. */
export function roomNear(board: Board, wanted: Point, accept: (at: Point) => boolean = () => true): Point {
  const isClearOfAll = (at: Point): boolean =>
    allModels(board).every(
      (model) =>
        isHiddenSuspect(model) || model.condition === 'escaped' || gapBetween(model, { at }) >= CM / 2,
    );
  const field = roomsOf(board.terrain, 'floor').length > 0 ? fieldAt(board, wanted) : fieldFor(board);
  const isInPlay = (at: Point): boolean => isReachable(board.terrain, at);
  return must(
    nearestRoom(field, wanted, (at) => isClearOfAll(at) && accept(at) && isInPlay(at)) ??
      nearestRoom(field, wanted, isInPlay) ??
      nearestRoom(field, wanted),
    'room on the board',
  );
}

/** A place just clear of a crowd, so that whoever steps out of it can fire (H-6), or else just touching it. */
export function besideCrowd(board: Board, crowd: Point, degrees: number, touching = false): Point {
  const reach = CROWD_RADIUS + board.terrain.baseRadius + (touching ? 0 : CM / 4);
  return roomNear(
    board,
    rounded(ahead(crowd, degrees, reach)),
    (at) => touching || board.crowds.every((other) => distance(other, at) >= reach - 1),
  );
}

/** Takes the first candidates that are `apart` from each other, and when there are no more, the loneliest. */
export function spreadOut(candidates: readonly Point[], count: number, apart: number): Point[] {
  const pool = candidates.map((at) => ({ at, room: Infinity }));
  return range(1, count).map(() => {
    const { at } = must(pool.find(({ room }) => room >= apart) ?? minBy(pool, ({ room }) => -room));
    for (const other of pool) other.room = Math.min(other.room, distance(other.at, at));
    return at;
  });
}
