import type { SeenLine } from '@stakeout/protocol';
import type { RollEvent, Section9Event, Tone } from '@stakeout/rules/section9';
import { ChevronDown, EyeOff } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { Scrollback } from '../shell/ui/Scrollback.tsx';
import { useTable } from '../shell/table/table.ts';
import { classes } from '../shell/ui/words.ts';
import { Dice } from './Dice.tsx';
import { Working } from './Working.tsx';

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
      {event.secret && <EyeOff size={12} className="gm" role="img" aria-label="GM only" />}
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

function Roll({ event }: { event: RollEvent }): ReactNode {
  const { label, working, result, difficulty, verdict, tone } = event;
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="test" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="row wrap">
        <span className="muted">{label}</span>
        {working && <Dice dice={working.dice} />}
        <span className="push">
          {/* Read aloud, the result would run on from the last die's face. */}
          {working && <span className="sr-only">Result </span>}
          {result}
          {difficulty && ` against ${difficulty.total}`}
          {result !== undefined && verdict && ': '}
          <b className={TONES[tone]}>{verdict}</b>
        </span>
        <ChevronDown size={12} className="muted fold" />
      </summary>
      {isOpen && <Working event={event} />}
    </details>
  );
}
