import { minBy, must, type Procedure } from '../../core/index.ts';
import {
  bearing,
  centroid,
  CM,
  cutToBudget,
  distance,
  endOf,
  facesEdge,
  goStraight,
  runBlindly,
  type Path,
  type Point,
} from '../../geometry/index.ts';
import { foesInContact, suspectOf } from '../board.ts';
import { sufferFreeAttacks } from '../combat/breaking-away.ts';
import { switchSubroutine } from '../combat/combat.ts';
import { hidingCover, hidingSpots } from '../combat/cover.ts';
import { gapBetween, isStanding, type ModelId, type Officer } from '../cast/models.ts';
import { fieldFor, fullMove, routeToNearest } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { orderedRoll, randomHeading, rollD3 } from '../dice/rolls.ts';
import { rollRunningDistance } from '../ground/running.ts';
import { change, haltTravel, type BoardPlay } from '../play.ts';
import { hide, reveal } from '../secrets.ts';
import { EDGES, gapToBoardEdge, headingTo } from '../ground/terrain.ts';
import { walk, type Walk } from '../ground/walking.ts';
import { tell } from '../telling.ts';

/** Follows a path as far as one Move, or the given allowance, goes. */
export function* follow(
  play: BoardPlay,
  id: ModelId,
  path: Path | undefined,
  allowance?: number,
): Procedure<Walk> {
  const suspect = suspectOf(play.world, id);
  return yield* walk(
    play,
    id,
    cutToBudget(fieldFor(play.world, suspect), path ?? [suspect.at], allowance ?? fullMove(suspect)),
  );
}

export function* wander(play: BoardPlay, id: ModelId): Procedure {
  const suspect = suspectOf(play.world, id);
  const allowance = (yield* rollD3(`wander:${id}`)) * CM;
  const to = goStraight(fieldFor(play.world, suspect), suspect.at, yield* randomHeading(id), allowance);
  yield* follow(play, id, [suspect.at, to], allowance);
}

/** With no cover in reach, they move towards it. */
export function* goAndHide(play: BoardPlay, id: ModelId): Procedure {
  const start = suspectOf(play.world, id);
  const grabbers = foesInContact(play.world, start);
  if (grabbers.length > 0 || hidingCover(play.world, start.at).length === 0) {
    const isOutOfReach = (at: Point): boolean => grabbers.every((foe) => gapBetween(foe, { at }) > CM);
    yield* follow(
      play,
      id,
      routeToNearest(play.world, start, hidingSpots(play.world, start.at), isOutOfReach),
    );
  }
  const suspect = suspectOf(play.world, id);
  // The stunned move or hide, but not both.
  if (!isStanding(suspect) || (suspect.stunned && distance(start.at, suspect.at) > 0)) return;
  if (foesInContact(play.world, suspect).length === 0 && hidingCover(play.world, suspect.at).length > 0)
    hide(play, id);
  else tell(play, id, 'finds nowhere to hide.');
}

/** No route search: dead ends are intended. Running off the board is an escape. */
function* sprint(play: BoardPlay, id: ModelId, heading: number, provokes = true): Procedure {
  if (!isStanding(suspectOf(play.world, id))) return;
  const allowance = yield* rollRunningDistance(play, id);
  const suspect = suspectOf(play.world, id);
  const field = fieldFor(play.world, suspect);
  const path = runBlindly(field, suspect.at, heading, allowance);
  const leaves = facesEdge(field, endOf(path), heading);
  // Someone who is already at the edge breaks away without taking a step.
  if (provokes && (leaves || path.length > 1)) yield* sufferFreeAttacks(play, id);
  yield* walk(play, id, path, { provokes: false });
  const runner = suspectOf(play.world, id);
  if (leaves && isStanding(runner) && distance(runner.at, endOf(path)) === 0) getAway(play, id);
}

export function getAway(play: BoardPlay, id: ModelId): void {
  reveal(play, id, 'is glimpsed on the way out.');
  change(play, id, { condition: 'escaped' });
  tell(play, id, 'gets away.', 'bad');
  haltTravel(play);
}

export function runFrom(play: BoardPlay, id: ModelId, visible: readonly Officer[]): Procedure {
  return sprint(play, id, bearing(centroid(visible.map(({ at }) => at)), suspectOf(play.world, id).at));
}

export function runForEdge(play: BoardPlay, id: ModelId): Procedure {
  const { at } = suspectOf(play.world, id);
  return sprint(
    play,
    id,
    headingTo(must(minBy(EDGES, (edge) => gapToBoardEdge(play.world.terrain, edge, at)))),
  );
}

/** The Grapple replaces the free attack and only holds them where they are. */
export function* bolt(play: BoardPlay, id: ModelId, officer: Officer): Procedure {
  const { name, at } = suspectOf(play.world, id);
  const roll = goalRoll(play.world, officer, 'hold', 'Grapple', {
    skill: 'grapple',
    about: suspectOf(play.world, id),
  });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    { tn: 3 },
    `${name} bolts`,
    'Pass to hold them where they are.',
  );
  if (verdict === 'passed') return tell(play, id, 'is held in place.', 'good');
  switchSubroutine(play, id, 'fleeing');
  return yield* sprint(play, id, bearing(officer.at, at), false);
}

export function surrender(play: BoardPlay, id: ModelId): void {
  reveal(play, id, 'steps out, hands up.');
  change(play, id, { condition: 'surrendered' });
  tell(play, id, 'is apprehended.', 'good');
  haltTravel(play);
}
