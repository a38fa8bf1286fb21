import TinyQueue from 'tinyqueue';
import { cornersOf, isClear, type Corner, type Field } from './field.ts';
import { legCost, type Path } from './paths.ts';
import { distance, turn, type Point } from './points.ts';

export interface Visit {
  readonly corner: Corner;
  readonly cost: number;
  readonly from: Visit | undefined;
}

interface Stop {
  readonly corner: Corner;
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

/** A taut path only grazes a corner, so both neighbours lie on one side of it. */
function grazes({ at, before, after }: Corner, other: Point): boolean {
  return turn(other, at, before) * turn(other, at, after) >= 0;
}

function isTaut(a: Corner, b: Corner): boolean {
  return grazes(a, b.at) && grazes(b, a.at);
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
  const target = goal && anySide(goal);
  let open: Stop[] = (target ? [...corners, target] : corners).map((corner) => ({
    corner,
    remaining: goal ? distance(corner.at, goal) : 0,
    isVisited: false,
  }));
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

  const first: Visit = { corner: anySide(start), cost: 0, from: undefined };
  for (let from: Visit | undefined = first; from; from = nextVisit()) {
    yield from;
    open = open.filter(({ isVisited }) => !isVisited);
    for (const to of open) {
      // A start or goal that touches an obstacle lies inside its outline, where nothing grazes.
      if (from !== first && to.corner !== target && !isTaut(from.corner, to.corner)) continue;
      const estimate = from.cost + distance(from.corner.at, to.corner.at) + to.remaining;
      if (estimate <= limit) queue.push({ from, to, estimate, isPriced: false });
    }
  }
}

/** Every corner that can be reached within `limit`, cheapest first. */
export function explore(field: Field, start: Point, limit: number): Generator<Visit> {
  return search(
    field,
    cornersOf(field, (at) => distance(start, at) <= limit),
    start,
    limit,
  );
}

/** Spreads back from the goal, a corner at a time, and yields true if it runs out before it meets the start. */
function* spreadBack(
  field: Field,
  corners: readonly Corner[],
  start: Point,
  goal: Point,
): Generator<boolean> {
  const reached = [anySide(goal)];
  let open = corners;
  for (const here of reached) {
    if (isClear(field, start, here.at)) return;
    open = open.filter((corner) => {
      const leadsHere = (here.at === goal || isTaut(corner, here)) && isClear(field, corner.at, here.at);
      if (leadsHere) reached.push(corner);
      return !leadsHere;
    });
    yield false;
  }
  yield true;
}

/** Most searches end before their first step back from the goal. */
const VISITS_PER_STEP_BACK = 12;

/** The cheapest way round walls and bases, if there is one that costs at most `limit`. */
export function findPath(field: Field, start: Point, goal: Point, limit = Infinity): Path | undefined {
  const direct = distance(start, goal);
  if (direct === 0) return [start];
  if (direct > limit) return undefined;
  if (legCost(field, start, goal) === direct && isClear(field, start, goal)) return [start, goal];
  const corners = cornersOf(field, (at) => distance(start, at) + distance(at, goal) <= limit);
  // From the start alone, a goal that is shut in would be given up only after a search of the whole board.
  const isShutIn = spreadBack(field, corners, start, goal);
  let visits = 0;
  for (const visit of search(field, corners, start, limit, goal)) {
    if (visit.corner.at === goal) return pathTo(visit);
    visits += 1;
    if (visits % VISITS_PER_STEP_BACK === 0 && isShutIn.next().value === true) break;
  }
  return undefined;
}

function pathTo({ corner, from }: Visit): Path {
  return from ? [...pathTo(from), corner.at] : [corner.at];
}
