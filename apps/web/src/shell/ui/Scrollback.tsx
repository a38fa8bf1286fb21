import { undoneAmong, type Feed } from '@stakeout/engine/table';
import { WINDOW, type SeenLine } from '@stakeout/protocol';
import { ArrowDown } from 'lucide-react';
import { Fragment, useRef, useState, type ReactNode } from 'react';
import { useSpokenLines } from '../feeds/speaking.ts';
import { useTable } from '../table/table.ts';
import { useStillAtFirst } from './motion.ts';

interface ScrollbackProps {
  readonly feed: Feed;
  readonly label: string;
  readonly lines: readonly SeenLine[];
  readonly children: (lines: readonly SeenLine[]) => ReactNode;
}

const SHOWN_AT_FIRST: Readonly<Record<Feed, number>> = { log: 100, chat: 50 };

const EMPTY: Readonly<Record<Feed, string>> = {
  log: 'Every action and roll will be listed here.',
  chat: 'Nothing has been said yet. Type below to talk or to roll dice.',
};

interface Run {
  readonly key: string;
  readonly isUndone: boolean;
  readonly lines: SeenLine[];
}

/** The lines from `start` on, in runs that stand or were taken back. A run keeps its key as the start moves. */
function runsOf(lines: readonly SeenLine[], start: number): Run[] {
  const undone = undoneAmong(lines);
  const runs: Run[] = [];
  for (const [index, line] of lines.entries()) {
    const isUndone = undone.has(line.id);
    if (runs.at(-1)?.isUndone !== isUndone)
      runs.push({ key: index === 0 ? '' : line.id, isUndone, lines: [] });
    if (index >= start) runs.at(-1)?.lines.push(line);
  }
  return runs.filter((run) => run.lines.length > 0);
}

/** Laid out from the bottom, so the browser itself follows the newest line. Older lines are drawn only when asked. */
export function Scrollback({ feed, label, lines, children }: ScrollbackProps): ReactNode {
  const { loadEarlier, connection } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST[feed]);
  const [exhausted, setExhausted] = useState(lines.length < WINDOW[feed]);
  // While the reader is scrolled up, nothing is dropped from the top.
  const [oldestRead, setOldestRead] = useState<string>();
  const pinned = lines.findIndex(({ id }) => id === oldestRead);
  const start = Math.max(0, Math.min(lines.length - limit, pinned < 0 ? Infinity : pinned));
  const shown = lines.slice(start);
  const runs = runsOf(lines, start);
  useStillAtFirst(box, `${connection} ${limit} ${runs.filter(({ isUndone }) => isUndone).length}`);
  const list = useRef<HTMLDivElement>(null);
  useSpokenLines(list, lines.at(-1)?.id, feed === 'log');

  async function showEarlier(): Promise<void> {
    // The button may go, and the reader's place is in the feed.
    box.current?.focus({ preventScroll: true });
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
        aria-live="off"
        tabIndex={0}
        onScroll={({ currentTarget }) =>
          setOldestRead(currentTarget.scrollTop < -24 ? shown[0]?.id : undefined)
        }
      >
        <div ref={list}>
          {(start > 0 || !exhausted) && (
            <button className="text-btn earlier" onClick={() => void showEarlier()}>
              Show earlier
            </button>
          )}
          {lines.length === 0 && <p className="chat-line small muted">{EMPTY[feed]}</p>}
          {runs.map(({ key, isUndone, lines: run }) =>
            isUndone ? (
              <div key={key} className="undone" role="group" aria-label="Undone">
                {children(run)}
              </div>
            ) : (
              <Fragment key={key}>{children(run)}</Fragment>
            ),
          )}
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
