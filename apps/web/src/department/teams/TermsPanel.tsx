import { TERM_LIMITS, type Terms } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Chips, useUnsavedText } from '../../shell/ui/fields.tsx';
import { useBriefingCommands } from '../lobby/commands.ts';

export function TermsPanel({ terms }: { terms: Terms }): ReactNode {
  return (
    <div className="panel terms">
      <Term
        term="points"
        value={terms.points}
        label="Points for each team"
        hint="A ready-made officer costs 50, so a total of 110 buys two, with some gear."
        presets={[100, 200]}
      />
      <Term
        term="cap"
        value={terms.cap}
        label="Most for one officer"
        hint="Gear does not count. Under 50, the players build their own."
        presets={[35, 50]}
      />
    </div>
  );
}

interface TermProps {
  readonly term: keyof typeof TERM_LIMITS;
  readonly value: number;
  readonly label: string;
  readonly hint: string;
  readonly presets: readonly number[];
}

function Term({ term, value, label, hint, presets }: TermProps): ReactNode {
  const { leads, send } = useBriefingCommands();
  const { min, max } = TERM_LIMITS[term];
  const agree = (amount: number): void => void send({ type: 'set-terms', [term]: amount });
  const isLegal = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const { text, type, save } = useUnsavedText(
    String(value),
    (typed) => isLegal(typed) && agree(Number(typed)),
  );
  return (
    <div className="stack g4">
      <div className="row wrap">
        <b className="grow">{label}</b>
        {leads ? (
          <>
            <Chips
              label={`${label}: usual`}
              options={presets.map((preset) => [preset, String(preset)])}
              pressed={(preset) => preset === value}
              onChange={agree}
            />
            <input
              className="field"
              inputMode="numeric"
              aria-label={label}
              aria-invalid={!isLegal(text)}
              value={text}
              onChange={({ target }) => type(target.value)}
              onBlur={save}
              onKeyDown={({ key }) => key === 'Enter' && save()}
            />
          </>
        ) : (
          <span className="num budget-left accent">{value}</span>
        )}
      </div>
      <p className={isLegal(text) ? 'small muted' : 'small danger'}>
        {isLegal(text) ? hint : `Type a whole number from ${min} to ${max}.`}
      </p>
    </div>
  );
}
