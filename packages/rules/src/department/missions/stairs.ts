import { minBy, must, refuse, type Procedure, type Result } from '../../core/index.ts';
import {
  ahead,
  bearing,
  between,
  centreOf,
  CM,
  distance,
  isInside,
  rounded,
  within,
  type Point,
} from '../../geometry/index.ts';
import { simply } from '../actions/action.ts';
import { spendMovement } from '../actions/allowance.ts';
import { opponentsOf } from '../combat/attacks.ts';
import { officerOf, officers, suspectOf, type Board } from '../board.ts';
import { sufferFreeAttacks } from '../combat/breaking-away.ts';
import { change, type BoardPlay, type Deed, type Plan, type Subject } from '../play.ts';
import { placeInStairwell, stairDoorOf } from '../staging/stairwells.ts';
import { gapBetween, isStanding, type Officer, type Suspect } from '../cast/models.ts';
import { routeTo, routeToModel } from '../ground/movement.ts';
import { rollRunningDistance } from '../ground/running.ts';

import { follow, getAway } from '../subroutines/flight.ts';
import { roomOf, roomsOf, type Room } from '../ground/terrain.ts';
import { announce, tell } from '../telling.ts';

export function floorAt({ terrain }: Board, at: Point): Room | undefined {
  return roomsOf(terrain, 'floor').find((floor) => isInside(floor, at));
}

/** For the middle of a sentence: "floor 2", but "the bottom floor". */
export function floorInProse({ name }: Room): string {
  return `${/\d$/.test(name) ? '' : 'the '}${name.toLowerCase()}`;
}

export function stairwellOf({ terrain }: Board, floor: Room): Room {
  return roomOf(terrain, floor.id.replace('floor', 'stairwell'));
}

export function isInStairwell({ terrain }: Board, at: Point): boolean {
  return roomsOf(terrain, 'stairwell').some((stairwell) => isInside(stairwell, at));
}

/** Just outside a stairwell's door, where any base that comes out must touch it. */
export function landingOf(board: Board, floor: Room): Subject {
  const stairwell = stairwellOf(board, floor);
  const { a, b } = must(stairDoorOf(board, stairwell));
  const sides = [90, 270].map((degrees) => ahead(between(a, b, 0.5), bearing(a, b) + degrees, 2.6 * CM));
  return {
    id: floor.id,
    name: floor.name,
    at: rounded(must(minBy(sides, (at) => -distance(at, centreOf(stairwell))))),
    radius: 2.3 * CM - board.terrain.baseRadius,
  };
}

/** Towards the door, or outwards from a stairwell that has no walls. */
function facingOut(board: Board, floor: Room, at: Point): number {
  const stairwell = stairwellOf(board, floor);
  return stairDoorOf(board, stairwell)
    ? bearing(at, landingOf(board, floor).at)
    : bearing(centreOf(stairwell), at);
}

/** A stairwell is so small that a colleague can block its door, so two officers in one may change places (H-15). */
export function squeezeDeeds(board: Board, officer: Officer): Deed[] {
  const floor = floorAt(board, officer.at);
  if (!floor || !isInStairwell(board, officer.at) || routeToModel(board, officer, landingOf(board, floor)))
    return [];
  const inTheWay = officers(board).filter(
    (other) =>
      other.id !== officer.id &&
      other.condition !== 'escaped' &&
      isInside(floor, other.at) &&
      within(gapBetween(officer, other), 3),
  );
  const other = minBy(inTheWay, ({ at }) => distance(at, landingOf(board, floor).at));
  if (!other) return [];
  const name = `Change places with ${other.name}`;
  const plan = (): Result<Plan> =>
    [officer, other].some((each) => opponentsOf(board, each).length > 0)
      ? refuse('Not in the middle of a fight')
      : simply(name, 'A Free action, and 2 cm of movement.', 'Change places', (play) => {
          announce(play, officer.id, `squeezes past ${other.name}.`);
          change(play, officer.id, { at: other.at });
          change(play, other.id, { at: officer.at });
          spendMovement(play, 2 * CM);
        });
  return must(board.turn).moveLeft < 2 * CM
    ? []
    : [{ id: `squeeze:${other.id}`, name, kind: 'free', pressing: true, plan }];
}

/** Whoever begins a turn in a stairwell can spend its movement on going to any other. */
export function stairDeeds(board: Board, officer: Officer, isDoneHere: boolean): Deed[] {
  const here = floorAt(board, officer.at);
  if (!here) return [];
  if (!isInStairwell(board, officer.at)) {
    const at = placeInStairwell(board, stairwellOf(board, here), officer);

    const subject = at && { id: 'stairs', name: 'the stairs', at, radius: -officer.radius };
    return subject
      ? [
          {
            id: 'stairs',
            name: 'Take the stairs',
            subject,
            pressing: isDoneHere,
            plan: () => refuse('Begin a turn in the stairwell'),
          },
        ]
      : [];
  }
  return roomsOf(board.terrain, 'floor')
    .filter((floor) => floor !== here)
    .map((floor): Deed => {
      const title = `Take the stairs to ${floorInProse(floor)}`;
      const plan = (): Result<Plan> => {
        const { moved, moveLeft, running } = must(board.turn);
        const at = placeInStairwell(board, stairwellOf(board, floor), officer);
        if (moved > 0 || moveLeft === 0 || running)
          return refuse('It takes a whole Move, from the stairwell');
        if (!at) return refuse('That stairwell is full');
        return {
          ok: true,
          title,
          verb: 'Take the stairs',
          detail: 'It takes this turn’s movement.',
          *resolve(play) {
            announce(play, officer.id, `takes the stairs to ${floorInProse(floor)}.`);
            yield* sufferFreeAttacks(play, officer.id);
            spendMovement(play, moveLeft);
            if (isStanding(officerOf(play.world, officer.id)))
              change(play, officer.id, { at, facing: facingOut(board, floor, at) });
          },
        };
      };
      return { id: `stairs:${floor.id}`, name: title, pressing: true, plan };
    });
}

/** there is no edge to run for, so the way out is the ground floor's stairwell. */
export function* runForStairs(play: BoardPlay, suspect: Suspect): Procedure {
  const board = play.world;
  const [floor, ground] = [must(floorAt(board, suspect.at)), roomOf(board.terrain, 'floor-1')];
  const isThere = isInStairwell(board, suspect.at);
  const spot = placeInStairwell(board, stairwellOf(board, isThere ? ground : floor), suspect);
  if (!isThere)
    return void (yield* follow(
      play,
      suspect.id,
      spot && routeTo(board, suspect, spot),
      yield* rollRunningDistance(play, suspect.id),
    ));
  yield* sufferFreeAttacks(play, suspect.id);
  if (!isStanding(suspectOf(play.world, suspect.id))) return undefined;
  if (floor === ground) return getAway(play, suspect.id);
  if (spot) change(play, suspect.id, { at: spot });
  return tell(play, suspect.id, spot ? 'takes the stairs to the ground floor.' : 'finds the stairs blocked.');
}
