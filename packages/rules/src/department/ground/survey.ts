import { memoize, must } from '../../core/index.ts';
import {
  CM,
  corners,
  distance,
  edges,
  isInside,
  merge,
  prepareGround,
  rounded,
  sweepOverSides,
  turn,
  type Ground,
  type Point,
  type Polygon,
  type Rect,
  type Segment,
  type Side,
  type Sweep,
} from '../../geometry/index.ts';
import { outlineOf, roomsOf, type Prop, type Terrain } from './terrain.ts';

/** It keeps a base on a roof from ever touching one in the street. */
export const PARAPET = 0.3 * CM;

/** Somewhere that can be walked all over: the street, one roof or one floor. A point is on exactly one. */
export interface Level {
  readonly heightCm: number;
  readonly area?: Rect;
  readonly ladder?: Point;
  readonly ground: Ground;
}

interface Walls {
  readonly shapes: readonly Polygon[];
  readonly someSide: Sweep<Side>;
}

export interface Survey {
  /** The street comes last. */
  readonly levels: readonly Level[];
  /** What blocks the sight of someone standing at that height (H-9). Where two walls meet, they overlap. */
  readonly wallsAbove: (heightCm: number) => Walls;
  readonly props: readonly { readonly prop: Prop; readonly edges: readonly Segment[] }[];
}

export const DRAWN_WALL = 0.2 * CM;

/** A drawn line with a thickness. It overshoots both ends, so that joints leave no slit. */
export function slabOf({ a, b }: Segment, thickness = DRAWN_WALL): Polygon {
  const scale = thickness / 2 / distance(a, b);
  const [x, y] = [(b.x - a.x) * scale, (b.y - a.y) * scale];
  return [
    { x: a.x - x + y, y: a.y - y - x },
    { x: b.x + x + y, y: b.y + y - x },
    { x: b.x + x - y, y: b.y + y + x },
    { x: a.x - x - y, y: a.y - y + x },
  ].map(rounded);
}

/** Everything but the area, as four solids. */
function surroundings(
  { width, height }: Terrain,
  { x, y, width: across, height: down }: Rect,
  inset: number,
): Polygon[] {
  const [left, top, right, bottom] = [x + inset, y + inset, x + across - inset, y + down - inset];
  return [
    { x: 0, y: 0, width, height: top },
    { x: 0, y: bottom, width, height: height - bottom },
    { x: 0, y: 0, width: left, height },
    { x: right, y: 0, width: width - right, height },
  ].map(corners);
}

export const survey = memoize((terrain: Terrain): Survey => {
  const { width, height, baseRadius, buildings, walls, props, drawn } = terrain;
  const slabs = drawn?.walls.map((wall) => slabOf(wall)) ?? [];
  const panes = drawn?.windows.map((pane) => slabOf(pane)) ?? [];
  const wallsAbove = (heightCm: number): Walls => {
    const tall = buildings.filter(({ roof }) => !roof || roof.heightCm > heightCm);
    const shapes = [...[...tall.flatMap(({ parts }) => parts), ...walls].map(corners), ...slabs];
    let sweep: Sweep<Side> | undefined;
    // Nobody may ever stand on a roof of that height.
    return { shapes, someSide: (...line) => (sweep ??= sweepOverSides(shapes, width, height))(...line) };
  };
  const groundOf = (solids: readonly Polygon[], thin?: readonly Polygon[]): Ground =>
    prepareGround(width, height, solids, baseRadius, thin);
  const solids = [
    ...[...buildings.flatMap(({ parts }) => parts), ...walls].map(corners),
    ...props.map(outlineOf),
  ];
  const floors = roomsOf(terrain, 'floor').map((area) => ({
    heightCm: 0,
    area,
    ground: groundOf([
      ...surroundings(terrain, area, 0),
      ...solids.filter((solid) => solid.some((corner) => isInside(area, corner))),
    ]),
  }));
  const roofs = buildings.flatMap(({ parts: [area], roof }) =>
    roof && area ? [{ ...roof, area, ground: groundOf(surroundings(terrain, area, PARAPET)) }] : [],
  );
  const street = {
    heightCm: 0,
    ground: groundOf(floors.length > 0 ? [corners({ x: 0, y: 0, width, height })] : solids, [
      ...slabs,
      ...panes,
    ]),
  };
  const levels = [...floors, ...roofs, street];
  const heights = [...new Set(levels.map(({ heightCm }) => heightCm))];
  const byHeight = new Map(heights.map((heightCm) => [heightCm, wallsAbove(heightCm)]));
  return {
    levels,
    wallsAbove: (heightCm) => must(byHeight.get(heightCm)),
    props: props.map((prop) => ({ prop, edges: edges(outlineOf(prop)) })),
  };
});

/** A merge may leave a point where two shapes met in a straight line, and that is no corner. */
function seamless(shapes: readonly Polygon[]): Polygon[] {
  return merge(shapes).map((outline) =>
    outline.filter(
      (at, index) => turn(must(outline.at(index - 1)), at, must(outline[(index + 1) % outline.length])) !== 0,
    ),
  );
}

const merged = memoize(({ shapes }: Walls) => seamless(shapes));

/** The walls as a model sees them, with no seam where two meet. */
export function outlinesAbove(terrain: Terrain, heightCm: number): readonly Polygon[] {
  return merged(survey(terrain).wallsAbove(heightCm));
}

const TILE = 8 * CM;
/** How far beyond a tile its corners are still true ones. */
const TILE_MARGIN = 3 * CM;

const tilesOf = memoize<Walls, Map<string, readonly Point[]>>(() => new Map());

/**
 * The corners of the outlines at street level within 3 cm of the point. Those further off may be false, since
 * only the walls round its tile are merged.
 */
export function cornersNear(terrain: Terrain, at: Point): readonly Point[] {
  const walls = survey(terrain).wallsAbove(0);
  const middle = { x: Math.round(at.x / TILE) * TILE, y: Math.round(at.y / TILE) * TILE };
  const [tiles, key] = [tilesOf(walls), `${middle.x} ${middle.y}`];
  if (!tiles.has(key)) {
    const near = new Set<Polygon>();
    walls.someSide(middle, middle, TILE / 2 + TILE_MARGIN, ({ of }) => !near.add(of));
    tiles.set(key, seamless([...near]).flat());
  }
  return must(tiles.get(key));
}

export function levelAt(terrain: Terrain, at: Point): Level {
  for (const level of survey(terrain).levels) if (level.area && isInside(level.area, at)) return level;
  return streetOf(terrain);
}

export function streetOf(terrain: Terrain): Level {
  return must(survey(terrain).levels.at(-1));
}
