import { createContext, type ReactNode } from 'react';

export interface Definition {
  readonly name: string;
  readonly meaning: string;
}

/** Looks up the label of a field or a chip among the game's terms. */
export const Glossary = createContext<(label: string) => Definition | undefined>(() => undefined);

const GAP_PX = 6;
const MARGIN_PX = 8;
/** Long enough for the pointer to cross from the word to its explanation. */
const LINGER_MS = 150;
const CONTROLS = 'button, a, summary, [role=tab], [role=menuitem], [role=option]';

/** One explanation serves every term. As a popover, it is above any sheet and no panel clips it. */
const tip = Object.assign(document.createElement('div'), { className: 'term-tip', popover: 'manual' });
tip.ariaHidden = 'true';
let explained: Element | undefined;
let closing: ReturnType<typeof setTimeout> | undefined;

function hide(): void {
  explained = undefined;
  tip.remove();
}

function hideSoon(): void {
  clearTimeout(closing);
  closing = setTimeout(hide, LINGER_MS);
}

function place(word: Element): void {
  const { left, top, bottom, width } = word.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - tip.offsetWidth - MARGIN_PX;
  const above = top - tip.offsetHeight - GAP_PX;
  tip.style.left = `${Math.max(MARGIN_PX, Math.min(rightmost, left + (width - tip.offsetWidth) / 2))}px`;
  tip.style.top = `${above < MARGIN_PX ? bottom + GAP_PX : above}px`;
}

function show(word: Element, { name, meaning }: Definition): void {
  clearTimeout(closing);
  explained = word;
  tip.replaceChildren(Object.assign(document.createElement('b'), { textContent: name }), meaning);
  document.body.append(tip);
  tip.showPopover();
  place(word);
}

tip.addEventListener('pointerenter', () => clearTimeout(closing));
tip.addEventListener('pointerleave', hideSoon);
addEventListener('pointerdown', hide, true);
addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), true);
addEventListener('scroll', () => explained && place(explained), true);

function attach(word: HTMLElement): () => void {
  // A control cannot hold a second stop for Tab.
  if (!word.closest(CONTROLS)) word.tabIndex = 0;
  return () => void (explained === word && hide());
}

/** A game's word, explained on hover, focus and tap. */
export function Term({ of, children = of.name }: { of: Definition; children?: ReactNode }): ReactNode {
  return (
    <span
      ref={attach}
      className="term"
      aria-description={of.meaning}
      onPointerEnter={({ currentTarget, pointerType }) => pointerType === 'mouse' && show(currentTarget, of)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && hideSoon()}
      onClick={(event) => {
        if (event.currentTarget.tabIndex !== 0) return;
        // In a label, it would open the field over the explanation.
        if (event.currentTarget.closest('label')?.control instanceof HTMLSelectElement)
          event.preventDefault();
        show(event.currentTarget, of);
      }}
      onFocus={({ currentTarget }) => show(currentTarget, of)}
      onBlur={hide}
    >
      {children}
    </span>
  );
}
