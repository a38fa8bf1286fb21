import { bandOf } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';

export function DifficultyCounter(props: { value: number; onChange: (value: number) => void }): ReactNode {
  return <Counter label="Difficulty" detail={bandOf(props.value)} min={2} max={20} {...props} />;
}
