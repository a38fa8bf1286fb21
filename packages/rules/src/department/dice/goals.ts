import { must, sum } from '../../core/index.ts';

/** Introduction: The Goal Roll, The Power of 6. */
export function goalsOn(face: number): number {
  if (face === 6) return 2;
  return face >= 4 ? 1 : 0;
}

export function countGoals(faces: readonly number[]): number {
  return sum(faces.map(goalsOn));
}

export interface Target {
  readonly tn: number;
  readonly threshold?: number;
}

export type Verdict = 'failed' | 'passed' | 'exceeded';

/** Introduction: Target Numbers, Threshold Rolls. Equalling the threshold still passes. */
export function judge(goals: number, { tn, threshold = Infinity }: Target): Verdict {
  if (goals > threshold) return 'exceeded';
  return goals >= tn ? 'passed' : 'failed';
}

export function describeTarget({ tn, threshold }: Target): string {
  return threshold === undefined ? `TN${tn}` : `TN${tn}[${threshold}]`;
}

/** Introduction: Rounding. */
export function halve(value: number): number {
  return Math.ceil(value / 2);
}

/** A table read with one D6. Each row covers the faces after the row before, up to `upTo`. */
export type D6Table<Row> = readonly (Row & { readonly upTo: number })[];

export function lookUp<Row>(table: D6Table<Row>, face: number): { row: Row; faces: string } {
  const index = table.findIndex(({ upTo }) => face <= upTo);
  const row = must(table[index], `table row for ${face}`);
  const from = (table[index - 1]?.upTo ?? 0) + 1;
  return { row, faces: from === row.upTo ? `${from}` : `${from}–${row.upTo}` };
}
