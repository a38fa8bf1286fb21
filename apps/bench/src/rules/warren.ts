import { must, range, seededRandom } from '@stakeout/rules/core';
import { numbered, type Blueprint, type Piece } from '@stakeout/rules/department';
import { between, CM, rounded, type Point } from '@stakeout/rules/geometry';

const ROOM = 9.5 * CM;
/** Where a doorway starts and ends, as shares of its wall. */
const DOORWAY = [0.3, 0.7] as const;

/** A drawn board of crooked rooms. Its area grows with its walls: 400 cover 95 cm each way. */
export function warren(walls: number, seed: number): Blueprint {
  const random = seededRandom(seed);
  const side = Math.round(Math.sqrt(walls / 4));
  const nudged = (line: number): number => line * ROOM + (line % side === 0 ? 0 : random(-CM / 2, CM / 2));
  const posts = range(0, side).map((x) => range(0, side).map((y) => ({ x: nudged(x), y: nudged(y) })));
  const post = (x: number, y: number): Point => must(posts[x]?.[y]);
  const partition = (a: Point, b: Point): Piece[] => {
    const [left, right] = [rounded(between(a, b, DOORWAY[0])), rounded(between(a, b, DOORWAY[1]))];
    const roll = random(1, 10);
    return [
      { type: 'line', kind: 'wall', a, b: left },
      { type: 'line', kind: 'wall', a: roll <= 2 ? left : right, b },
      ...(roll === 10 ? [{ type: 'line', kind: 'door', a: left, b: right } as const] : []),
    ];
  };
  const pieces = range(0, side - 1).flatMap((x) =>
    range(0, side - 1).flatMap((y) => [
      ...partition(post(x, y), post(x + 1, y)),
      ...partition(post(x, y), post(x, y + 1)),
    ]),
  );
  return { name: 'Warren', width: side * ROOM, height: side * ROOM, pieces: numbered(pieces) };
}
