import TinyQueue from 'tinyqueue';
import {
  anySide,
  beamFrom,
  grazes,
  hasOutline,
  isLit,
  stopAt,
  wayPast,
  type Beam,
  type Stop,
  type Way,
} from './beams.ts';
import {
  bumpOn,
  bumpsInto,
  gapToEdge,
  obstacleAt,
  pathRadius,
  type Bump,
  type Field,
  type Obstacle,
} from './field.ts';
import { outlineRound } from './outlines.ts';
import { legCost } from './paths.ts';
import { chord, distance, TOLERANCE, type Disc, type Point } from './points.ts';
import { squeezeBetween } from './squeezes.ts';

export interface Visit {
  readonly at: Point;
  readonly cost: number;
  readonly from: Visit | undefined;
  /** It has paid for difficult ground on the way. */
  readonly hasWaded: boolean;
  /** The start, or a point in a squeeze. It may lie inside an outline, where nothing grazes. */
  readonly isLoose: boolean;
  /** What the legs from here have run into so far. */
  readonly bumps: Bump[];
}

/** The stops round something that the search has met, and a disc that holds them. */
interface Round extends Point {
  readonly radius: number;
  readonly stops: readonly Stop[];
  /** Difficult ground is none. */
  readonly obstacle: Obstacle | undefined;
}

interface Leg {
  readonly from: Visit;
  readonly to: Stop;
  /** The least that a way by this leg could cost. */
  readonly rank: number;
  /** It is known to be clear, and its rank counts the difficult ground. */
  readonly isPriced: boolean;
}

interface Quest {
  readonly field: Field;
  readonly start: Point;
  readonly goal?: Point;
  readonly limit: number;
  /** The base really goes from `goal` to `start`. That matters only where it starts out overlapping something. */
  readonly isBackwards?: boolean;
  /** What is left from a point, in place of the straight line. If it says too much, the way may not be the best. */
  readonly estimate?: (at: Point) => number;
}

function byRank(a: Leg, b: Leg): number {
  return a.rank - b.rank;
}

const BOTH_WAYS: readonly Way[] = [1, -1];

/**
 * Visits corners cheapest first: A*, when there is a goal. It knows of no obstacle until a leg runs into it,
 * and tests a leg only when it comes off the queue, so the size of the board costs nothing. The way that
 * it finds is the best round the obstacles that it has met, and is clear of the rest, so it is the best of all.
 */
export class Search {
  readonly first: Visit;
  private readonly quest: Quest;
  private readonly target: Stop | undefined;
  private readonly met = new Set<Obstacle>();
  private readonly rounds: Round[] = [];
  private readonly squeezes: Stop[] = [];
  private readonly visits: Visit[] = [];
  private readonly beams: Beam<Visit>[] = [];
  private readonly queue = new TinyQueue<Leg>([], byRank);

  constructor(quest: Quest) {
    const { start, goal } = quest;
    this.quest = quest;
    this.target = goal && anySide(goal);
    this.first = { at: start, cost: 0, from: undefined, hasWaded: false, isLoose: true, bumps: [] };
    this.spread(this.first, anySide(start));
  }

  meet(obstacle: Obstacle): void {
    if (this.met.has(obstacle)) return;
    const { ground } = this.quest.field;
    const round = this.addRound(obstacle, ground.radius, obstacle);
    for (const other of this.rounds) {
      if (other === round || !other.obstacle || distance(other, round) > other.radius + round.radius)
        continue;
      for (const at of squeezeBetween(ground, obstacle, other.obstacle)) {
        if (!this.isOnBoard(at)) continue;
        const stop = anySide(at, this.remainingFrom(at));
        this.squeezes.push(stop);
        for (const visit of this.visits) this.offer(visit, stop, distance(visit.at, at), false);
      }
    }
  }

  meetAllNear(at: Point, reach: number): void {
    const { ground, bases } = this.quest.field;
    ground.someEdge(at, at, reach, ({ of }) => {
      this.meet(of);
      return false;
    });
    for (const base of bases) if (distance(base.at, at) - base.radius <= reach) this.meet(base);
  }

  meetRoughGround(patch: Disc): void {
    if (!this.met.has(patch)) this.addRound(patch, 0, undefined);
  }

  next(): Visit | undefined {
    const { field } = this.quest;
    for (let leg = this.queue.pop(); leg; leg = this.queue.pop()) {
      const { from, to } = leg;
      if (to.state === 'done' || !(leg.isPriced || this.isOpen(from, to))) continue;
      const price = legCost(field, from.at, to.at);
      const isRough = price > distance(from.at, to.at);
      if (isRough && !leg.isPriced) {
        for (const region of field.difficult)
          if ('radius' in region && chord(from.at, to.at, region)) this.meetRoughGround(region);
        this.offer(from, to, price, true);
        continue;
      }
      to.state = 'done';
      const visit = {
        at: to.at,
        cost: from.cost + price,
        from,
        hasWaded: isRough || from.hasWaded,
        isLoose: !hasOutline(to),
        bumps: [],
      };
      if (to !== this.target) this.spread(visit, to);
      return visit;
    }
    return undefined;
  }

  /** Its corners are offered to every visit so far. */
  private addRound(shape: Obstacle, margin: number, obstacle: Obstacle | undefined): Round {
    const { at, radius, corners } = outlineRound(shape, margin);
    const stops: Stop[] = [];
    for (const corner of corners)
      if (this.isOnBoard(corner.at)) stops.push(stopAt(corner, this.remainingFrom(corner.at)));
    const round = { x: at.x, y: at.y, radius, stops, obstacle };
    this.met.add(shape);
    this.rounds.push(round);
    for (const beam of this.beams) this.shine(beam, round);
    return round;
  }

  private isOnBoard(at: Point): boolean {
    return gapToEdge(this.quest.field.ground, at) >= -TOLERANCE / 2;
  }

  private remainingFrom(at: Point): number {
    return this.quest.estimate?.(at) ?? (this.target ? distance(at, this.target.at) : 0);
  }

  /** Whatever is in the way is met. */
  private isOpen(from: Visit, to: Stop): boolean {
    const { field, isBackwards } = this.quest;
    const isEnd = to === this.target;
    if (!isEnd && this.isShaded(from, to)) return false;
    if (to.state === 'untried' && !isEnd) {
      const burier = obstacleAt(field, to.at, pathRadius(field.ground));
      to.state = burier ? 'done' : 'roomy';
      if (burier) {
        this.meet(burier);
        return false;
      }
    }
    const bump = isEnd && isBackwards ? bumpOn(field, to.at, from.at) : bumpOn(field, from.at, to.at);
    if (!bump) return true;
    from.bumps.push(bump);
    this.meet('of' in bump ? bump.of : bump);
    return false;
  }

  /** Most legs from one corner run into the same few things. */
  private isShaded({ at, bumps }: Visit, to: Stop): boolean {
    for (const bump of bumps) if (bumpsInto(this.quest.field.ground, at, to.at, bump)) return true;
    return false;
  }

  private spread(visit: Visit, stop: Stop): void {
    const { at, from, hasWaded, isLoose } = visit;
    // Doubling back never pays on even ground, after the shortest and tautest way here.
    const mayTurn = !isLoose && (hasWaded || this.quest.estimate || from?.isLoose);
    for (const way of mayTurn ? BOTH_WAYS : [wayPast(stop, from?.at ?? at)]) {
      const beam = beamFrom(visit, stop, way);
      this.beams.push(beam);
      for (const round of this.rounds) this.shine(beam, round);
    }
    this.visits.push(visit);
    for (const squeeze of this.squeezes) this.offer(visit, squeeze, distance(at, squeeze.at), false);
    if (this.target) this.offer(visit, this.target, distance(at, this.target), false);
  }

  private shine(beam: Beam<Visit>, round: Round): void {
    if (!isLit(beam, round.x - beam.x, round.y - beam.y, round.radius)) return;
    const { source } = beam;
    // With no goal, each corner in view is one more to fan out from.
    const needNotGraze =
      source.isLoose &&
      (!this.target || distance(beam, round) <= round.radius + 2 * this.quest.field.ground.radius);
    for (const stop of round.stops) {
      const x = stop.x - beam.x;
      const y = stop.y - beam.y;
      if ((needNotGraze || grazes(stop, x, y)) && isLit(beam, x, y, 0) && !this.isShaded(source, stop))
        this.offer(source, stop, Math.sqrt(x * x + y * y), false);
    }
  }

  private offer(from: Visit, to: Stop, price: number, isPriced: boolean): void {
    const estimate = from.cost + price + to.remaining;
    if (estimate <= this.quest.limit && to.state !== 'done')
      this.queue.push({ from, to, rank: estimate, isPriced });
  }
}
