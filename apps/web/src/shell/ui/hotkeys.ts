import { useEffectEvent, useLayoutEffect, type MouseEvent } from 'react';

/** These commit to something, so drumming on one must not run on into the next decision. */
const COMMITTING_KEYS = new Set(['Enter', 'e']);
const DRUMMING_MS = 350;

/** Someone who tabbed to a button means that button by Enter. Someone who clicked it means "confirm". */
let isTabbing = false;
let last = { key: '', timeStamp: 0, isDrumming: false };

addEventListener('pointerdown', () => (isTabbing = false), true);
addEventListener(
  'keydown',
  ({ key, timeStamp }) => {
    isTabbing ||= key === 'Tab';
    last = {
      key,
      timeStamp,
      isDrumming: COMMITTING_KEYS.has(key) && key === last.key && timeStamp - last.timeStamp < DRUMMING_MS,
    };
  },
  true,
);

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(handle);
  // Before the paint, so that a key works as soon as its button shows.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTyping = isWithin(
        event,
        `input:not([type=checkbox]), textarea, [role=dialog], [role=menu]${event.key === 'Enter' ? '' : ', select'}`,
      );
      if (!event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat && !isTyping) onKey(event);
    };
    // Captured, so that a tab or a menu button that was only clicked does not take the key.
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);
}

/** Keys are lower case: `enter`, `escape`, `m`. */
export function useHotkeys(keys: Readonly<Record<string, (() => void) | undefined>>): void {
  useKeyDown((event) => {
    const action = keys[event.key.toLowerCase()];
    if (!action || (event.key === 'Enter' && isTabbing && isWithin(event, 'button, a, summary, select')))
      return;
    event.preventDefault();
    event.stopPropagation();
    isTabbing = false;
    if (!last.isDrumming) action();
  });
}

/** The second click of a double click would land on the next decision. */
export function once(action: (() => void) | undefined): (event: MouseEvent) => void {
  return ({ detail }) => void (detail < 2 && action?.());
}
