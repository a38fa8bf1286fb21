import { must } from '@stakeout/rules/core';
import { NotebookPen } from 'lucide-react';
import { createContext, use, useState, type ReactNode } from 'react';
import { useTable } from '../../shell/table/table.ts';
import { onDemand, OverPage } from '../../shell/on-demand.tsx';

const Desk = onDemand('Desk', () => import('./Desk.tsx'), OverPage);

const OpenContext = createContext<(() => void) | null>(null);

/** Holds the editor above the screens, so that nothing that happens at the table closes it. */
export function PrepDesk({ children }: { children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { me } = useTable();
  return (
    <OpenContext value={() => setOpen(true)}>
      {children}
      {isOpen && me.role === 'gm' && <Desk onClose={() => setOpen(false)} />}
    </OpenContext>
  );
}

export function PrepButton({ className = 'btn compact' }: { className?: string }): ReactNode {
  const open = must(use(OpenContext), 'desk');
  return (
    useTable().me.role === 'gm' && (
      <button type="button" className={className} onClick={open}>
        <NotebookPen size={14} />
        Prepare
      </button>
    )
  );
}
