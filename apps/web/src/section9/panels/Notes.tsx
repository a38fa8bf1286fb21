import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import type { ReactNode } from 'react';
import { useUnsavedText } from '../../shell/ui/fields.tsx';

interface NotesProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** Several lines of text, saved on leaving them. */
export function Notes({ label, value, onChange }: NotesProps): ReactNode {
  const { text, type, save } = useUnsavedText(value, onChange);
  return (
    <label className="stack g4 small">
      <span className="muted">{label}</span>
      <textarea
        className="field notes"
        value={text}
        maxLength={LONGEST_MESSAGE}
        onChange={({ target }) => type(target.value)}
        // Esc may close the sheet, and a field that is removed is never left.
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        onBlur={save}
      />
    </label>
  );
}
