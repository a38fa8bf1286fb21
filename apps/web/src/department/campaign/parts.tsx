import { countGoals, describeTarget, type Outcome, type Tone } from '@stakeout/rules/department';
import { ChevronDown } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { announce } from '../../shell/ui/announce.ts';
import { Portrait, type Hair } from '../../shell/pictures/Portrait.tsx';
import { plural } from '../../shell/ui/words.ts';
import { signed } from '../cards/Odds.tsx';
import { Explained } from '../Explained.tsx';
import { Die } from '../log/Die.tsx';

export const TONES: Readonly<Record<Tone, string>> = { good: 'good', bad: 'danger', plain: '' };

function Dice({ faces, table }: { faces: readonly number[]; table?: boolean }): ReactNode {
  return (
    <span className="dice">
      {faces.map((face, index) => (
        <Die key={index} face={face} table={table} />
      ))}
    </span>
  );
}

interface ThrowProps extends Pick<Outcome, 'faces' | 'parts' | 'target'> {
  /** It is one D6 read from a table, and these words say how. */
  readonly table?: string;
  readonly children: ReactNode;
}

/** Dice and what came of them, which open to show the working. */
export function Throw({ faces, parts = [], target, table, children }: ThrowProps): ReactNode {
  const pool = parts.map(({ label, dice }, index) => `${label} ${index === 0 ? `${dice}D` : signed(dice)}`);
  const score = `${plural(countGoals(faces), 'goal')}${target ? ` against ${describeTarget(target)}` : ''}.`;
  return (
    <details className="throw">
      <summary className="row">
        <span className="row wrap grow result">
          <Dice faces={faces} table={table !== undefined} />
          {children}
        </span>
        <ChevronDown size={14} className="muted" aria-hidden />
      </summary>
      <p className="small muted">
        <Explained>{table ?? [pool.join(', '), score].filter(Boolean).join(': ')}</Explained>
      </p>
    </details>
  );
}

export function Result({ outcome, table }: { outcome: Outcome; table?: string }): ReactNode {
  const words = <b className={TONES[outcome.tone]}>{outcome.text}</b>;
  return outcome.faces.length === 0 ? (
    <span className="row result">{words}</span>
  ) : (
    <Throw {...outcome} table={table}>
      {words}
    </Throw>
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
  readonly detail?: string | false;
  readonly aside?: ReactNode;
  readonly children?: ReactNode;
}

/** One piece of business in the middle of the case board. */
export function Business({ label, title, detail, aside, children }: PanelProps): ReactNode {
  useEffect(() => announce(title), [title]);
  return (
    <section className="case-card stack g16" aria-label={label}>
      <header className="row top wrap">
        <div className="grow business-title">
          <h2>{title}</h2>
          {detail && (
            <p className="muted">
              <Explained>{detail}</Explained>
            </p>
          )}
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
