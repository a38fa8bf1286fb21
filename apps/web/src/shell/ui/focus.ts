/** Long enough for a sheet to hand focus back by itself. */
const SETTLE_MS = 80;
/** A button is disabled while its command is on its way, and then takes focus back. */
const DISABLED_MS = 600;

/** Focuses the first thing on show that fits a selector, trying each in turn. */
export function focusFirst(selectors: readonly string[], options?: FocusOptions): void {
  const target = selectors
    .flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)])
    .find((element) => element.checkVisibility());
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus(options);
}

function isTextField(element: unknown): element is HTMLInputElement | HTMLTextAreaElement {
  return (
    element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.type === 'text')
  );
}

/** Somebody who is typing, or has a sheet or a menu open, must not lose their place. */
export function isOccupied(): boolean {
  const { activeElement } = document;
  return (
    document.querySelector('[role=dialog], dialog[open], [role=menu]') !== null || isTextField(activeElement)
  );
}

/** When the focused control goes, focus moves to the decision instead of the top of the page. Returns how to stop. */
export function keepFocus(): () => void {
  let held: HTMLElement | SVGElement | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rescue(waited: number): void {
    timer = undefined;
    const { activeElement, body } = document;
    if (!held || (activeElement !== body && !activeElement?.matches(':disabled'))) return;
    const [isShown, isDisabled] = [held.checkVisibility(), held.matches(':disabled')];
    // A field that is still there was left on purpose, with Enter or Escape, to free the keys for the game.
    if (isShown && !isDisabled && !isTextField(held)) held.focus({ preventScroll: true });
    else if (isDisabled && isShown && waited < DISABLED_MS)
      timer = setTimeout(() => rescue(waited + SETTLE_MS), SETTLE_MS);
    else focusFirst(['[role=dialog]', '.decision', 'main'], { preventScroll: true });
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('focusin', ({ target }) => (held = target as HTMLElement), options);
  addEventListener(
    'pointerdown',
    ({ target }) => void (held?.contains(target as Node) || (held = undefined)),
    options,
  );

  const changes = new MutationObserver(() => (timer ??= setTimeout(() => rescue(0), SETTLE_MS)));
  changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  return () => {
    listening.abort();
    changes.disconnect();
    clearTimeout(timer);
  };
}
