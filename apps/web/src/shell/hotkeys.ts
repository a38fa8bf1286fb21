import { useEffect, useEffectEvent } from 'react';

/** Someone who tabbed to a button means that button by Enter. Someone who clicked it means "confirm". */
let isTabbing = false;
addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'), true);
addEventListener('pointerdown', () => (isTabbing = false), true);

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest('input, select, textarea, [role=dialog], [role=menu]') !== null
  );
}

export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(handle);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat && !isTyping(event))
        onKey(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Keys are lower case: `enter`, `escape`, `m`. */
export function useHotkeys(keys: Readonly<Record<string, (() => void) | undefined>>): void {
  useKeyDown((event) => {
    const action = keys[event.key.toLowerCase()];
    const onControl = event.target instanceof Element && event.target.closest('button, a, summary') !== null;
    if (!action || (event.key === 'Enter' && isTabbing && onControl)) return;
    event.preventDefault();
    isTabbing = false;
    action();
  });
}
