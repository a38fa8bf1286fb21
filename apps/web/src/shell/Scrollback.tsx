import type { Feed } from '@stakeout/engine/table';
import { WINDOW, type SeenLine } from '@stakeout/protocol';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useTable } from './table.ts';

interface ScrollbackProps {
  readonly feed: Feed;
  readonly label: string;
  readonly lines: readonly SeenLine[];
  readonly children: (lines: readonly SeenLine[]) => ReactNode;
}

/** Follows the newest line unless the reader has scrolled up, and draws older lines only when asked. */
export function Scrollback({ feed, label, lines, children }: ScrollbackProps): ReactNode {
  const { loadEarlier } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const fromBottom = useRef(0);
  const [limit, setLimit] = useState(WINDOW[feed]);
  const [exhausted, setExhausted] = useState(false);
  const [oldestRead, setOldestRead] = useState<string>();
  const pinned = lines.findIndex(({ id }) => id === oldestRead);
  const start = Math.max(0, Math.min(lines.length - limit, pinned < 0 ? Infinity : pinned));
  const shown = lines.slice(start);
  const first = shown[0]?.id;

  useLayoutEffect(() => {
    if (box.current)
      box.current.scrollTop = box.current.scrollHeight - box.current.clientHeight - fromBottom.current;
  }, [first]);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const follow = new ResizeObserver(
      () => fromBottom.current === 0 && element.scrollTo({ top: element.scrollHeight }),
    );
    for (const part of [element, ...element.children]) follow.observe(part);
    return () => follow.disconnect();
  }, []);

  function onScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void {
    const distance = scrollHeight - scrollTop - clientHeight;
    fromBottom.current = distance < 24 ? 0 : distance;
    setOldestRead(fromBottom.current > 0 ? first : undefined);
  }

  async function showEarlier(): Promise<void> {
    if (start === 0) setExhausted((await loadEarlier(feed)) < WINDOW[feed]);
    setLimit(shown.length + WINDOW[feed]);
  }

  return (
    <div
      ref={box}
      className="scrollback"
      role="log"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget }) => onScroll(currentTarget)}
    >
      <div>
        {(start > 0 || (!exhausted && lines.length >= WINDOW[feed])) && (
          <button className="text-btn earlier" onClick={() => void showEarlier()}>
            Show earlier
          </button>
        )}
        {children(shown)}
      </div>
    </div>
  );
}
