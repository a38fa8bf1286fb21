import type { SeenLine } from '@stakeout/protocol';
import type { RollEvent, Section9Event, Tone } from '@stakeout/rules/section9';
import { EyeOff } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Scrollback } from '../shell/ui/Scrollback.tsx';
import { useTable } from '../shell/table/table.ts';
import { classes } from '../shell/ui/words.ts';
import { Dice, difficultyParts, poolParts } from './Dice.tsx';

const TONES: Readonly<Record<Tone, string>> = { good: 'good', bad: 'danger', plain: '' };

export function Log(): ReactNode {
  const { log } = useTable().snapshot;
  return (
    <Scrollback feed="log" label="Log" lines={log}>
      {(lines) =>
        (lines as SeenLine<Section9Event>[]).map(({ id, event }) => <Line key={id} event={event} />)
      }
    </Scrollback>
  );
}

const Line = memo(function Line({ event }: { event: Section9Event }): ReactNode {
  return (
    <div
      className={classes(
        'line',
        event.type === 'heading' && 'heading',
        event.type === 'action' && 'opens',
        event.secret && 'secret',
      )}
    >
      {event.secret && <EyeOff size={12} className="gm" aria-label="GM only" />}
      {event.type === 'heading' && <h3 className="label divider">{event.text}</h3>}
      {event.type === 'action' && (
        <p>
          <b>{event.text}</b>
        </p>
      )}
      {event.type === 'outcome' && <p className={classes('passage', TONES[event.tone])}>{event.text}</p>}
      {event.type === 'roll' && <Roll event={event} />}
    </div>
  );
});

function Roll({
  event: { label, working, result, difficulty, verdict, tone },
}: {
  event: RollEvent;
}): ReactNode {
  const spell = (parts: readonly (readonly [string, string])[]): string =>
    parts.map((part) => part.join(' ')).join(', ');
  return (
    <details className="test">
      <summary className="row wrap">
        <span className="muted">{label}</span>
        {working && <Dice dice={working.dice} />}
        <span className="push">
          {result}
          {difficulty && ` against ${difficulty.total}`}
          {result !== undefined && verdict && ': '}
          <b className={TONES[tone]}>{verdict}</b>
        </span>
      </summary>
      <p className="muted">
        {working ? `${spell(poolParts(working.pool))}.` : 'The dice are not shown.'}
        {difficulty && ` ${spell(difficultyParts(difficulty.parts))}.`}
      </p>
    </details>
  );
}
