import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import type { DeedField, Order } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Select, Text } from '../../shell/ui/fields.tsx';

interface DeedFieldsProps {
  readonly fields: readonly DeedField[];
  readonly order: Order & { type: 'deed' };
  readonly onChange: (order: Order) => void;
}

export function DeedFields({ fields, order, onChange }: DeedFieldsProps): ReactNode {
  return (
    <div className="stack g4">
      {fields.map(({ key, label, options }) => {
        const field = {
          label,
          value: order.values[key] ?? '',
          onChange: (value: string) => onChange({ ...order, values: { ...order.values, [key]: value } }),
        };
        return options ? (
          <Select key={key} {...field} options={options} />
        ) : (
          <Text key={key} {...field} maxLength={LONGEST_MESSAGE} />
        );
      })}
    </div>
  );
}
