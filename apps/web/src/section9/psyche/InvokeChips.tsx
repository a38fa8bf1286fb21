import {
  aspectDie,
  invokable,
  nameOf,
  nextLevelOf,
  SIDES,
  type Figure,
  type Side,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Chips } from '../../shell/ui/fields.tsx';
import { Glossed } from '../Glossed.tsx';
import { useScene } from '../scene.ts';

interface InvokeProps {
  readonly figure: Figure;
  readonly value: Side | undefined;
  readonly onChange: (side: Side | undefined) => void;
}

export function InvokeChips({ figure, value, onChange }: InvokeProps): ReactNode {
  const synthesis = invokable(useScene().world, figure);
  if (!synthesis) return null;
  const { aspects } = synthesis;
  return (
    <div className="stack g4 aspect-chips">
      <div className="row">
        <span className="label">
          <Glossed>Invoke</Glossed>
        </span>
        <Chips
          label="Invoke"
          options={SIDES.map((side) => [side, `${aspects[side].name} ${nameOf(aspectDie(aspects[side]))}`])}
          pressed={(side) => side === value}
          onChange={(side) => onChange(side === value ? undefined : side)}
        />
      </div>
      {value !== undefined && <p className="small muted">{nextLevelOf(synthesis, value)} if you succeed.</p>}
    </div>
  );
}
