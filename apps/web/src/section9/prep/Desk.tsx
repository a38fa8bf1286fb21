import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Workbench } from '../../shell/ui/Workbench.tsx';
import { Library, SaveButton } from './Library.tsx';
import { MissionEditor } from './MissionEditor.tsx';
import { usePrep } from './prep.ts';
import { Templates } from './Templates.tsx';

export function Desk({ onClose }: { onClose: () => void }): ReactNode {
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
