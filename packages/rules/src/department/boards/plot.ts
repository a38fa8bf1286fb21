import { must, type Random } from '../../core/index.ts';
import {
  ahead,
  bearing,
  boxRound,
  CM,
  contains,
  corners,
  crosses,
  distance,
  distanceTo,
  distanceToRegion,
  edges,
  gap,
  rounded,
  turnedBox,
  type Disc,
  type Point,
  type Polygon,
  type Rect,
  type Segment,
} from '../../geometry/index.ts';
import { outlineOf, PROPS, type Patch, type Prop } from '../ground/terrain.ts';

/** Wider than the largest base. */
const PASSAGE = 2.3 * CM;
/** Near enough to read as touching. */
const FLUSH = 6;
/** Water and rubble may lie against a wall, by too little to reach a base on the roof. */
const LAP = 0.5 * CM;
const TRIES = 60;

/**
 * Ground being furnished. Each new solid leaves a passage on every side, or leans on just one other
 * solid, so nothing can be walled in. Whatever finds no place is left out.
 */
export class Plot {
  readonly props: Prop[] = [];
  readonly patches: Patch[] = [];
  readonly walls: Rect[] = [];
  readonly #solids: Polygon[];
  readonly #reserved: Polygon[];
  readonly #random: Random;

  constructor(random: Random, solids: readonly Rect[], reserved: readonly Rect[]) {
    this.#random = random;
    this.#solids = solids.map(corners);
    this.#reserved = reserved.map(corners);
  }

  /** For a prop whose place the layout has already made safe. */
  fix(prop: Prop): void {
    this.props.push(prop);
    this.#solids.push(outlineOf(prop));
  }

  addProp(propose: () => Prop, count = 1): void {
    this.#place(
      count,
      propose,
      (prop) => this.#fits(outlineOf(prop)),
      (prop) => this.fix(prop),
    );
  }

  /** Its back is to one of the sides, and it stands on their right, which is the inside of an outline. */
  lean(kind: Prop['kind'], sides: readonly Segment[], count = 1, standOff = FLUSH / 2): void {
    const { length, width } = PROPS[kind];
    const longEnough = sides.filter(({ a, b }) => distance(a, b) >= length);
    if (longEnough.length === 0) return;
    this.addProp(() => {
      const { a, b } = pick(longEnough, this.#random);
      const turn = bearing(a, b);
      const along = ahead(a, turn, this.#random(length / 2, Math.floor(distance(a, b)) - length / 2));
      return { kind, at: rounded(ahead(along, turn + 90, width / 2 + standOff)), turn };
    }, count);
  }

  scatter(kind: Prop['kind'], area: Rect, count = 1): void {
    this.addProp(() => ({ kind, at: pointIn(area, this.#random), turn: this.#random(0, 359) }), count);
  }

  addWall(propose: () => Rect, count = 1): void {
    this.#place(
      count,
      propose,
      (wall) => this.#fits(corners(wall)),
      (wall) => {
        this.walls.push(wall);
        this.#solids.push(corners(wall));
      },
    );
  }

  /** A fire is given the room of a solid, so that no way leads through it. */
  addPatch(propose: () => Patch, count = 1, accept: (patch: Patch) => boolean = () => true): void {
    const fits = (patch: Patch): boolean =>
      accept(patch) &&
      this.patches.every((other) => gap(patch, other) > CM / 2) &&
      this.#reserved.every((zone) => gapToDisc(zone, patch) > 0) &&
      this.#solids.every((solid) => gapToDisc(solid, patch) > (patch.kind === 'fire' ? 0 : -LAP)) &&
      (patch.kind !== 'fire' ||
        this.#solids.filter((solid) => gapToDisc(solid, patch) < PASSAGE).length <= 1);
    this.#place(
      count,
      propose,
      fits,
      (patch) => {
        this.patches.push(patch);
        if (patch.kind === 'fire')
          this.#solids.push(turnedBox(patch.at, 2 * patch.radius, 2 * patch.radius, 0));
      },
      8 * TRIES,
    );
  }

  #place<Item>(
    count: number,
    propose: () => Item,
    fits: (item: Item) => boolean,
    add: (item: Item) => void,
    tries = TRIES,
  ): void {
    for (let [placed, left] = [0, tries * count]; placed < count && left > 0; left--) {
      const item = propose();
      if (!fits(item)) continue;
      add(item);
      placed++;
    }
  }

  #fits(outline: Polygon): boolean {
    if (this.#reserved.some((zone) => gapBetween(zone, outline) === 0)) return false;
    if (this.patches.some((patch) => gapToDisc(outline, patch) <= 0)) return false;
    let leanedOn = 0;
    return this.#solids.every((solid) => {
      const room = gapBetween(solid, outline);
      return room >= PASSAGE || (room > 0 && room <= FLUSH && (leanedOn += 1) === 1);
    });
  }
}

/** Only a lower bound once they are a passage apart. */
function gapToDisc(outline: Polygon, { at, radius }: Disc): number {
  const apart = distanceToRegion(boxRound(outline), at) - radius;
  if (apart >= PASSAGE) return apart;
  return contains(outline, at)
    ? -radius
    : Math.min(...edges(outline).map((edge) => distanceTo(edge, at))) - radius;
}

/** 0 when they overlap, and only a lower bound once they are a passage apart. */
function gapBetween(first: Polygon, second: Polygon): number {
  const apart = Math.max(
    gapAfter(boxRound(first), boxRound(second)),
    gapAfter(boxRound(second), boxRound(first)),
  );
  if (apart >= PASSAGE) return apart;
  const overlap =
    contains(first, must(second[0])) ||
    contains(second, must(first[0])) ||
    edges(first).some((edge) => edges(second).some(({ a, b }) => crosses(edge, a, b)));
  const toCorners = (from: Polygon, to: Polygon): number[] =>
    edges(from).flatMap((edge) => to.map((corner) => distanceTo(edge, corner)));
  return overlap ? 0 : Math.min(...toCorners(first, second), ...toCorners(second, first));
}

/** How far the second lies to the east or the south of the first. */
function gapAfter(first: Rect, second: Rect): number {
  return Math.max(second.x - first.x - first.width, second.y - first.y - first.height);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return must(items[random(0, items.length - 1)]);
}

export function pointIn({ x, y, width, height }: Rect, random: Random): Point {
  return { x: x + random(0, width), y: y + random(0, height) };
}
