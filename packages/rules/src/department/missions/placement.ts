import { must, range, type Random } from '../../core/index.ts';
import {
  ahead,
  canStand,
  CM,
  distance,
  findPath,
  nearestRoom,
  ring,
  rounded,
  type Point,
} from '../../geometry/index.ts';
import { allModels, baseAt, gapBetween, type Board } from '../board.ts';
import { fieldFor } from '../movement.ts';
import { BASE_RADIUS, CROWD_RADIUS, streetMouth } from '../terrain.ts';

const TOUCHING_CROWD = CROWD_RADIUS + BASE_RADIUS;
/** Keeps the cast out of the back lanes, and leaves room to deploy on any edge. */
const FROM_EDGE = 10 * CM;

export interface Placement {
  readonly at: Point;
  /** Where a crowd would fit in base contact. */
  readonly crowd: Point;
}

/** Open places at least `apartCm` from each other, each of which an officer can walk to. */
export function scatter(board: Board, random: Random, count: number, apartCm: number): Placement[] {
  const { terrain } = board;
  const field = fieldFor(board);
  const crowdField = { ...field, ground: { ...field.ground, radius: CROWD_RADIUS } };
  const entrance = streetMouth(terrain, board.deployEdge, 3 * CM);
  let placed: Placement[] = [];
  for (const attempt of range(1, 20_000)) {
    // Early picks can leave no room for the rest.
    if (attempt % 500 === 0) placed = [];
    const at = {
      x: random(FROM_EDGE, terrain.width - FROM_EDGE),
      y: random(FROM_EDGE, terrain.height - FROM_EDGE),
    };
    if (!canStand(field, at) || placed.some((other) => gapBetween(other, { at }) < apartCm * CM)) continue;
    const crowd = ring({ at, radius: TOUCHING_CROWD }, 12, random(0, 359)).find(
      (spot) =>
        canStand(crowdField, spot) &&
        placed.every((other) => distance(other.crowd, spot) >= 2 * CROWD_RADIUS),
    );
    if (!crowd || !findPath(field, entrance, at)) continue;
    placed.push({ at, crowd });
    if (placed.length === count) return placed;
  }
  throw new Error(`No room for ${count} people in city ${terrain.seed}`);
}

/** A place just clear of a crowd, so that whoever steps out of it can fire (H-6). */
export function besideCrowd(board: Board, crowd: Point, degrees: number): Point {
  const clear = TOUCHING_CROWD + CM / 4;
  const hasRoom = (at: Point): boolean =>
    board.crowds.every((other) => distance(other, at) >= clear - 1) &&
    allModels(board).every(
      (model) => (model.hidden && model.side === 'suspect') || gapBetween(model, baseAt(at)) >= CM / 2,
    );
  return must(
    nearestRoom(fieldFor(board), rounded(ahead(crowd, degrees, clear)), hasRoom),
    'room beside the crowd',
  );
}
