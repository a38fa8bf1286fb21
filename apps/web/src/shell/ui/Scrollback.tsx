import type { Feed } from '@stakeout/engine/table';
import { WINDOW, type SeenLine } from '@stakeout/protocol';
import { ArrowDown } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTable } from '../table/table.ts';

interface ScrollbackProps {
  readonly feed: Feed;
  readonly label: string;
  readonly lines: readonly SeenLine[];
  readonly children: (lines: readonly SeenLine[]) => ReactNode;
}

/** Laid out from the bottom, so the browser itself follows the newest line. Older lines are drawn only when asked. */
export function Scrollback({ feed, label, lines, children }: ScrollbackProps): ReactNode {
  const { loadEarlier } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const [limit, setLimit] = useState(WINDOW[feed]);
  const [exhausted, setExhausted] = useState(lines.length < WINDOW[feed]);
  // While the reader is scrolled up, nothing is dropped from the top.
  const [oldestRead, setOldestRead] = useState<string>();
  const pinned = lines.findIndex(({ id }) => id === oldestRead);
  const start = Math.max(0, Math.min(lines.length - limit, pinned < 0 ? Infinity : pinned));
  const shown = lines.slice(start);

  async function showEarlier(): Promise<void> {
    if (start === 0) setExhausted((await loadEarlier(feed)) < WINDOW[feed]);
    setLimit(shown.length + WINDOW[feed]);
  }

  return (
    <div className="feed">
      <div
        ref={box}
        className="scrollback newest-last"
        role="log"
        aria-label={label}
        tabIndex={0}
        onScroll={({ currentTarget }) =>
          setOldestRead(currentTarget.scrollTop < -24 ? shown[0]?.id : undefined)
        }
      >
        <div>
          {(start > 0 || !exhausted) && (
            <button className="text-btn earlier" onClick={() => void showEarlier()}>
              Show earlier
            </button>
          )}
          {children(shown)}
        </div>
      </div>
      {oldestRead && (
        <button className="btn compact latest" onClick={() => box.current?.scrollTo({ top: 0 })}>
          <ArrowDown size={14} />
          Latest
        </button>
      )}
    </div>
  );
}
