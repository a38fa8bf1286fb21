/** One row of the benchmark's table. */
export interface Figure {
  /** Its name in the JSON. */
  readonly key: string;
  readonly label: string;
  readonly unit: string;
  readonly value: number;
  /** The same at ten times the usual size. */
  readonly tenfold?: number;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export interface Suite {
  /** The seed picks the boards, dice and moves, so that figures can be taken on ones that nobody tuned for. */
  readonly measure: (seed: number) => Promise<readonly Figure[]>;
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function asJson(figures: readonly Figure[]): Record<string, number> {
  return Object.fromEntries(
    figures.flatMap(({ key, value, tenfold }) => [
      [key, rounded(value)],
      ...(tenfold === undefined ? [] : [[`${key}Tenfold`, rounded(tenfold)]]),
    ]),
  ) as Record<string, number>;
}

function targetOf({ value, atMost, atLeast }: Figure): string {
  if (atMost !== undefined) return `≤ ${atMost}${value <= atMost ? '' : ', missed'}`;
  return atLeast === undefined ? '' : `≥ ${atLeast}${value >= atLeast ? '' : ', missed'}`;
}

export function asTable(figures: readonly Figure[]): string {
  const rows = [
    ['', 'Usual', '× 10', 'Unit', 'Target'],
    ...figures.map((figure) => {
      const numbers = [figure.value, figure.tenfold].map((each) =>
        each === undefined ? '' : String(rounded(each)),
      );
      return [figure.label, ...numbers, figure.unit, targetOf(figure)];
    }),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
