import { must, seededRandom, sortBy } from '../core/index.ts';
import { between, distance, turn, type Point } from './points.ts';
import { corners, edges } from './polygons.ts';
import { crosses, distanceTo, nearestOn, type Segment } from './segments.ts';
import { sweepOver, type Sweep } from './sweep.ts';

/** All that lies within `reach` of a segment. A base's centre cannot go there. */
export interface Barrier extends Segment {
  readonly reach: number;
}

interface Post extends Barrier {
  readonly order: number;
  readonly links: Link[];
  /** The link by which the spanning forest came to it; `null` at a root. */
  parent: Link | null | undefined;
  /** The marks of all the loops that run through that link. */
  loops: number;
}

/** Two barriers that overlap, joined by a line that stays inside them: from one's `a`, by `via`, to the other's. */
interface Link {
  readonly one: Post;
  readonly other: Post;
  readonly via: Point;
  loops: number;
}

/** A point inside both, if there is one. */
function overlapOf(one: Barrier, other: Barrier): Point | undefined {
  const { a, b } = other;
  if (crosses(one, a, b)) {
    const [first, second] = [a, b].map((end) => Math.abs(turn(one.a, one.b, end))) as [number, number];
    return between(a, b, first / (first + second));
  }
  return (
    fromEnd(one, other, a) ??
    fromEnd(one, other, b) ??
    fromEnd(other, one, one.a) ??
    fromEnd(other, one, one.b)
  );
}

function fromEnd(one: Barrier, other: Barrier, endOfOther: Point): Point | undefined {
  const [nearest, most] = [nearestOn(one, endOfOther), one.reach + other.reach];
  return distance(nearest, endOfOther) < most ? between(nearest, endOfOther, one.reach / most) : undefined;
}

function linksAmong(posts: readonly Post[], firstPost: Sweep<Post>): Link[] {
  const links: Link[] = [];
  for (const one of posts)
    // The one with the longer reach finds the pair.
    firstPost(one.a, one.b, 2 * one.reach, (other) => {
      const via = (other.reach - one.reach || other.order - one.order) < 0 && overlapOf(one, other);
      if (!via) return false;
      const link = { one, other, via, loops: 0 };
      for (const list of [links, one.links, other.links]) list.push(link);
      return false;
    });
  return links;
}

/** Each link outside a spanning forest closes one loop. That gets a random mark, which every link in it takes on. */
function markLoops(posts: readonly Post[], links: readonly Link[]): void {
  const reached: Post[] = [];
  const across = ({ one, other }: Link, from: Post): Post => (one === from ? other : one);
  for (const root of posts) {
    if (root.parent !== undefined) continue;
    root.parent = null;
    for (let next = reached.push(root) - 1; next < reached.length; next += 1) {
      const post = must(reached[next]);
      for (const link of post.links) {
        const child = across(link, post);
        if (child.parent !== undefined) continue;
        child.parent = link;
        reached.push(child);
      }
    }
  }
  const random = seededRandom(1);
  for (const link of links) {
    if (link.one.parent === link || link.other.parent === link) continue;
    link.loops = random(1, 2 ** 31 - 1);
    link.one.loops ^= link.loops;
    link.other.loops ^= link.loops;
  }
  for (const post of reached.toReversed()) {
    if (!post.parent) continue;
    post.parent.loops = post.loops;
    across(post.parent, post).loops ^= post.loops;
  }
}

function linesOf(links: readonly Link[]): (Segment & Pick<Link, 'loops'>)[] {
  const lines = [];
  for (const { one, other, via, loops } of links)
    if (loops !== 0) lines.push({ a: one.a, b: via, loops }, { a: via, b: other.a, loops });
  return lines;
}

function passesWestOf({ a, b }: Segment, at: Point): boolean {
  return a.y > at.y !== b.y > at.y && a.x + ((at.y - a.y) / (b.y - a.y)) * (b.x - a.x) < at.x;
}

/**
 * Names the enclosure that a point is in, or nothing if it is in a barrier or off the board. Two points can be
 * walked between just when no loop of overlapping barriers has one inside and one outside, so the name is the
 * marks of the loops round the point. This needs no union of the barriers, which would take ten times as long.
 */
export function enclosuresAmong(
  barriers: readonly Barrier[],
  width: number,
  height: number,
  inset: number,
): (at: Point) => number | undefined {
  const rim = edges(corners({ x: 0, y: 0, width, height })).map(({ a, b }) => ({ a, b, reach: inset }));
  const posts = [...rim, ...barriers].map(({ a, b, reach }, order): Post => ({
    a,
    b,
    reach,
    order,
    links: [],
    parent: undefined,
    loops: 0,
  }));
  const firstPost = sweepOver(posts, width, height);
  const links = linksAmong(posts, firstPost);
  markLoops(posts, links);
  const firstLine = sweepOver(linesOf(links), width, height);
  const longest = posts.reduce((most, { reach }) => Math.max(most, reach), 0);
  return (at) => {
    if (Math.min(at.x, at.y, width - at.x, height - at.y) < inset) return undefined;
    if (firstPost(at, at, longest, (post) => distanceTo(post, at) < post.reach)) return undefined;
    let name = 0;
    firstLine(at, { x: -longest, y: at.y }, 1, (line) => {
      if (passesWestOf(line, at)) name ^= line.loops;
      return false;
    });
    return name;
  };
}

/** Steps that spread points evenly over a square, and never fall in with a grid of rooms. */
const SPREAD = { x: 0.754_877_666_2, y: 0.569_840_291 };
const MOST_SAMPLES = 2 ** 14;

/** The name that covers most of the board. It takes more samples until one is well ahead. */
export function commonest(
  nameAt: (at: Point) => number | undefined,
  width: number,
  height: number,
): number | undefined {
  const counts = new Map<number, number>();
  for (let taken = 0, wanted = 32; ; wanted *= 2) {
    for (; taken < wanted; taken += 1) {
      const name = nameAt({
        x: ((0.5 + taken * SPREAD.x) % 1) * width,
        y: ((0.5 + taken * SPREAD.y) % 1) * height,
      });
      if (name !== undefined) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const [first, second] = sortBy([...counts], ([, count]) => -count);
    const [most, next] = [first?.[1] ?? 0, second?.[1] ?? 0];
    if (taken >= MOST_SAMPLES || most - next > 4 * Math.sqrt(most + next)) return first?.[0];
  }
}
