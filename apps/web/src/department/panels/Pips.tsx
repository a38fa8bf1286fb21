import { range } from '@stakeout/rules/core';
import { Diamond, Heart } from 'lucide-react';
import type { ReactNode } from 'react';

export function Pips({
  kind,
  held,
  total,
  size = 14,
}: {
  kind: 'Vitality' | 'Fate';
  held: number;
  total: number;
  size?: number;
}): ReactNode {
  const [Icon, color] = kind === 'Fate' ? [Diamond, 'var(--accent)'] : [Heart, 'var(--text)'];
  return (
    <span className="pips" role="img" aria-label={`${kind} ${held} of ${total}`}>
      {range(1, total).map((pip) => (
        <Icon
          key={pip}
          size={size}
          color={pip <= held ? color : 'var(--muted)'}
          fill={pip <= held ? color : 'none'}
        />
      ))}
    </span>
  );
}
