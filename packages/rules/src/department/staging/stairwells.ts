import { sortBy } from '../../core/index.ts';
import {
  canStand,
  centreOf,
  CM,
  corners,
  distance,
  distanceTo,
  isInside,
  nearestRoom,
  TOLERANCE,
  type Point,
} from '../../geometry/index.ts';
import { allModels, type Board } from '../board.ts';
import { grown } from '../boards/shapes.ts';
import { isHiddenSuspect, type Model } from '../cast/models.ts';
import { fieldAt } from '../ground/movement.ts';
import { levelAt } from '../ground/survey.ts';
import type { Door, Room } from '../ground/terrain.ts';

/** A fifth base fits in the middle, but then nobody can reach the door. */
const STAIRWELL_HOLDS = 4;

export function stairDoorOf({ terrain }: Board, stairwell: Room): Door | undefined {
  return terrain.doors.find(({ id }) => id === `${stairwell.id}-door`);
}

/** With no walls, a base need only have its centre inside. Those at the corners leave a way to the middle. */
function placeOnOpenStairs(board: Board, stairwell: Room, model?: Model): Point | undefined {
  const middle = centreOf(stairwell);
  const field = fieldAt(board, middle, model);
  const isHere = model !== undefined && levelAt(board.terrain, model.at) === levelAt(board.terrain, middle);
  const spots = sortBy(corners(grown(stairwell, -CM / 4)), (at) => (isHere ? distance(at, model.at) : 0));
  const spot = spots.find((at) => canStand(field, at)) ?? nearestRoom(field, middle);
  return spot && isInside(stairwell, spot) ? spot : undefined;
}

/** A place in a stairwell. The corners fill first, or the room would take fewer. */
export function placeInStairwell(board: Board, stairwell: Room, model?: Model): Point | undefined {
  const door = stairDoorOf(board, stairwell);
  if (!door) return placeOnOpenStairs(board, stairwell, model);
  const inside = allModels(board).filter(
    (each) =>
      each.id !== model?.id &&
      each.condition !== 'escaped' &&
      !isHiddenSuspect(each) &&
      isInside(stairwell, each.at),
  );
  if (inside.length >= STAIRWELL_HOLDS) return undefined;
  const { x, y, width, height } = stairwell;
  const inset = board.terrain.baseRadius + TOLERANCE;
  const field = fieldAt(board, centreOf(stairwell), model);

  const spots = corners({ x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset });
  const spot =
    sortBy(spots, (at) => distanceTo(door, at)).find((at) => canStand(field, at)) ??
    nearestRoom(field, centreOf(stairwell));
  return spot && isInside(stairwell, spot) ? spot : undefined;
}
