import { Minus, Plus } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { Glossary, Term } from './Term.tsx';

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

interface ChooserProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly options: Options<Value>;
  readonly onChange: (value: Value) => void;
}

function Label({ children }: { children: string }): ReactNode {
  const term = use(Glossary)(children);
  return term ? <Term of={term}>{children}</Term> : children;
}

export function Select<Value>({ label, value, options, onChange }: ChooserProps<Value>): ReactNode {
  const index = options.findIndex(([each]) => each === value);
  return (
    <label className="row small form-row">
      <span className="muted">
        <Label>{label}</Label>
      </span>
      <select
        className="field"
        value={index}
        onChange={({ target }) => {
          const option = options[Number(target.value)];
          if (option) onChange(option[0]);
        }}
      >
        {index < 0 && <option value={-1}>Choose…</option>}
        {options.map(([, text], place) => (
          <option key={place} value={place}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ChipsProps<Value> extends Omit<ChooserProps<Value>, 'value'> {
  readonly pressed: (value: Value) => boolean;
}

/** A row of buttons, for picking one or several. */
export function Chips<Value>({ label, options, pressed, onChange }: ChipsProps<Value>): ReactNode {
  const define = use(Glossary);
  return (
    <div className="row wrap g4" role="group" aria-label={label}>
      {options.map(([value, text], place) => (
        <button
          key={place}
          type="button"
          className="btn chip"
          title={define(text)?.meaning}
          aria-pressed={pressed(value)}
          onClick={() => onChange(value)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

export function toggled<Value>(list: readonly Value[], value: Value): Value[] {
  return list.includes(value) ? list.filter((each) => each !== value) : [...list, value];
}

interface CounterProps {
  readonly label: string;
  readonly detail?: ReactNode;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

export function Counter({ label, detail, value, min, max, onChange }: CounterProps): ReactNode {
  return (
    <div className="row small">
      <span className="grow">
        <b className="block">
          <Label>{label}</Label>
        </b>
        <span className="muted">{detail}</span>
      </span>
      <div className="stepper">
        <button
          type="button"
          className="icon-btn"
          aria-label={`${label}: less`}
          disabled={value <= min}
          onClick={() => onChange(value - 1)}
        >
          <Minus size={16} />
        </button>
        <span className="num">{value}</span>
        <button
          type="button"
          className="icon-btn"
          aria-label={`${label}: more`}
          disabled={value >= max}
          onClick={() => onChange(value + 1)}
        >
          <Plus size={16} />
        </button>
      </div>
    </div>
  );
}

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  readonly onChange: (value: string) => void;
}

export function Text({ label, value, maxLength, onChange }: TextProps): ReactNode {
  return (
    <label className="row small form-row">
      <span className="muted">{label}</span>
      <input
        className="field"
        value={value}
        maxLength={maxLength}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

/** What has been typed over a saved value. It is dropped if that value changes. */
export function useUnsavedText(
  value: string,
  onSave: (text: string) => void,
): { text: string; type: (text: string) => void; save: () => void } {
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  const text = draft?.over === value ? draft.text : value;
  return {
    text,
    type: (typed) => setDraft({ over: value, text: typed }),
    save: () => void (text !== value && onSave(text)),
  };
}

/** A text that is saved on leaving it, or on Enter. */
export function SavedText({ label, value, maxLength, onChange }: TextProps): ReactNode {
  const { text, type, save } = useUnsavedText(value, onChange);
  return (
    <label className="row small form-row">
      <span className="muted">{label}</span>
      <input
        className="field"
        value={text}
        maxLength={maxLength}
        onChange={({ target }) => type(target.value)}
        onBlur={save}
        onKeyDown={({ key, nativeEvent, currentTarget }) =>
          key === 'Enter' && !nativeEvent.isComposing && currentTarget.blur()
        }
      />
    </label>
  );
}
