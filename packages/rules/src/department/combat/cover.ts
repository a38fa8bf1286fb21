import { memoize, minBy, sortBy } from '../../core/index.ts';
import {
  ahead,
  bearing,
  between,
  CM,
  distance,
  distanceTo,
  distanceToRegion,
  edges,
  inflate,
  isOpen,
  rounded,
  vantagePoints,
  within,
  type Blockers,
  type Disc,
  type Point,
  type Segment,
} from '../../geometry/index.ts';
import { baseAt, type Board, type Site } from '../board.ts';
import type { Modifier } from '../dice/checks.ts';
import { crowdsAround, markerOf } from '../staging/crowds.ts';
import { namedCover } from '../rpg/ranges.ts';
import { isBoardless } from '../rpg/scenes.ts';
import { wallsBetween } from '../ground/sight.ts';
import { cornersNear, levelAt, outlinesAbove, survey } from '../ground/survey.ts';
import { CROWD_RADIUS, outlineOf, PROPS, type Terrain } from '../ground/terrain.ts';

/** A model this close to low cover or a corner is using it (H-2). */
const HUGGING_CM = 1;
const COVER_DICE = { hard: 2, soft: 1 };

function cover(kind: 'hard' | 'soft', what: string): Modifier {
  return { label: `${kind === 'hard' ? 'Hard' : 'Soft'} cover, ${what}`, dice: COVER_DICE[kind] };
}

export function crowdCover(board: Board, at: Point): Modifier[] {
  return crowdsAround(board, at).length > 0 ? [{ label: 'In a crowd', dice: COVER_DICE.hard }] : [];
}

/** Lab equipment, while it is whole. */
export function solidSites({ sites }: Board): Site[] {
  return sites.filter(({ kind, state }) => kind === 'equipment' && state !== 'ruined');
}

interface LowCover extends Blockers {
  readonly cover: Modifier;
  readonly isHuggedAt: (at: Point) => boolean;
}

function isHugging({ baseRadius }: Terrain, length: number): boolean {
  return within(length - baseRadius, HUGGING_CM);
}

const propCovers = memoize((terrain: Terrain) =>
  survey(terrain).props.map(({ prop, edges: segments }): LowCover & { readonly bounds: Disc } => ({
    cover: cover(PROPS[prop.kind].cover, prop.kind),
    segments,
    bounds: { at: prop.at, radius: Math.max(...segments.map(({ a }) => distance(a, prop.at))) },
    isHuggedAt: (at) => segments.some((side) => isHugging(terrain, distanceTo(side, at))),
  })),
);

/** Those that a base on the line could hug, or be screened by. The best come first. */
function lowCovers(board: Board, line: Segment): LowCover[] {
  const { terrain } = board;
  return [
    ...propCovers(terrain).filter(({ bounds }) =>
      isHugging(terrain, distanceTo(line, bounds.at) - bounds.radius - 1),
    ),
    ...solidSites(board).map((site) => ({
      cover: cover('hard', 'equipment'),
      discs: [site],
      isHuggedAt: (at: Point) => isHugging(terrain, distanceToRegion(site, at)),
    })),
  ].toSorted((a, b) => b.cover.dice - a.cover.dice);
}

/**
 * Actions and Combat: Cover. Any part obscured gives all of it. The shooter takes the best angle that
 * their base allows, and fires over low cover that they hug and the target does not (H-2).
 */
export function coverAgainst(board: Board, from: Point, target: Point): Modifier[] {
  if (isBoardless(board)) return namedCover(board, target);
  const inCrowd = crowdCover(board, target);
  if (inCrowd.length > 0) return inCrowd;
  const [ours, theirs] = [levelAt(board.terrain, from).heightCm, levelAt(board.terrain, target).heightCm];
  if (theirs > ours) return [cover('hard', 'parapet')];
  const onTheLevel = [
    ...lowCovers(board, { a: from, b: target }).filter(
      ({ isHuggedAt }) => isHuggedAt(target) || !isHuggedAt(from),
    ),
    {
      cover: cover('soft', 'crowd'),
      discs: board.crowds.filter(({ room }) => !room).map(markerOf),
    },
  ];
  const obstacles = [
    { cover: cover('hard', 'wall'), screen: wallsBetween(board, from, target) },
    ...(ours > 0 ? [] : onTheLevel),
  ];
  const parts = vantagePoints(baseAt(board, target), from);
  const angles = vantagePoints(baseAt(board, from), target).map(
    (eye) => obstacles.find((obstacle) => parts.some((part) => !isOpen(eye, part, obstacle)))?.cover,
  );
  const best = minBy(angles, (each) => each?.dice ?? 0);
  return best ? [best] : [];
}

/** Actions and Combat: Hiding. The bonus of a model hiding here; none means that there is nowhere to hide. */
export function hidingCover(board: Board, at: Point): Modifier[] {
  const { terrain } = board;
  if (levelAt(terrain, at).heightCm > 0) return [cover('hard', 'parapet')];
  const byCorner = cornersNear(terrain, at).some((corner) => isHugging(terrain, distance(corner, at)));
  const all = [
    ...lowCovers(board, { a: at, b: at })
      .filter(({ isHuggedAt }) => isHuggedAt(at))
      .map((low) => low.cover),
    ...(byCorner ? [cover('hard', 'corner')] : []),
    ...(crowdsAround(board, at).length > 0 ? [cover('soft', 'crowd')] : []),
  ];
  return sortBy(all, ({ dice }) => -dice).slice(0, 1);
}

/** Places to stand against props and corners. Some may be taken, or inside something else. */
export const coverSpots = memoize((terrain: Terrain): readonly Point[] => {
  const margin = terrain.baseRadius + CM / 5;
  const byProps = inflate(terrain.props.map(outlineOf), margin, CM / 8)
    .flatMap(edges)
    .map(({ a, b }) => between(a, b, 0.5));
  const byCorners = outlinesAbove(terrain, 0)
    .flat()
    .flatMap((corner) => [45, 135, 225, 315].map((degrees) => ahead(corner, degrees, margin * Math.SQRT2)));
  return [...byProps, ...byCorners].map(rounded);
});

/** Cover, and the near rim of each crowd. */
export function hidingSpots(board: Board, from: Point): Point[] {
  const inCrowds = board.crowds.map((crowd) => rounded(ahead(crowd, bearing(crowd, from), CROWD_RADIUS)));
  return coverSpots(board.terrain).concat(inCrowds);
}
