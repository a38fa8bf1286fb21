import { must } from '@stakeout/rules/core';
import type { StoredMark } from '../storage/past.ts';

/** Rows that follow one another, and the positions of their marks. */
interface Stretch {
  readonly first: number;
  readonly last: number;
  readonly from: number;
  readonly before: number | undefined;
}

export interface StoredChapter {
  readonly label: string;
  readonly at: number;
  /** More than one if play left it and was then taken back into it. */
  readonly stretches: Stretch[];
  /** Play went back to before its start. */
  isUndone: boolean;
}

/** `openings` are the marks of depth 0. One that leads to an earlier row resumes that row's chapter. */
export function chaptersOf(
  openings: readonly (StoredMark & { position: number })[],
  rows: number,
): StoredChapter[] {
  const chapters: StoredChapter[] = [];
  /** For each opening, the chapters that lead up to it, its own last. */
  const paths: StoredChapter[][] = [];
  for (const [index, { label, at, seq, target, position }] of openings.entries()) {
    const resumed = target < seq ? paths[openings.findLastIndex((each) => each.seq <= target)] : undefined;
    if (!resumed) chapters.push({ label, at, stretches: [], isUndone: true });
    const path = resumed ?? [...(paths.at(-1) ?? []), must(chapters.at(-1))];
    const next = openings[index + 1];
    const last = next ? next.seq - 1 : rows;
    must(path.at(-1)).stretches.push({ first: seq, last, from: position, before: next?.position });
    paths.push(path);
  }
  for (const chapter of paths.at(-1) ?? []) chapter.isUndone = false;
  return chapters;
}

export function lastRowOf({ stretches }: StoredChapter): number {
  return must(stretches.at(-1)).last;
}
