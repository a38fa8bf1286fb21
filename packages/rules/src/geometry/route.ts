import { isClear, obstacleAt, pathRadius, staysOnBoard, type Field } from './field.ts';
import { legCost, type Path } from './paths.ts';
import { distance, distanceToRegion, type Point } from './points.ts';
import { recall, type Trip } from './recall.ts';
import { Search, type Visit } from './search.ts';

/** The start, and then every corner that can be reached within `limit`, cheapest first. */
export function explore(field: Field, start: Point, limit: number): Visit[] {
  const { ground, bases, difficult } = field;
  const search = new Search({ field, start, limit });
  // A corner stands a little further out than the base's radius.
  const reach = Math.min(limit, ground.width + ground.height) + 2 * ground.radius;
  ground.someEdge(start, start, reach, ({ of }) => {
    search.meet(of);
    return false;
  });
  for (const base of bases) if (distanceToRegion(base, start) <= reach) search.meet(base);
  for (const region of difficult) if ('radius' in region) search.meetRoughGround(region);
  const visits = [search.first];
  for (let visit = search.next(); visit; visit = search.next()) visits.push(visit);
  return visits;
}

/** The cheapest way round walls and bases, if there is one that costs at most `limit`. */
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

/** From the start alone, a goal that is shut in would be given up only after a search of the whole board. */
function race({ field, start, goal, limit }: Trip): Path | undefined {
  const forth = new Search({ field, start, goal, limit });
  let back: Search | undefined;
  for (let visits = 1; ; visits += 1) {
    const visit = forth.next();
    if (!visit || visit.at === goal) return visit && wayBack(visit).toReversed();
    if (visits < HEAD_START || visits % VISITS_PER_STEP_BACK !== 0) continue;
    back ??= new Search({ field, start: goal, goal: start, limit, isBackwards: true });
    const other = back.next();
    if (!other || other.at === start) return other && wayBack(other);
  }
}

function wayBack({ at, from }: Visit): Path {
  return from ? [at, ...wayBack(from)] : [at];
}
