import { memoize, must } from '../core/index.ts';
import {
  CM,
  corners,
  edges,
  indexSegments,
  isInside,
  merge,
  prepareGround,
  type Ground,
  type Point,
  type Polygon,
  type Rect,
  type Segment,
  type SegmentIndex,
} from '../geometry/index.ts';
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

export interface Survey {
  /** The street comes last. */
  readonly levels: readonly Level[];
  readonly outlines: readonly Polygon[];
  /** What blocks the sight of someone standing at that height (H-9). */
  readonly wallsAbove: (heightCm: number) => SegmentIndex;
  readonly props: readonly { readonly prop: Prop; readonly edges: readonly Segment[] }[];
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
  const { width, height, baseRadius, buildings, walls, props } = terrain;
  const outlinesAbove = (heightCm: number): Polygon[] =>
    merge(
      [
        ...buildings.filter(({ roof }) => !roof || roof.heightCm > heightCm).flatMap(({ parts }) => parts),
        ...walls,
      ].map(corners),
    );
  const groundOf = (solids: readonly Polygon[]): Ground => prepareGround(width, height, solids, baseRadius);
  // Not merged: a ring of walls would merge into an outline that contains the room.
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
    ground: groundOf(floors.length > 0 ? [corners({ x: 0, y: 0, width, height })] : solids),
  };
  const levels = [...floors, ...roofs, street];
  const heights = [...new Set(levels.map(({ heightCm }) => heightCm))];
  const indexes = new Map(
    heights.map((heightCm) => [heightCm, indexSegments(outlinesAbove(heightCm).flatMap(edges))]),
  );
  return {
    levels,
    outlines: outlinesAbove(0),
    wallsAbove: (heightCm) => must(indexes.get(heightCm)),
    props: props.map((prop) => ({ prop, edges: edges(outlineOf(prop)) })),
  };
});

export function levelAt(terrain: Terrain, at: Point): Level {
  return must(survey(terrain).levels.find(({ area }) => !area || isInside(area, at)));
}

export function streetOf(terrain: Terrain): Level {
  return must(survey(terrain).levels.at(-1));
}
