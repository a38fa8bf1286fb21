import { must } from '../../core/index.ts';
import {
  distanceToRegion,
  isInside,
  within,
  type Disc,
  type Point,
  type Region,
} from '../../geometry/index.ts';
import { baseAt, type Board, type Crowd } from '../board.ts';
import { isReachable } from '../maps/open-ground.ts';
import { levelAt } from '../ground/survey.ts';
import { CROWD_RADIUS, type Terrain } from '../ground/terrain.ts';
import type { BoardPlay } from '../play.ts';

const DISPERSES_ON = 4;

export function newCrowd(id: string, { x, y }: Point): Crowd {
  return { id, x, y, mood: 'calm', protests: 0, investigated: false, dispersesOn: DISPERSES_ON };
}

/** One that nobody can get to is left out, since a mission may ask for every crowd to be canvassed. */
export function drawnCrowds(terrain: Terrain): Crowd[] {
  return (terrain.drawn?.crowds ?? [])
    .filter((at) => isReachable(terrain, at))
    .map((at, index) => newCrowd(`drawn-crowd-${index + 1}`, at));
}

export function placeCrowds(play: BoardPlay, places: readonly Point[]): void {
  const crowds = [
    ...places.map((at, index) => newCrowd(`crowd-${index + 1}`, at)),
    ...drawnCrowds(play.world.terrain),
  ];
  play.edit((board) => void (board.crowds = crowds));
}

export function changeCrowd(play: BoardPlay, id: string, changes: Partial<Crowd>): void {
  play.edit(({ crowds }) => void Object.assign(must(crowds.find((crowd) => crowd.id === id)), changes));
}

export function markerOf({ x, y }: Point): Disc {
  return { at: { x, y }, radius: CROWD_RADIUS };
}

export function regionOf(crowd: Crowd): Region {
  return crowd.room ?? markerOf(crowd);
}

/** A room's crowd ends at its walls, so it is near only those inside. */
export function gapFromCrowd(crowd: Crowd, { at, radius }: Disc): number {
  if (crowd.room) return isInside(crowd.room, at) ? 0 : Infinity;
  return Math.max(0, distanceToRegion(markerOf(crowd), at) - radius);
}

export function gapToCrowd(board: Board, at: Point): number {
  return Math.min(...board.crowds.map((crowd) => gapFromCrowd(crowd, baseAt(board, at))));
}

/** Touching a crowd is being in it. Nobody on a roof is in one. */
export function crowdsAround(board: Board, at: Point): Crowd[] {
  const touched = board.crowds.filter((crowd) => within(gapFromCrowd(crowd, baseAt(board, at)), 0));
  return touched.length > 0 && levelAt(board.terrain, at).heightCm > 0 ? [] : touched;
}
