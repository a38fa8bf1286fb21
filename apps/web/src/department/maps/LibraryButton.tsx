import type { BriefingState } from '@stakeout/engine/department';
import { Map as MapIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { onDemand, OverPage } from '../../shell/on-demand.tsx';

const Library = onDemand('Library', () => import('./Library.tsx'), OverPage);

export function LibraryButton({ briefing }: { briefing: BriefingState }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="btn" onClick={() => setOpen(true)}>
        <MapIcon size={16} />
        Your boards
      </button>
      {isOpen && <Library briefing={briefing} onClose={() => setOpen(false)} />}
    </>
  );
}
