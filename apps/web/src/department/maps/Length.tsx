import { inUnits, type HouseRules } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Input, Label, NumberField } from 'react-aria-components';

interface LengthProps {
  readonly label: string;
  readonly cm: number;
  readonly rules: HouseRules;
  readonly onChange: (cm: number) => void;
}

/** It reports on leaving it, or on Enter. */
export function Length({ label, cm, rules, onChange }: LengthProps): ReactNode {
  return (
    <NumberField
      className="row small form-row"
      value={cm}
      minValue={0.1}
      maxValue={999}
      formatOptions={{ maximumFractionDigits: 2 }}
      isWheelDisabled
      onChange={(value) => Number.isFinite(value) && onChange(value)}
    >
      <span className="muted">
        <Label>{label}</Label>
      </span>
      <Input className="field" />
      {inUnits(rules, '1 cm').slice(2)}
    </NumberField>
  );
}
