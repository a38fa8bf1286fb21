import { TABLE_FILE_LIMITS, type Reply, type SeatPass } from '@stakeout/protocol';
import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { download } from '../ui/download.ts';
import { Text } from '../ui/fields.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { forgetTable, recall, rememberedTable, rememberTable } from '../seating/memory.ts';
import { Warning } from '../ui/Notice.tsx';
import { api, redirectTo } from '../route.ts';
import { sendFile } from '../pictures/sending.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { useTable } from './table.ts';

const EXTENSION = 'stakeout';

export function ImportTable(): ReactNode {
  async function load(file: File, onProgress: (share: number) => void): Promise<Reply> {
    const pass = await sendFile<SeatPass>(
      'tables/import',
      recall('key'),
      file,
      TABLE_FILE_LIMITS.bytes,
      onProgress,
    );
    if (!pass.ok) return pass;
    rememberTable(pass);
    redirectTo('table', pass.tableId);
    return pass;
  }
  return (
    <>
      <p className="muted">
        Bring a table from another server, with its history and pictures. You take the host’s seat, and can
        give everyone else a new link from the Table menu.
      </p>
      <FileButton label="Choose a table file" accepts={[]} onFile={load} />
    </>
  );
}

/** Taking the table away, or ending it. */
export function Keeping(): ReactNode {
  const { pass, leads, me } = useTable();
  const [problem, setProblem] = useState<string>();
  const [isExporting, setExporting] = useState(false);
  if (!leads) return null;
  async function save(): Promise<void> {
    setExporting(true);
    const reply = await api.exportTable(pass);
    setExporting(false);
    setProblem(reply.ok ? undefined : reply.reason);
    if (reply.ok) download(rememberedTable(pass.tableId)?.title ?? 'table', EXTENSION, reply.file);
  }
  return (
    <div className="stack g12">
      <p>The server saves every move. Export the table to keep a copy, or to carry on at another server.</p>
      <div className="row wrap">
        <button className="btn grow" disabled={isExporting} onClick={() => void save()}>
          <Download size={14} />
          Export the table
        </button>
        {me.isHost && (
          <Sheet
            title="Delete the table"
            className="btn danger"
            label={
              <>
                <Trash2 size={14} />
                Delete
              </>
            }
          >
            <Deletion />
          </Sheet>
        )}
      </div>
      <span className="small muted">The file holds every secret and whisper, so the table is told.</span>
      {problem && <Warning>{problem}</Warning>}
    </div>
  );
}

function Deletion(): ReactNode {
  const { pass } = useTable();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  async function remove(): Promise<void> {
    const reply = await api.deleteTable(pass);
    if (!reply.ok) return setProblem(reply.reason);
    redirectTo();
    return forgetTable(pass.tableId);
  }
  return (
    <>
      <p>
        Its game, history, chat and pictures go for good, for everyone. Export it first if you may want it
        back.
      </p>
      <Text label="Type “delete”" value={typed} maxLength={20} onChange={setTyped} />
      <button
        className="btn danger"
        disabled={typed.trim().toLowerCase() !== 'delete'}
        onClick={() => void remove()}
      >
        Delete it for good
      </button>
      {problem && <Warning>{problem}</Warning>}
    </>
  );
}
