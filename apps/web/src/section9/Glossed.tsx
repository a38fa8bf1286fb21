import type { ReactNode } from 'react';
import { Term } from '../shell/ui/Term.tsx';
import { termsIn } from './glossary.ts';

/** The game's own words, with each term explained. It is not for stories, whose words mean what they say. */
export function Glossed({ children }: { children: string }): ReactNode {
  // One element, so that a row does not lay the pieces out apart.
  return (
    <span>
      {termsIn(children).map(([words, term], index) =>
        term ? (
          <Term key={index} of={term}>
            {words}
          </Term>
        ) : (
          words
        ),
      )}
    </span>
  );
}
