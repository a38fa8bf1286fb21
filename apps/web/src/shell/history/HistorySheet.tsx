import { History } from 'lucide-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { Text } from '../ui/fields.tsx';
import { Warning } from '../ui/Notice.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useEnquiry, when } from './enquiry.ts';
import { onDemand } from '../on-demand.tsx';

const Timeline = onDemand('Timeline', () => import('./Timeline.tsx'));

export function HistorySheet(): ReactNode {
  return (
    <Sheet title="History" label={<History size={16} />} className="icon-btn">
      <Archive />
    </Sheet>
  );
}

function Archive(): ReactNode {
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed.trim());
  return (
    <>
      <Text label="Search" value={typed} maxLength={200} onChange={setTyped} />
      {query ? <Hits query={query} /> : <Timeline />}
    </>
  );
}

function Hits({ query }: { query: string }): ReactNode {
  const found = useEnquiry('search', { query });
  if (!found) return <p className="muted">Searching the log and the chat…</p>;
  if (!found.ok) return <Warning>{found.reason}</Warning>;
  if (found.lines.length === 0) return <p className="muted">Nothing that you have seen says that.</p>;
  return (
    <ol className="stack" aria-label="Results">
      {found.lines.map(({ id, at, text }) => (
        <li key={id}>
          <time className="small muted block">{when.format(at)}</time>
          <span className="wraps" dir="auto">
            {text}
          </span>
        </li>
      ))}
    </ol>
  );
}
