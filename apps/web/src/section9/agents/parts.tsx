import { useState, type ReactNode } from 'react';
import { Tick } from '../../shell/ui/Steps.tsx';

interface OptionProps {
  readonly name: string;
  readonly summary?: ReactNode;
  readonly tag?: string | false | undefined;
  readonly isChosen: boolean;
  readonly disabled?: boolean;
  readonly onPress: () => void;
}

export function Option({ name, summary, tag, isChosen, disabled, onPress }: OptionProps): ReactNode {
  return (
    <button
      type="button"
      className="pick agent-option"
      aria-pressed={isChosen}
      disabled={disabled}
      onClick={onPress}
    >
      <span className="row">
        <span className="title">{name}</span>
        {tag && <span className="tag accent">{tag}</span>}
        <Tick on={isChosen} />
      </span>
      {summary && <span className="small muted">{summary}</span>}
    </button>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  readonly placeholder?: string;
  readonly onChange: (value: string) => void;
}

export function Field({ label, onChange, ...input }: FieldProps): ReactNode {
  return (
    <label className="labelled grow">
      {label}
      <input className="field" {...input} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

export function Toggle({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): ReactNode {
  return (
    <button type="button" className="btn chip" aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      {label}
    </button>
  );
}

interface OpenerProps {
  readonly label: ReactNode;
  readonly className?: string;
  /** Its name, where the label alone would not tell two apart. */
  readonly name?: string;
  readonly children: (close: () => void) => ReactNode;
}

/** A button whose dialog starts afresh each time. */
export function Opener({ label, className = 'btn compact', name, children }: OpenerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} aria-label={name} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

export function Section({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <div className="row wrap agent-heading">
        <h3>{title}</h3>
        <span className="small muted">{hint}</span>
      </div>
      {children}
    </section>
  );
}

export const OURS =
  'Our copy of the book lost the names of many Skills, Setbacks and tools, and every base cost of a tool or medical item. Those marked “ours” are our own. The GM can change them in the table settings.';
