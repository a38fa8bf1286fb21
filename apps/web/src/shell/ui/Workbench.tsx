import type { ReactNode } from 'react';
import { onDemand, OverPage } from '../on-demand.tsx';
import { classes } from './words.ts';

/** A dialog that takes the whole screen, for long work such as building a character. */
export const Workbench = onDemand('WorkbenchDialog', () => import('./WorkbenchDialog.tsx'), OverPage);

export function Budget({ label, spent, total }: { label: string; spent: number; total: number }): ReactNode {
  const left = total - spent;
  return (
    <div className={classes('budget-meter', left < 0 && 'over')} role="status" aria-label={label}>
      <span className="label">{label}</span>{' '}
      <span>
        <span className="num">{Math.abs(left)}</span>{' '}
        <span className="small muted">{left < 0 ? 'over' : `of ${total} left`}</span>
      </span>
      <span className="track" style={{ backgroundSize: `${(100 * spent) / Math.max(1, total)}%` }} />
    </div>
  );
}
