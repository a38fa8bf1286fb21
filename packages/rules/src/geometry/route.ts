import { enclosuresAmong, type Barrier } from './enclosures.ts';
import { isClear, obstacleAt, pathRadius, staysOnBoard, type Field } from './field.ts';
import { guideTo } from './guide.ts';
import { legCost, type Path } from './paths.ts';
import { CM, distance, TOLERANCE, type Point } from './points.ts';
import { recall, type Trip } from './recall.ts';
import { Search, type Visit } from './search.ts';

/** The start, and then every corner that can be reached within `limit`, cheapest first. */
export function explore(field: Field, start: Point, limit: number): Visit[] {
  const { ground, difficult } = field;
  const search = new Search({ field, start, limit });
  // A corner stands a little further out than the base's radius.
  search.meetAllNear(start, Math.min(limit, ground.width + ground.height) + 2 * ground.radius);
  for (const region of difficult) if ('radius' in region) search.meetRoughGround(region);
  const visits = [search.first];
  for (let visit = search.next(); visit; visit = search.next()) visits.push(visit);
  return visits;
}

/** The cheapest way round walls and bases, if there is one that costs at most `limit`. With no limit, a very winding one is only nearly the cheapest. */
export function findPath(field: Field, start: Point, goal: Point, limit = Infinity): Path | undefined {
  const direct = distance(start, goal);
  if (direct === 0) return [start];
  if (direct > limit) return undefined;
  if (legCost(field, start, goal) === direct && isClear(field, start, goal)) return [start, goal];
  if (!staysOnBoard(field.ground, start, goal) || obstacleAt(field, goal, pathRadius(field.ground)))
    return undefined;
  return recall({ field, start, goal, limit }, race);
}

/** Most searches end within this many visits. */
const HEAD_START = 24;
const VISITS_PER_STEP_BACK = 5;
/** The visits to be sure of the very best way grow with the square of its length, so after this many it takes a guide. */
const PATIENCE = { open: 150, maze: 40 };
const MAZE = 150;
/** A way that might be run in one turn is always the best. */
const LONG_WAY = 30 * CM;
/** Trusting the guide a little too much keeps the search to one of many ways that are nearly as good. */
const HASTE = 1.1;
/** A search that has made this many visits for each centimetre of the board's sides is probably hopeless. */
const DOUBT = 6;

/** From the start alone, a goal that is shut in would be given up only after a search of the whole board. */
function race({ field, start, goal, limit }: Trip): Path | undefined {
  let forth = new Search({ field, start, goal, limit });
  const doubtful = Math.ceil((DOUBT * (field.ground.width + field.ground.height)) / 2 / CM);
  const patience = field.ground.obstacles < MAZE ? PATIENCE.open : PATIENCE.maze;
  // A way that is not the best might go over a limit that the best would keep to.
  let isPatient = limit === Infinity;
  let back: Search | undefined;
  for (let visits = 1; ; visits += 1) {
    if (visits === doubtful && areWalledApart(field, start, goal)) return undefined;
    const visit = forth.next();
    if (!visit || visit.at === goal) return visit && wayBack(visit).toReversed();
    if (isPatient && visits >= patience && visit.cost + distance(visit.at, goal) > LONG_WAY) {
      isPatient = false;
      forth = guided(field, start, goal) ?? forth;
    }
    if (visits < HEAD_START || visits % VISITS_PER_STEP_BACK !== 0) continue;
    back ??= new Search({ field, start: goal, goal: start, limit, isBackwards: true });
    const other = back.next();
    if (!other || other.at === start) return other && wayBack(other);
  }
}

function guided(field: Field, start: Point, goal: Point): Search | undefined {
  const guide = guideTo(field, start, goal);
  if (!guide) return undefined;
  const estimate = (at: Point): number => HASTE * guide.remainingFrom(at);
  const search = new Search({ field, start, goal, limit: Infinity, estimate });
  for (const at of guide.trail) search.meetAllNear(at, field.ground.radius);
  return search;
}

/** It takes in the whole board, which is quicker than a search of all of a large part of it. */
function areWalledApart({ ground, bases }: Field, start: Point, goal: Point): boolean {
  const { width, height, radius } = ground;
  const room = radius - TOLERANCE;
  const barriers: Barrier[] = bases.map((base) => ({ a: base.at, b: base.at, reach: base.radius + room }));
  ground.someEdge(start, start, width + height, ({ a, b }) => {
    // The end of a thin wall adds next to nothing.
    if (distance(a, b) > radius / 2) barriers.push({ a, b, reach: room });
    return false;
  });
  const [here, there] = [start, goal].map(enclosuresAmong(barriers, width, height, room));
  return here !== undefined && there !== undefined && here !== there;
}

function wayBack({ at, from }: Visit): Path {
  return from ? [at, ...wayBack(from)] : [at];
}
