import { must } from '../../../core/index.ts';
import { isInside, type Point } from '../../../geometry/index.ts';
import { suspects, tally, type Board } from '../../board.ts';
import type { ModelId } from '../../cast/models.ts';
import { roomOf, type Edge, type Room } from '../../ground/terrain.ts';
import type { BoardPlay } from '../../play.ts';

/** From the top down. The ground floor shares its level with the desert, so its `room` is smaller. */
export const COMPOUND_FLOORS = [
  { level: 'floor-g', room: 'compound' },
  { level: 'floor-b1', room: 'floor-b1' },
  { level: 'floor-b2', room: 'floor-b2' },
] as const;
export type CompoundRoom = (typeof COMPOUND_FLOORS)[number]['room'];

export interface Post {
  readonly room: CompoundRoom;
  readonly name: string;
  readonly at: Point;
  readonly facing: number;
}

interface Plot {
  /** Nobody inside is a model until their floor is entered, so not even an id gives them away. */
  readonly posts: readonly Post[];
  readonly wave?: { readonly count: number; readonly edge: Edge };
  /** The last round in whose NPC phase each suspect saw an officer. */
  readonly sightings: Readonly<Record<ModelId, number>>;
}

/** It is empty on the board that the players know. */
export function plotOf({ secrets }: Board): Plot {
  return (secrets.plot as Plot | undefined) ?? { posts: [], sightings: {} };
}

export function changePlot(play: BoardPlay, changes: Partial<Plot>): void {
  const plot = { ...plotOf(play.world), ...changes };
  play.edit(({ secrets }) => void (secrets.plot = plot));
}

export function surfaceOf({ terrain }: Board): Room {
  return roomOf(terrain, must(COMPOUND_FLOORS[0]).level);
}

/** Nothing, out in the desert. */
export function compoundFloorAt({ terrain }: Board, at: Point): CompoundRoom | undefined {
  return COMPOUND_FLOORS.find(({ room }) => isInside(roomOf(terrain, room), at))?.room;
}

export function isCompoundEntered(board: Board, room: CompoundRoom): boolean {
  return tally(board, `entered:${room}`) > 0;
}

export function unmetGarrison(board: Board): Post[] {
  return plotOf(board).posts.filter(({ room }) => !isCompoundEntered(board, room));
}

export function isNickDead(board: Board): boolean {
  return suspects(board, 'prime').some(({ condition }) => condition === 'dead');
}
