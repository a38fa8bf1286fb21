import { useState, type ReactNode } from 'react';
import { onDemand, OverPage } from '../on-demand.tsx';
import type { SheetProps } from '../ui/Sheet.tsx';

const OpenSheet = onDemand('OpenSheet', () => import('../ui/Sheet.tsx'), OverPage);

/** A `Sheet` for the home page, which has no other use for the dialog library. */
export function LightSheet({ title, label, className, children }: SheetProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className={className} aria-label={title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <OpenSheet title={title} onClose={() => setOpen(false)}>
          {children}
        </OpenSheet>
      )}
    </>
  );
}
