import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import { useState, type ReactNode } from 'react';

interface NotesProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** Several lines of text, saved on leaving them. */
export function Notes({ label, value, onChange }: NotesProps): ReactNode {
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  const text = draft?.over === value ? draft.text : value;
  return (
    <label className="stack g4 small">
      <span className="muted">{label}</span>
      <textarea
        className="field notes"
        value={text}
        maxLength={LONGEST_MESSAGE}
        onChange={({ target }) => setDraft({ over: value, text: target.value })}
        // Esc may close the sheet, and a field that is removed is never left.
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        onBlur={() => text !== value && onChange(text)}
      />
    </label>
  );
}
