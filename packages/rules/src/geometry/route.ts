import TinyQueue from 'tinyqueue';
import { fieldBetween, isClear, mostCornersOf, type Corner, type Field, type Surrounds } from './field.ts';
import { indexByOutlook, looksOnlyInto } from './outlook.ts';
import { legCost, type Path } from './paths.ts';
import { CM, distance, type Point } from './points.ts';
import { recall, type Trip } from './recall.ts';

export interface Visit {
  readonly corner: Corner;
  readonly cost: number;
  readonly from: Visit | undefined;
}

/** A corner, laid flat for the innermost loop. */
interface Stop {
  readonly corner: Corner;
  readonly x: number;
  readonly y: number;
  /** From here to its two neighbours. */
  readonly beforeX: number;
  readonly beforeY: number;
  readonly afterX: number;
  readonly afterY: number;
  /** To the goal, as the crow flies. */
  readonly remaining: number;
  isVisited: boolean;
}

interface Leg {
  readonly from: Visit;
  readonly to: Stop;
  readonly estimate: number;
  /** It is known to be clear, and its estimate counts the difficult ground. */
  readonly isPriced: boolean;
}

/** A point with no outline, which a path may meet from any side. */
function anySide(at: Point): Corner {
  return { at, before: at, after: at };
}

function stopAt(corner: Corner, goal?: Point): Stop {
  const { at, before, after } = corner;
  return {
    corner,
    x: at.x,
    y: at.y,
    beforeX: before.x - at.x,
    beforeY: before.y - at.y,
    afterX: after.x - at.x,
    afterY: after.y - at.y,
    remaining: goal ? distance(at, goal) : 0,
    isVisited: false,
  };
}

/** A taut path only grazes a corner, so both neighbours lie on one side of its heading. */
function grazes(stop: Stop, x: number, y: number): boolean {
  return (x * stop.beforeY - y * stop.beforeX) * (x * stop.afterY - y * stop.afterX) >= 0;
}

function isTaut(a: Stop, b: Stop): boolean {
  return grazes(a, b.x - a.x, b.y - a.y) && grazes(b, b.x - a.x, b.y - a.y);
}

/** Among fewer, it is quicker to try every corner than to work out which are in view. */
const MANY_CORNERS = 1000;

/** The stops that may be in view of a corner. */
function stopsInView({ ground }: Field, stops: readonly Stop[]): (corner: Corner) => readonly Stop[] {
  return stops.length < MANY_CORNERS ? () => stops : indexByOutlook(ground, stops);
}

/**
 * Visits corners cheapest first (A* when there is a goal). A leg is tested for obstacles and for
 * difficult ground only when it comes off the queue, which spares most of the tests.
 */
function* search(
  field: Field,
  corners: readonly Corner[],
  start: Point,
  limit: number,
  goal?: Point,
): Generator<Visit> {
  const target = goal && stopAt(anySide(goal), goal);
  const inView = stopsInView(
    field,
    corners.map((corner) => stopAt(corner, goal)),
  );
  const queue = new TinyQueue<Leg>([], (a, b) => a.estimate - b.estimate);

  function nextVisit(): Visit | undefined {
    for (let leg = queue.pop(); leg; leg = queue.pop()) {
      const { from, to, isPriced } = leg;
      const { corner } = to;
      if (to.isVisited || !(isPriced || isClear(field, from.corner.at, corner.at))) continue;
      const cost = from.cost + legCost(field, from.corner.at, corner.at);
      const estimate = cost + to.remaining;
      if (estimate <= leg.estimate) {
        to.isVisited = true;
        return { corner, cost, from };
      }
      if (estimate <= limit) queue.push({ from, to, estimate, isPriced: true });
    }
    return undefined;
  }

  function offer(from: Visit, to: Stop): void {
    const estimate = from.cost + distance(from.corner.at, to.corner.at) + to.remaining;
    if (estimate <= limit) queue.push({ from, to, estimate, isPriced: false });
  }

  function spreadFrom(from: Visit): void {
    const here = stopAt(from.corner);
    // A start or goal that touches an obstacle lies inside its outline, where nothing grazes.
    for (const to of inView(from.corner))
      if (!to.isVisited && (isTaut(here, to) || !from.from)) offer(from, to);
    if (target) offer(from, target);
  }

  const first: Visit = { corner: anySide(start), cost: 0, from: undefined };
  for (let from: Visit | undefined = first; from; from = nextVisit()) {
    yield from;
    spreadFrom(from);
  }
}

/** Every corner that can be reached within `limit`, cheapest first. */
export function explore(field: Field, start: Point, limit: number): Generator<Visit> {
  const near = fieldBetween(field, start, start, 2 * limit);
  return search(near, near.corners, start, limit);
}

/** Spreads back from the goal, a corner at a time, and yields all that it reached if it runs out before it meets the start. */
function* spreadBack(
  field: Field,
  corners: readonly Corner[],
  start: Point,
  goal: Point,
): Generator<readonly Stop[] | undefined, undefined> {
  const reached = [stopAt(anySide(goal))];
  const inView = stopsInView(
    field,
    corners.map((corner) => stopAt(corner)),
  );
  for (const here of reached) {
    const { at } = here.corner;
    if (isClear(field, start, at)) return;
    for (const stop of inView(here.corner)) {
      if (stop.isVisited || !(at === goal || isTaut(stop, here)) || !isClear(field, stop.corner.at, at))
        continue;
      stop.isVisited = true;
      reached.push(stop);
    }
    yield undefined;
  }
  yield reached;
}

/** Most searches end before their first step back from the goal. */
const VISITS_PER_STEP_BACK = 12;

const FIRST_DETOUR = 4 * CM;

/** The cheapest way round walls and bases, if there is one that costs at most `limit`. */
export function findPath(field: Field, start: Point, goal: Point, limit = Infinity): Path | undefined {
  const direct = distance(start, goal);
  if (direct === 0) return [start];
  if (direct > limit) return undefined;
  if (legCost(field, start, goal) === direct && isClear(field, start, goal)) return [start, goal];
  return recall({ field, start, goal, limit }, widen);
}

/** Most ways are nearly straight, so the search begins narrow, and widens until it takes in the board. */
function widen({ field, start, goal, limit }: Trip): Path | undefined {
  const direct = distance(start, goal);
  const widest = Math.min(limit, 2 * Math.hypot(field.ground.width, field.ground.height));
  let stepsBack = 0;
  for (let detour = direct / 4 + FIRST_DETOUR; direct + detour < widest; detour *= 3) {
    const near = fieldBetween(field, start, goal, direct + detour);
    if (near.corners.length > mostCornersOf(field) / 3) break;
    const found = tryWithin(near, start, goal, direct + detour, stepsBack);
    if (found.path) return found.path;
    const { pocket } = found;
    // If nothing in the goal's pocket is in view of what was left out, a wider search would find no more.
    const wasSearched = (at: Point): boolean => distance(start, at) + distance(at, goal) <= direct + detour;
    const isLarge = mostCornersOf(field) >= MANY_CORNERS;
    if (isLarge && pocket?.every(({ corner }) => looksOnlyInto(field.ground, corner, wasSearched)))
      return undefined;
    stepsBack = pocket ? pocket.length + 1 : 0;
  }
  return tryWithin(fieldBetween(field, start, goal, limit), start, goal, limit, stepsBack).path;
}

/** A goal that a narrower search found shut in probably still is, so the steps back from it get a `headStart`. */
function tryWithin(
  field: Surrounds,
  start: Point,
  goal: Point,
  limit: number,
  headStart: number,
): { path?: Path; pocket?: readonly Stop[] } {
  // From the start alone, a goal that is shut in would be given up only after a search of the whole board.
  const back = spreadBack(field, field.corners, start, goal);
  for (let step = 0; step < headStart; step += 1) {
    const pocket = back.next().value;
    if (pocket) return { pocket };
  }
  let visits = 0;
  for (const visit of search(field, field.corners, start, limit, goal)) {
    if (visit.corner.at === goal) return { path: pathTo(visit) };
    visits += 1;
    const pocket = visits % VISITS_PER_STEP_BACK === 0 && back.next().value;
    if (pocket) return { pocket };
  }
  return {};
}

function pathTo({ corner, from }: Visit): Path {
  return from ? [...pathTo(from), corner.at] : [corner.at];
}
