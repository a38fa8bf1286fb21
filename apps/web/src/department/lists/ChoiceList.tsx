import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useHotkeys, useKeyDown } from '../../shell/ui/hotkeys.ts';
import { classes } from '../../shell/ui/words.ts';

export interface Weighed<Value> {
  /** Absent if it cannot be chosen, and then `detail` says why. */
  readonly value?: Value;
  readonly detail: string;
  readonly odds?: string;
}

export interface Choice<Value> {
  readonly key: string;
  readonly name: string;
  /** It may search for a path, so it waits until the entry is shown. */
  readonly weigh: () => Weighed<Value>;
}

interface ChoiceListProps<Value> {
  readonly label: string;
  readonly choices: readonly Choice<Value>[];
  readonly onPick: (value: Value) => void;
  readonly chosen?: string;
  /** How many are shown at first. */
  readonly most?: number;
  readonly className?: string;
}

const NUMBERED = 9;

/** On a phone the card is under the board, and changes its height with every choice. */
export function showCard(block: ScrollLogicalPosition): void {
  requestAnimationFrame(() => document.querySelector('.decision')?.scrollIntoView({ block }));
}

/** Tabs and the board have uses of their own for the arrow keys. */
export function useArrows(back: string, on: string, step: (by: number) => void): void {
  useKeyDown((event) => {
    const isTaken = event.target instanceof Element && event.target.closest('.feeds, .viewport, .side.who');
    if (isTaken || (event.key !== back && event.key !== on)) return;
    event.preventDefault();
    step(event.key === on ? 1 : -1);
  });
}

/** Its number picks an entry, and the up and down arrows walk through them. */
export function ChoiceList<Value>({
  label,
  choices,
  onPick,
  chosen,
  most = NUMBERED,
  className,
}: ChoiceListProps<Value>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(0);
  const count = Math.max(most + pages * NUMBERED, choices.findIndex(({ key }) => key === chosen) + 1);
  const shown = useMemo(
    () => choices.slice(0, count).map((choice) => ({ ...choice, ...choice.weigh() })),
    [choices, count],
  );
  function pick({ value }: Weighed<Value>): void {
    if (value === undefined) return;
    onPick(value);
    showCard('end');
  }
  useHotkeys(
    Object.fromEntries(shown.slice(0, NUMBERED).map((each, index) => [index + 1, () => pick(each)])),
  );
  useArrows('ArrowUp', 'ArrowDown', (by) => {
    const buttons = [...(list.current?.querySelectorAll('button') ?? [])];
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(at < 0 ? Math.min(0, by) : (at + by) % buttons.length)?.focus();
  });
  if (choices.length === 0) return null;
  return (
    <div ref={list} className="stack g4" role="group" aria-label={label}>
      {shown.map((each, index) => (
        <button
          key={each.key}
          className={classes('btn list-entry', className, each.value === undefined && 'off')}
          aria-disabled={each.value === undefined || undefined}
          aria-pressed={chosen === undefined ? undefined : each.key === chosen}
          aria-keyshortcuts={index < NUMBERED ? String(index + 1) : undefined}
          onClick={() => pick(each)}
        >
          <kbd aria-hidden className={classes(index >= NUMBERED && 'blank')}>
            {index + 1}
          </kbd>
          <span className="name">{each.name}</span>{' '}
          {each.detail && <span className="detail small muted">{each.detail}</span>}{' '}
          {each.odds && <span className="odds small">{each.odds}</span>}
        </button>
      ))}
      {choices.length > count && (
        <button className="text-btn small" onClick={() => setPages(pages + 1)}>
          Show more ({choices.length - count})
        </button>
      )}
    </div>
  );
}
