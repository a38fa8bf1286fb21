import type { ReactNode } from 'react';
import { focusFirst } from './focus.ts';

const PLACES = [
  ['Skip to the game', ['.decision', 'main']],
  ['Skip to the chat', ['.composer input']],
] as const;

/** The hash holds the route, so these move focus themselves. */
export function SkipLinks(): ReactNode {
  return PLACES.map(([label, selectors]) => (
    <a
      key={label}
      className="sr-only skip"
      href={location.href}
      onClick={(event) => {
        event.preventDefault();
        focusFirst(selectors);
      }}
    >
      {label}
    </a>
  ));
}
