import { goalsOn } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';

const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]].map((spots) =>
  spots.map((spot) => `M${5 + (spot % 3) * 4} ${5 + Math.floor(spot / 3) * 4}h0`).join(''),
);
const WORTH = ['miss', 'goal', 'six'];

/** A miss is hollow, a goal is solid and a six takes the accent. A table's die is slate. */
export function Die({
  face,
  table,
  rerolled,
}: {
  face: number;
  table?: boolean;
  rerolled?: boolean;
}): ReactNode {
  return (
    <svg
      className={classes('die', table ? 'table' : WORTH[goalsOn(face)], rerolled && 'rerolled')}
      viewBox="0 0 18 18"
      role="img"
      aria-label={String(face)}
    >
      <rect x={0.5} y={0.5} width={17} height={17} rx={4} />
      <path d={SPOTS[face - 1]} />
    </svg>
  );
}
