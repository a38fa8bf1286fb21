import type { ReactNode } from 'react';
import { classes } from './words.ts';

/** A round badge with a name's first letter. */
export function Face({ name, tone }: { name: string; tone?: 'me' | 'dim' | false }): ReactNode {
  const [first] = new Intl.Segmenter().segment(name);
  return (
    <span aria-hidden className={classes('face', tone)}>
      {first?.segment.toUpperCase()}
    </span>
  );
}
