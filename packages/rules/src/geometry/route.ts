import TinyQueue from 'tinyqueue';
import { cornersOf, isClear, type Corner, type Field } from './field.ts';
import { legCost, type Path } from './paths.ts';
import { distance, turn, type Point } from './points.ts';

export interface Visit {
  readonly corner: Corner;
  readonly cost: number;
  readonly from: Visit | undefined;
}

interface Candidate extends Visit {
  readonly estimate: number;
}

/** A point with no outline, which a path may meet from any side. */
function anySide(at: Point): Corner {
  return { at, before: at, after: at };
}

/** A taut path only grazes a corner, so both neighbours lie on one side of it. */
function grazes({ at, before, after }: Corner, other: Point): boolean {
  return turn(other, at, before) * turn(other, at, after) >= 0;
}

/**
 * Visits corners cheapest first (A* when there is a goal). A leg is tested for obstacles only when
 * it comes off the queue, which spares most of the tests.
 */
export function* explore(field: Field, start: Point, limit: number, goal?: Point): Generator<Visit> {
  const remaining = (at: Point): number => (goal ? distance(at, goal) : 0);
  const target = goal && anySide(goal);
  const open = new Set(cornersOf(field).filter(({ at }) => distance(start, at) + remaining(at) <= limit));
  if (target) open.add(target);
  const first = { corner: anySide(start), cost: 0, from: undefined, estimate: 0 };
  const queue = new TinyQueue<Candidate>([first], (a, b) => a.estimate - b.estimate);

  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    const here = visit.corner;
    if (visit.from && !(open.has(here) && isClear(field, visit.from.corner.at, here.at))) continue;
    open.delete(here);
    yield visit;
    for (const corner of open) {
      // A start or goal that touches an obstacle lies inside its outline, where nothing grazes.
      const atAnEnd = !visit.from || corner === target;
      if (!atAnEnd && !(grazes(here, corner.at) && grazes(corner, here.at))) continue;
      const cost = visit.cost + legCost(field, here.at, corner.at);
      const estimate = cost + remaining(corner.at);
      if (estimate <= limit) queue.push({ corner, cost, from: visit, estimate });
    }
  }
}

/** The cheapest way round walls and bases, if there is one that costs at most `limit`. */
export function findPath(field: Field, start: Point, goal: Point, limit = Infinity): Path | undefined {
  const direct = distance(start, goal);
  if (direct === 0) return [start];
  if (direct <= limit && legCost(field, start, goal) === direct && isClear(field, start, goal))
    return [start, goal];
  for (const visit of explore(field, start, limit, goal)) {
    if (visit.corner.at === goal) return pathTo(visit);
  }
  return undefined;
}

function pathTo({ corner, from }: Visit): Path {
  return from ? [...pathTo(from), corner.at] : [corner.at];
}
