import { range } from '@stakeout/rules/core';
import type { Figure } from '@stakeout/rules/section9';
import { Diamond } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import { conditionsOf } from '../looks.ts';
import { useScene } from '../scene.ts';

export function Whispers({ count }: { count: number }): ReactNode {
  return (
    <span className="pips accent" role="img" aria-label={`Ghost-Whispers: ${count}`}>
      {(count === 0 || count > 5) && <b>{count}</b>}
      {range(1, count > 5 ? 1 : count).map((pip) => (
        <Diamond key={pip} size={12} fill="currentColor" />
      ))}
    </span>
  );
}

export function Conditions({ figure }: { figure: Figure }): ReactNode {
  return conditionsOf(useScene().world, figure).map(({ text, bad }) => (
    <span key={text} className={classes('tag', bad && 'danger')}>
      {text}
    </span>
  ));
}
