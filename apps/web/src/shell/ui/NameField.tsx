import { LONGEST_NAME } from '@stakeout/engine/table';
import type { ReactNode } from 'react';

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): ReactNode {
  return (
    <label className="labelled">
      Your name
      <input
        className="field"
        value={name}
        maxLength={LONGEST_NAME}
        autoComplete="nickname"
        autoFocus
        required
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
