import { range } from '@stakeout/rules/core';
import type { Figure } from '@stakeout/rules/section9';
import { Diamond, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import { Glossed } from '../Glossed.tsx';
import type { Condition } from '../arms/conditions.ts';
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
  return <Tags of={conditionsOf(useScene().world, figure)} />;
}

export function Tags({ of }: { of: readonly Condition[] }): ReactNode {
  const { isGm } = useScene();
  return of.map(({ text, bad, secret }) => (
    <span key={text} className={classes('tag', secret && isGm ? 'gm' : bad && 'danger')}>
      {secret && isGm && <EyeOff size={11} role="img" aria-label="GM only" />}
      <Glossed>{text}</Glossed>
    </span>
  ));
}
