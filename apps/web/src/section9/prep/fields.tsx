import { PREP_LIMITS } from '@stakeout/engine/section9/public';
import { Trash2 } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useState,
  type ChangeEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { once } from '../../shell/ui/hotkeys.ts';
import { classes } from '../../shell/ui/words.ts';

const PAUSE_MS = 1500;

interface WritingProps {
  readonly label: string;
  readonly value: string;
  readonly hint?: string;
  /** A `name` is never saved empty. */
  readonly kind?: 'name' | 'line' | 'prose';
  readonly isSecret?: boolean;
  readonly maxLength?: number;
  readonly onSave: (text: string) => Promise<boolean>;
}

/** Saved at each pause in the typing and on leaving, so that a closed tab loses a sentence at most. */
export function Writing({
  label,
  value,
  hint,
  kind = 'prose',
  isSecret,
  maxLength,
  onSave,
}: WritingProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const save = async (text: string | undefined): Promise<boolean> =>
    text === undefined || text.trim() === value || (kind === 'name' && text.trim() === '') || onSave(text);
  const saveLater = useEffectEvent(save);
  useEffect(() => {
    const timer = setTimeout(() => void saveLater(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const field = {
    className: 'field',
    value: typed ?? value,
    placeholder: hint,
    maxLength: maxLength ?? (kind === 'prose' ? PREP_LIMITS.prose : PREP_LIMITS.title),
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => setTyped(target.value),
    // Text that was refused stays in the field.
    onBlur: () =>
      void save(typed).then((isSaved) => isSaved && setTyped((now) => (now === typed ? undefined : now))),
    onKeyDown: (event: KeyboardEvent<HTMLElement>) => {
      if (
        event.nativeEvent.isComposing ||
        !(event.key === 'Escape' || (event.key === 'Enter' && kind !== 'prose'))
      )
        return;
      // Esc would close the editor, and a field that is removed is never left.
      event.stopPropagation();
      event.currentTarget.closest<HTMLElement>('[role=dialog]')?.focus({ preventScroll: true });
    },
  };
  return (
    <label className={classes('labelled prep-writing', isSecret && 'secret')}>
      {label}
      {kind === 'prose' ? <textarea {...field} /> : <input {...field} />}
    </label>
  );
}

/** For what no bin keeps. A double click does not get past the question. */
export function Removal({ label, onRemove }: { label: string; onRemove: () => void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return isAsking ? (
    <div className="row wrap">
      <button type="button" className="btn compact" onClick={() => setAsking(false)}>
        Keep it
      </button>
      <span className="small muted">This cannot be undone.</span>
      <button type="button" className="btn compact danger" onClick={once(onRemove)}>
        Remove for good
      </button>
    </div>
  ) : (
    <div className="row">
      <button type="button" className="btn compact" onClick={() => setAsking(true)}>
        <Trash2 size={14} />
        {label}
      </button>
    </div>
  );
}

export function Group({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="stack g4">
      <span className="label">{label}</span>
      {children}
    </div>
  );
}
