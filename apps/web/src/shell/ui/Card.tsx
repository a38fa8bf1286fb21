import type { ReactNode } from 'react';
import { once, useHotkeys } from './hotkeys.ts';
import { classes } from './words.ts';
import { useTable } from '../table/table.ts';

interface CardProps {
  readonly title: string;
  readonly detail?: ReactNode;
  readonly asking?: boolean;
  readonly onCancel?: () => void;
  readonly children?: ReactNode;
}

/** The one decision in front of the player. */
export function Card({ title, detail, asking, onCancel, children }: CardProps): ReactNode {
  useHotkeys({ escape: onCancel });
  return (
    <section className={classes('decision', asking && 'asking')} aria-label="Decision">
      <div>
        <div className="row top">
          <h2 className="grow" aria-live="polite">
            {title}
          </h2>
          {onCancel && (
            <button aria-label="Cancel" className="cancel" onClick={onCancel}>
              <kbd>Esc</kbd>
              <span>Cancel</span>
            </button>
          )}
        </div>
        {detail && <p className="small muted">{detail}</p>}
      </div>
      {children}
    </section>
  );
}

/** The one filled button, which Enter presses. */
export function Confirm({ onConfirm, children }: { onConfirm: () => void; children: ReactNode }): ReactNode {
  const { busy } = useTable();
  useHotkeys({ enter: onConfirm });
  return (
    <button className="btn primary" disabled={busy} onClick={once(onConfirm)}>
      {children}
      <kbd>Enter</kbd>
    </button>
  );
}
