import { ahead, between, isInside, rounded, type Point } from '../../../geometry/index.ts';
import type { Board } from '../../board.ts';
import { grown, WALL } from '../../boards/shapes.ts';
import type { Suspect } from '../../cast/models.ts';
import { roomsOf, type Room } from '../../ground/terrain.ts';

export interface Entrance {
  readonly id: string;
  readonly name: string;
  readonly at: Point;
  readonly outwards: number;
}

export function tenementDoors({ terrain }: Board, tenement: Room): Entrance[] {
  return terrain.doors
    .filter(({ id }) => id.startsWith(`${tenement.id}-`))
    .map(({ id, name, a, b }) => ({
      id,
      name,
      at: rounded(between(a, b, 0.5)),
      outwards: a.y < tenement.y ? 270 : 90,
    }));
}

/** A negative length is indoors. */
export function outFrom({ at, outwards }: Entrance, length: number): Point {
  return rounded(ahead(at, outwards, length));
}

/** Its creator runs until an officer steps inside. */
export function isTenementLive({ markers }: Board, { id }: Room): boolean {
  return markers.some((marker) => marker.id === id && marker.state === 'running');
}

export function liveTenements(board: Board): Room[] {
  return roomsOf(board.terrain, 'hall').filter((tenement) => isTenementLive(board, tenement));
}

/** Indoors begins at the line of the door. */
export function tenementAt({ terrain }: Board, at: Point): Room | undefined {
  return roomsOf(terrain, 'hall').find((tenement) => isInside(grown(tenement, WALL / 2), at));
}

/** Everyone but Steve, indoors or out. */
export function isDrone({ role }: Suspect): boolean {
  return role !== 'prime';
}
