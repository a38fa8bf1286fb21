import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Face } from '../pictures/Face.tsx';
import { classes } from './words.ts';

export function Step({
  number,
  current,
  children,
}: {
  number: number;
  current?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <h2 className="step">
      <Face name={String(number)} tone={current ? 'me' : 'dim'} />
      <span className="label">{children}</span>
    </h2>
  );
}

export function Tick({ on }: { on: boolean }): ReactNode {
  return <span className={classes('tick push', on && 'on')}>{on && <Check size={14} />}</span>;
}
