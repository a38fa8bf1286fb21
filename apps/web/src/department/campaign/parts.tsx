import type { Outcome, Tone } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Portrait, type Hair } from '../../shell/pictures/Portrait.tsx';
import { Die } from '../log/Die.tsx';

export const TONES: Readonly<Record<Tone, string>> = { good: 'good', bad: 'danger', plain: '' };

export function Dice({ faces, table }: { faces: readonly number[]; table?: boolean }): ReactNode {
  return (
    <span className="dice">
      {faces.map((face, index) => (
        <Die key={index} face={face} table={table} />
      ))}
    </span>
  );
}

export function Result({ outcome, table }: { outcome: Outcome; table?: boolean }): ReactNode {
  return (
    <span className="row wrap result">
      {outcome.faces.length > 0 && <Dice faces={outcome.faces} table={table} />}
      <b className={TONES[outcome.tone]}>{outcome.text}</b>
    </span>
  );
}

export function Photo({ hair, width }: { hair: Hair; width: number }): ReactNode {
  return (
    <span className="photo">
      <Portrait hair={hair} width={width} sepia />
    </span>
  );
}

interface PanelProps {
  readonly label: string;
  readonly title: string;
  readonly detail?: ReactNode;
  readonly aside?: ReactNode;
  readonly children?: ReactNode;
}

/** One piece of business in the middle of the case board. */
export function Business({ label, title, detail, aside, children }: PanelProps): ReactNode {
  return (
    <section className="case-card stack g16" aria-label={label}>
      <header className="row top wrap">
        <div className="grow business-title">
          <h2>{title}</h2>
          {detail && <p className="muted">{detail}</p>}
        </div>
        {aside}
      </header>
      {children}
    </section>
  );
}

interface SegmentsProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly onChange: (value: Value) => void;
}

export function Segments<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentsProps<Value>): ReactNode {
  return (
    <div className="segments small" role="group" aria-label={label}>
      {options.map(([each, text]) => (
        <button key={each} aria-pressed={each === value} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </div>
  );
}
