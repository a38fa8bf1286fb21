import { LONGEST_NAME } from '@stakeout/engine/table';
import type { ReactNode } from 'react';

/** `autoFocus` would scroll a phone past the choices above it, and cover them with its keyboard. */
function focusInPlace(input: HTMLInputElement | null): void {
  if (!matchMedia('(pointer: coarse)').matches) input?.focus({ preventScroll: true });
}

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): ReactNode {
  return (
    <label className="labelled">
      Your name
      <input
        className="field"
        value={name}
        maxLength={LONGEST_NAME}
        autoComplete="nickname"
        ref={focusInPlace}
        required
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
