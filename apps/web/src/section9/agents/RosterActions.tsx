import type { RosterEntry } from '@stakeout/engine/section9/public';
import { BLANK_AGENT } from '@stakeout/rules/section9';
import { Copy, Pencil, Trash2, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LoadButton } from '../../shell/ui/files.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { useTable } from '../../shell/table/table.ts';
import { Opener } from './parts.tsx';
import { useEnlist, useRoster } from './roster.ts';
import { onDemand, OverPage } from '../../shell/on-demand.tsx';

const AgentBuilder = onDemand('AgentBuilder', () => import('./AgentBuilder.tsx'), OverPage);

export function NewAgentButtons(): ReactNode {
  const { house, requisition } = useRoster();
  const { me } = useTable();
  const enlist = useEnlist();
  const [leftBehind, setLeftBehind] = useState<readonly string[]>([]);
  if (me.role === 'spectator') return null;
  const label = (
    <>
      <UserPlus size={16} />
      Build an agent
    </>
  );
  return (
    <>
      <Opener label={label} className="btn">
        {(close) => (
          <AgentBuilder
            title="Build an agent"
            initial={{ ...BLANK_AGENT, player: me.role === 'player' ? me.name : '' }}
            onSave={(build) => enlist({ build, service: null })}
            onClose={close}
          />
        )}
      </Opener>
      <LoadButton
        label="Load an agent"
        reader={async () => (await import('./agent-file.ts')).agentReader(house, requisition)}
        onLoad={(papers) =>
          void enlist(papers).then((isEnlisted) => setLeftBehind(isEnlisted ? papers.leftBehind : []))
        }
      />
      {leftBehind.length > 0 && <Warning title="Some gear was left behind">{leftBehind.join(' ')}</Warning>}
    </>
  );
}

/** Editing, copying and deleting a build. */
export function BuildActions({ entry }: { entry: RosterEntry }): ReactNode {
  const { send, mayChange } = useRoster();
  const table = useTable();
  const enlist = useEnlist();
  const { id: agent, name, build, standing } = entry;
  if (!build || table.me.role === 'spectator') return null;
  const remove = async (): Promise<void> => {
    if (agent in table.snapshot.table.control)
      await table.send({ type: 'assign', character: agent, seat: null });
    await send({ type: 'dismiss-agent', agent });
  };
  return (
    <>
      {standing === 'recruit' && mayChange(entry) && (
        <Opener label={<Pencil size={15} />} name={`Edit ${name}`} className="icon-btn">
          {(close) => (
            <AgentBuilder
              title={`Edit ${name}`}
              initial={build}
              onSave={(next) => send({ type: 'rebuild-agent', agent, build: next })}
              onClose={close}
            />
          )}
        </Opener>
      )}
      <Opener label={<Copy size={15} />} name={`Copy ${name}`} className="icon-btn">
        {(close) => (
          <AgentBuilder
            title={`A copy of ${name}`}
            initial={{ ...build, firstName: '', name: '', player: '', backStory: '' }}
            onSave={(next) => enlist({ build: next, service: null })}
            onClose={close}
          />
        )}
      </Opener>
      {(standing === 'recruit' || standing === 'transfer') && mayChange(entry) && (
        <Sheet title={`Delete ${name}`} label={<Trash2 size={15} />} className="icon-btn">
          <p className="muted">To keep a copy, first save their sheet to a file.</p>
          <button className="btn" onClick={() => void remove()}>
            Delete for good
          </button>
        </Sheet>
      )}
    </>
  );
}
