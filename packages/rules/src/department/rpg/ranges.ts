import { keysOf, must } from '../../core/index.ts';
import { distance, within, type Point } from '../../geometry/index.ts';
import { allModels, tally, type Board } from '../board.ts';
import type { ModelId } from '../cast/models.ts';
import type { Modifier } from '../dice/checks.ts';

/** The range bands, as the GM names them without a board. Each is played at about its middle. */
export const RANGES = {
  contact: { name: 'Hand to hand', cm: 0, upToCm: 0 },
  'point-blank': { name: 'Point Blank', cm: 3, upToCm: 5 },
  short: { name: 'Short', cm: 8, upToCm: 10 },
  medium: { name: 'Medium', cm: 15, upToCm: 20 },
  long: { name: 'Long', cm: 25, upToCm: 30 },
  extreme: { name: 'Extreme', cm: 35, upToCm: 40 },
} as const;
export type Range = keyof typeof RANGES;

/** In order of their dice. */
export const COVERS = { none: 'No cover', soft: 'Soft cover', hard: 'Hard cover' } as const;
export type NamedCover = keyof typeof COVERS;

function pair(a: ModelId, b: ModelId): string {
  return `range:${[a, b].toSorted().join(' ')}`;
}

export function rangeBetween({ tallies }: Board, a: ModelId, b: ModelId): Range {
  return keysOf(RANGES)[tallies[pair(a, b)] ?? -1] ?? 'medium';
}

export function withRange(board: Board, a: ModelId, b: ModelId, range: Range): Board {
  return { ...board, tallies: { ...board.tallies, [pair(a, b)]: keysOf(RANGES).indexOf(range) } };
}

export function rangeAt(length: number): Range {
  return keysOf(RANGES).find((range) => within(length, RANGES[range].upToCm)) ?? 'extreme';
}

export function coverOf(board: Board, id: ModelId): NamedCover {
  return must(keysOf(COVERS)[tally(board, `cover:${id}`)]);
}

export function withCover(board: Board, id: ModelId, cover: NamedCover): Board {
  return { ...board, tallies: { ...board.tallies, [`cover:${id}`]: keysOf(COVERS).indexOf(cover) } };
}

/** The cover that the GM has given whoever stands there. */
export function namedCover(board: Board, at: Point): Modifier[] {
  const model = allModels(board).find((each) => distance(each.at, at) === 0);
  const cover = model ? coverOf(board, model.id) : 'none';
  return cover === 'none' ? [] : [{ label: COVERS[cover], dice: keysOf(COVERS).indexOf(cover) }];
}
