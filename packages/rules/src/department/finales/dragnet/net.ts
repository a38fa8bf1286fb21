import { must } from '../../../core/index.ts';
import type { Point } from '../../../geometry/index.ts';
import { tally, type Board, type Marker } from '../../board.ts';

export const QUADRANTS = ['north-west', 'north-east', 'south-west', 'south-east'] as const;
export type Quadrant = (typeof QUADRANTS)[number];

export interface DragnetPlot {
  /** Token ids. Rmb-0 is the first that is still on the board, which makes any of the last few as likely. */
  readonly ranking: readonly string[];
  /** The token that he turned out to be. */
  readonly found?: Marker;
}

export function quadrantOf({ terrain }: Board, { x, y }: Point): Quadrant {
  return must(QUADRANTS[(2 * x < terrain.width ? 0 : 1) + (2 * y < terrain.height ? 0 : 2)]);
}

/** So many escapes lose him, and fewer than so many left on the board find him. Backup counts. */
export function tokenLimit(board: Board): number {
  return 2 * tally(board, 'hunters');
}

export function hasSlippedTheNet(board: Board): boolean {
  return tally(board, 'escaped') >= tokenLimit(board);
}

export function isHunting(board: Board): boolean {
  return !hasSlippedTheNet(board) && board.markers.length >= tokenLimit(board);
}

export function plotOf({ secrets }: Board): DragnetPlot | undefined {
  return secrets.plot as DragnetPlot | undefined;
}

/** The token that is Rmb-0 at present, for whoever has the board's secrets. */
export function lurkerOf(board: Board): Marker | undefined {
  const id = plotOf(board)?.ranking.find((each) => board.markers.some((token) => token.id === each));
  return board.markers.find((token) => token.id === id);
}
