import { useEffect, useSyncExternalStore } from 'react';

/** Where each thing that the coach can point at is found: a selector, and how its text starts if that is needed. */
const CONTROLS = {
  confirm: ['.decision .primary'],
  suggestion: ['.decision .option'],
  keepGoing: ['.decision button', 'Keep going'],
  cancel: ['.decision .cancel'],
  card: ['.decision'],
  odds: ['.decision .pools'],
  stepper: ['.decision .stepper'],
  actions: ['.actions'],
  endTurn: ['.actions .end'],
  turnOrder: ['.strip'],
  objectives: ['.side.who > section'],
  evidence: ['.counts'],
  log: ['.feeds'],
} as const satisfies Record<string, readonly [selector: string, text?: string]>;

export type Control = keyof typeof CONTROLS;

function find(control: Control): HTMLElement | undefined {
  const [selector, text = ''] = CONTROLS[control];
  return [...document.querySelectorAll<HTMLElement>(selector)].find(({ textContent }) =>
    textContent.startsWith(text),
  );
}

function watchPage(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}

/** Rings the first of these that is on the screen, and says which it is. */
export function usePointer(mark: 'lesson' | 'step', controls: readonly Control[]): Control | undefined {
  const found = useSyncExternalStore(watchPage, () => controls.find(find));
  // It looks again after every render, since the card beside it may have been replaced.
  useEffect(() => {
    const element = found && find(found);
    element?.setAttribute(`data-guide-${mark}`, '');
    return () => element?.removeAttribute(`data-guide-${mark}`);
  });
  // On a short screen the card scrolls inside itself, and may be hiding what the lesson is about.
  useEffect(() => {
    const element = mark === 'lesson' && found ? find(found) : undefined;
    const card = element?.closest('.decision');
    if (card && card.scrollHeight > card.clientHeight) element?.scrollIntoView({ block: 'center' });
  }, [mark, found]);
  return found;
}

export function goTo(control: Control): void {
  const element = find(control);
  element?.scrollIntoView({ block: 'nearest' });
  element?.focus({ preventScroll: true });
}
