import { memoize, minBy } from '../core/index.ts';
import {
  ahead,
  bearing,
  CM,
  distance,
  distanceTo,
  edges,
  gap,
  inflate,
  isOpen,
  between,
  rounded,
  vantagePoints,
  within,
  type Point,
  type Segment,
} from '../geometry/index.ts';
import { baseAt, crowdAt, type Board } from './board.ts';
import type { Modifier } from './pools.ts';
import { wallsBetween } from './sight.ts';
import { BASE_RADIUS, CROWD_RADIUS, outlineOf, survey, type Terrain } from './terrain.ts';

/** A model this close to a car, a dumpster or a building's corner is using it (H-2). */
const HUGGING_CM = 1;
const HARD = 2;
const SOFT = 1;

export function gapToCrowd({ crowds }: Board, at: Point): number {
  return Math.max(0, Math.min(...crowds.map((crowd) => gap(baseAt(at), crowdAt(crowd)))));
}

/** Touching a crowd is being in it. */
export function crowdsAround({ crowds }: Board, at: Point): Point[] {
  return crowds.filter((crowd) => within(gap(baseAt(at), crowdAt(crowd)), 0));
}

export function crowdCover(board: Board, at: Point): Modifier[] {
  return crowdsAround(board, at).length > 0 ? [{ label: 'In a crowd', dice: HARD }] : [];
}

function hugs(at: Point, sides: readonly Segment[]): boolean {
  return sides.some((side) => within(distanceTo(side, at) - BASE_RADIUS, HUGGING_CM));
}

/**
 * Actions and Combat: Cover. Any part obscured gives all of it. The shooter takes the best angle that
 * their base allows, and fires over low cover that they hug and the target does not (H-2).
 */
export function coverAgainst(board: Board, from: Point, target: Point): Modifier[] {
  const inCrowd = crowdCover(board, target);
  if (inCrowd.length > 0) return inCrowd;
  const obstacles = [
    { cover: { label: 'Hard cover, wall', dice: HARD }, segments: wallsBetween(board, from, target) },
    ...survey(board.terrain)
      .props.filter(({ edges: sides }) => hugs(target, sides) || !hugs(from, sides))
      .map(({ prop, edges: segments }) => ({
        cover: { label: `Hard cover, ${prop.kind}`, dice: HARD },
        segments,
      })),
    { cover: { label: 'Soft cover, crowd', dice: SOFT }, segments: [], discs: board.crowds.map(crowdAt) },
  ];
  const parts = vantagePoints(baseAt(target), from);
  const angles = vantagePoints(baseAt(from), target).map(
    (eye) => obstacles.find((obstacle) => parts.some((part) => !isOpen(eye, part, obstacle)))?.cover,
  );
  const best = minBy(angles, (cover) => cover?.dice ?? 0);
  return best ? [best] : [];
}

/** Actions and Combat: Hiding. The bonus of a model hiding here; none means that there is nowhere to hide. */
export function hidingCover(board: Board, at: Point): Modifier[] {
  const { props, outlines } = survey(board.terrain);
  const byProp = props.find(({ edges: sides }) => hugs(at, sides));
  if (byProp) return [{ label: `Hard cover, ${byProp.prop.kind}`, dice: HARD }];
  const byCorner = outlines.flat().some((corner) => within(distance(corner, at) - BASE_RADIUS, HUGGING_CM));
  if (byCorner) return [{ label: 'Hard cover, corner', dice: HARD }];
  return crowdsAround(board, at).length > 0 ? [{ label: 'Soft cover, crowd', dice: SOFT }] : [];
}

/** Places to stand against hard cover. Some may be taken, or inside something else. */
export const hardCoverSpots = memoize((terrain: Terrain): readonly Point[] => {
  const margin = BASE_RADIUS + CM / 5;
  const byProps = inflate(terrain.props.map(outlineOf), margin, CM / 8)
    .flatMap(edges)
    .map(({ a, b }) => between(a, b, 0.5));
  const byCorners = survey(terrain)
    .outlines.flat()
    .flatMap((corner) => [45, 135, 225, 315].map((degrees) => ahead(corner, degrees, margin * Math.SQRT2)));
  return [...byProps, ...byCorners].map(rounded);
});

/** Hard cover, and the near rim of each crowd. */
export function hidingSpots(board: Board, from: Point): Point[] {
  const inCrowds = board.crowds.map((crowd) => rounded(ahead(crowd, bearing(crowd, from), CROWD_RADIUS)));
  return [...hardCoverSpots(board.terrain), ...inCrowds];
}
