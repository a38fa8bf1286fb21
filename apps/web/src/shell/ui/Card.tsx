import { must } from '@stakeout/rules/core';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { announce } from './announce.ts';
import { isOccupied } from './focus.ts';
import { once, useHotkeys } from './hotkeys.ts';
import { classes } from './words.ts';
import { useTable } from '../table/table.ts';

interface CardProps {
  readonly title: string;
  readonly detail?: ReactNode;
  readonly asking?: boolean;
  readonly onCancel?: () => void;
  readonly children?: ReactNode;
}

/** The log's lines are heard first, and a title that only flashes by is not heard at all. */
const SPEAK_AFTER_MS = 200;

/** The one decision in front of the player. It is read out when its title changes, and a question takes focus. */
export function Card({ title, detail, asking, onCancel, children }: CardProps): ReactNode {
  useHotkeys({ escape: onCancel });
  const card = useRef<HTMLElement>(null);
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (!head.current?.checkVisibility()) return;
      const more = head.current.querySelector(':scope > p')?.textContent ?? '';
      announce(`${title}${/[.?!…]$/.test(title) ? '' : '.'} ${more}`.trim());
    }, SPEAK_AFTER_MS);
    if (asking && !isOccupied() && !card.current?.contains(document.activeElement)) {
      card.current?.focus({ preventScroll: true });
      const { top, bottom } = must(head.current).getBoundingClientRect();
      // A board that is pinned above the card stays in sight, so showing the whole card costs nothing.
      const isUnderBoard = getComputedStyle(must(card.current)).scrollMarginTop !== '0px';
      if (isUnderBoard || top < 0 || bottom > innerHeight) card.current?.scrollIntoView({ block: 'nearest' });
    }
    return () => clearTimeout(timer);
  }, [title, asking]);
  return (
    <section
      ref={card}
      className={classes('decision', asking && 'asking')}
      aria-label="Decision"
      tabIndex={-1}
    >
      <Signpost to={card} title={title} />
      <div ref={head}>
        <div className="row top">
          <h2 className="grow">{title}</h2>
          {onCancel && (
            <button aria-label="Cancel, Esc" className="cancel" onClick={onCancel}>
              <kbd>Esc</kbd>
              <span>Cancel</span>
            </button>
          )}
        </div>
        {detail && <p className="small muted">{detail}</p>}
      </div>
      {children}
    </section>
  );
}

/** On a small screen the card scrolls out of sight, and this still says what the table is waiting for. */
function Signpost({ to, title }: { to: RefObject<HTMLElement | null>; title: string }): ReactNode {
  const [way, setWay] = useState<'up' | 'down'>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { isIntersecting, boundingClientRect } of entries)
          setWay(isIntersecting ? undefined : boundingClientRect.top < 0 ? 'up' : 'down');
      },
      { rootMargin: '-48px 0px' },
    );
    if (to.current) observer.observe(to.current);
    return () => observer.disconnect();
  }, [to]);
  return (
    way && (
      <button
        className={`signpost ${way}`}
        aria-hidden
        tabIndex={-1}
        data-title={title}
        onClick={() => to.current?.scrollIntoView({ block: 'nearest' })}
      >
        {way === 'up' ? <ArrowUp size={16} /> : <ArrowDown size={16} />}
      </button>
    )
  );
}

/** The one filled button, which Enter presses. */
export function Confirm({ onConfirm, children }: { onConfirm: () => void; children: ReactNode }): ReactNode {
  const { busy } = useTable();
  useHotkeys({ enter: onConfirm });
  return (
    <button className="btn primary" disabled={busy} onClick={once(onConfirm)}>
      {children}
      <kbd>Enter</kbd>
    </button>
  );
}
