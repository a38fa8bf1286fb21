import { memoize } from '../core/index.ts';
import { obstacleAt, pathRadius, type Field, type Ground } from './field.ts';
import { between, distance, type Point } from './points.ts';
import { nearestOn } from './segments.ts';

/** A rough way to the goal, from a flood over a grid. It may lead through a gap that is too tight, so it only steers a search. */
interface Guide {
  readonly trail: readonly Point[];
  readonly remainingFrom: (at: Point) => number;
}

/** In radii, which is the grid's pitch. With this much on each side of a thin wall, a diagonal step cannot jump it. */
const ROOM = 0.62;
/** The same for a disc that plugs a gap. */
const PLUG = 0.9;
const STRAIGHT = 5;
const DIAGONAL = 7;
const OPEN = 1;
const SHUT = 2;

/** Each cell is tested against the walls when a flood first comes to it. */
const cellsOf = memoize(
  ({ width, height, radius }: Ground) => new Uint8Array((width / radius + 2) * (height / radius + 2)),
);

/** Calls `shut` with each base, and with a plug for each gap beside one that is too tight to pass. */
function blockBases({ ground, bases }: Field, shut: (at: Point, radius: number) => void): void {
  const least = 2 * pathRadius(ground);
  for (const { at, radius } of bases) {
    const plug = (other: Point, thickness: number): boolean => {
      const length = distance(at, other);
      const gap = length - radius - thickness;
      if (gap < least && gap > 0) shut(between(at, other, (radius + gap / 2) / length), PLUG * ground.radius);
      return false;
    };
    shut(at, radius + ground.radius / 3);
    ground.someEdge(at, at, radius + least, (side) => plug(nearestOn(side, at), 0));
    // Of each pair, the western one plugs the gap.
    for (const other of bases)
      if (other.at.x >= at.x && other.at.x - at.x < radius + other.radius + least)
        plug(other.at, other.radius);
  }
}

export function guideTo(field: Field, start: Point, goal: Point): Guide | undefined {
  const { ground } = field;
  const { width, height, radius } = ground;
  const across = Math.round(width / radius) + 1;
  const cellAt = ({ x, y }: Point): number => Math.round(y / radius) * across + Math.round(x / radius);
  const pointOf = (cell: number): Point => ({
    x: (cell % across) * radius,
    y: Math.floor(cell / across) * radius,
  });
  const cells = cellsOf(ground);
  const taken = new Uint8Array(cells.length);
  blockBases(field, (at, outer) => {
    const x = at.x / radius;
    const y = at.y / radius;
    const reach = outer / radius;
    for (let row = Math.ceil(y - reach); row < y + reach; row += 1) {
      const half = Math.sqrt(reach * reach - (row - y) * (row - y));
      for (let column = Math.ceil(x - half); column < x + half; column += 1)
        taken[row * across + column] = SHUT;
    }
  });
  const [room, bare] = [ROOM * radius, { ...field, bases: [] }];
  const test = (at: Point): number =>
    Math.min(at.x, at.y, width - at.x, height - at.y) < room || obstacleAt(bare, at, room) ? SHUT : OPEN;

  // A shut cell takes a cost, since a corner may round to it, but passes none on. Nought is no cost yet.
  const steps = [1, -1, across, -across, across + 1, across - 1, 1 - across, -1 - across];
  const costs = new Int32Array(cells.length);
  const cameBy = new Uint8Array(cells.length);
  const [first, last] = [cellAt(goal), cellAt(start)];
  const byCost: (number[] | undefined)[] = [[], [first]];
  costs[first] = 1;
  let cost = 1;
  for (; cost < byCost.length && !costs[last]; cost += 1)
    for (const cell of byCost[cost] ?? []) {
      if (cost > 1 && (costs[cell] !== cost || taken[cell] || (cells[cell] ||= test(pointOf(cell))) === SHUT))
        continue;
      for (let way = 0; way < 8; way += 1) {
        const next = cell + (steps[way] as number);
        const price = cost + (way < 4 ? STRAIGHT : DIAGONAL);
        if (costs[next] !== 0 && !((costs[next] as number) > price)) continue;
        costs[next] = price;
        cameBy[next] = way;
        (byCost[price] ??= []).push(next);
      }
    }
  if (!costs[last]) return undefined;
  const trail: Point[] = [];
  for (let cell = last; cell !== first; cell -= steps[cameBy[cell] as number] as number)
    trail.push(pointOf(cell));
  return { trail, remainingFrom: (at) => ((costs[cellAt(at)] || cost) * radius) / STRAIGHT };
}
