import type { ReactNode } from 'react';
import { Likeness } from './Pictured.tsx';
import { classes } from '../ui/words.ts';

/** A round badge with a name's first letter, or the portrait of the character that it is `of`. */
export function Face({
  name,
  tone,
  of,
}: {
  name: string;
  tone?: 'me' | 'dim' | false;
  of?: string;
}): ReactNode {
  const [first] = new Intl.Segmenter().segment(name);
  return (
    <Likeness of={of} draw={(url) => <img src={url} alt="" className={classes('face', tone)} />}>
      <span aria-hidden className={classes('face', tone)}>
        {first?.segment.toUpperCase()}
      </span>
    </Likeness>
  );
}
