import { must } from '@stakeout/rules/core';
import { ArrowLeft, NotebookPen } from 'lucide-react';
import { createContext, use, useState, type ReactNode } from 'react';
import { useTable } from '../../shell/table.ts';
import { Workbench } from '../../shell/Workbench.tsx';
import { Library, SaveButton } from './Library.tsx';
import { MissionEditor } from './MissionEditor.tsx';
import { usePrep } from './prep.ts';
import { Templates } from './Templates.tsx';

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

function Desk({ onClose }: { onClose: () => void }): ReactNode {
  const { drafts } = usePrep();
  const [plan, setPlan] = useState('');
  const [page, setPage] = useState('Missions');
  const draft = drafts[plan];
  const bar = draft ? (
    <div className="row">
      <button type="button" className="btn compact" onClick={() => setPlan('')}>
        <ArrowLeft size={14} />
        All missions
      </button>
      <SaveButton draft={draft} />
    </div>
  ) : (
    <div className="segments prep-pages">
      {['Missions', 'NPC templates'].map((each) => (
        <button key={each} type="button" aria-pressed={each === page} onClick={() => setPage(each)}>
          {each}
        </button>
      ))}
    </div>
  );
  return (
    <Workbench title={draft?.head.title ?? 'Preparation'} bar={bar} onClose={onClose}>
      {draft && <MissionEditor key={plan} plan={plan} draft={draft} onOpen={setPlan} />}
      {!draft && (page === 'Missions' ? <Library onOpen={setPlan} /> : <Templates />)}
    </Workbench>
  );
}
