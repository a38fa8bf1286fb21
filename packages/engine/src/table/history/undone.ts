import type { Line } from '../lines.ts';

/** The event of going back says how many lines of each of its reader's streams still stand. */
export interface Kept {
  readonly kept: Readonly<Record<string, number>>;
}

/** The ids of the log's lines that were taken back. Coming forward again takes back the going back. */
export function undoneAmong(lines: readonly Pick<Line, 'id' | 'event'>[]): Set<string> {
  const undone = new Set<string>();
  let standing: Kept['kept'] = {};
  for (const { id, event } of lines.toReversed()) {
    const [, stream = '', count] = id.split('.');
    const { kept } = event as Partial<Kept>;
    const stands = Number(count) <= (standing[stream] ?? Infinity);
    if (kept && stands) standing = kept;
    if (!kept && !stands) undone.add(id);
  }
  return undone;
}
