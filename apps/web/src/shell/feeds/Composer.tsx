import { LONGEST_MESSAGE, readSlash } from '@stakeout/engine/table';
import { SendHorizontal } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useHotkeys } from '../ui/hotkeys.ts';
import { seatsInOrder, useTable, type Command } from '../table/table.ts';
import { classes } from '../ui/words.ts';

/** One way to send a message. */
export interface Route {
  readonly id: string;
  readonly label: string;
  readonly placeholder: string;
  readonly command: (text: string) => Command;
  /** Who will hear. */
  readonly hint?: string;
  /** Why nothing can be sent this way. */
  readonly blocked?: string;
  /** It cannot be sent yet, but can be queued. */
  readonly waiting?: boolean;
  readonly meter?: (text: string) => { readonly label: string; readonly over: boolean } | undefined;
}

function useTableRoutes(): Route[] {
  const { snapshot, me } = useTable();
  const whispers = seatsInOrder(snapshot).filter(
    ({ id, role }) => id !== me.id && (me.role === 'gm' || role === 'gm'),
  );
  return [
    {
      id: 'table',
      label: 'Table',
      placeholder: 'Message, or /r 2d6',
      command: (text) => ({ type: 'chat', text }),
    },
    ...whispers.map(({ id, name, role }): Route => ({
      id,
      label: role === 'gm' ? 'GM' : name,
      placeholder: `Whisper to ${name}`,
      command: (text) => ({ type: 'chat', text, whisperTo: id }),
    })),
  ];
}

/** A slash command goes its own way, whichever route is chosen. */
function useSlashRoute(text: string): Partial<Route> | undefined {
  const { snapshot, me } = useTable();
  const slash = readSlash(text, seatsInOrder(snapshot), me);
  if (!slash) return undefined;
  return slash.ok ? { command: () => slash.command, hint: slash.hint } : { blocked: slash.reason };
}

function lengthMeter(text: string): ReturnType<NonNullable<Route['meter']>> {
  const over = text.length - LONGEST_MESSAGE;
  return over > -60 ? { label: over > 0 ? `${over} over` : `${-over} left`, over: over > 0 } : undefined;
}

/** Says who will hear before sending, counts as you type, and never cuts or loses a draft. */
export function Composer({
  inCharacter = [],
  onSent,
}: {
  inCharacter?: readonly Route[];
  onSent?: () => void;
}): ReactNode {
  const { send } = useTable();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<string>();
  const [queued, setQueued] = useState(false);
  useHotkeys({ c: () => input.current?.focus() });
  const outOfCharacter = useTableRoutes();
  const routes = [...inCharacter, ...outOfCharacter];
  // Words typed for a route that has gone are held, rather than sent some other way.
  const isPinned = chosen !== undefined && text !== '';
  const route = routes.find(({ id }) => id === chosen) ?? (isPinned ? undefined : routes[0]);
  const way = useSlashRoute(text) ?? route;
  const meter = lengthMeter(text.trim()) ?? way?.meter?.(text.trim());
  const blocked = way ? way.blocked : 'That way of speaking has gone. Pick another.';

  async function submit(): Promise<void> {
    if (!way?.command || blocked || meter?.over || text.trim() === '') return;
    setQueued(way.waiting ?? false);
    if (way.waiting) return;
    setText('');
    onSent?.();
    if (!(await send(way.command(text)))) setText((typed) => typed || text);
  }

  const sendQueued = useEffectEvent(() => void submit());
  const isDue = queued && !way?.waiting;
  useEffect(() => {
    const timer = isDue ? setTimeout(() => sendQueued()) : undefined;
    return () => clearTimeout(timer);
  }, [isDue]);

  function onKeyDown({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
    // Safari ends a composition before the Enter that confirms it, and marks that key 229.
    if (nativeEvent.isComposing || nativeEvent.keyCode === 229) return;
    if (key === 'Enter') void submit();
    if (key === 'Escape') currentTarget.blur();
  }

  const options = (some: readonly Route[]): ReactNode =>
    some.map(({ id, label }) => (
      <option key={id} value={id}>
        {label}
      </option>
    ));
  const status =
    blocked ??
    (queued ? 'Queued for your turn.' : way?.waiting ? 'Enter queues it for your turn.' : way?.hint);
  return (
    <div className="composer stack g4">
      {(status ?? meter) && (
        <div className="row small" role="status">
          <span className={classes('grow', blocked ? 'danger' : 'muted')}>{status}</span>
          {meter && <b className={classes('nowrap', meter.over && 'danger')}>{meter.label}</b>}
        </div>
      )}
      <div className="row">
        {(routes.length > 1 || !route) && (
          <select
            className="field compact"
            aria-label="Send to"
            value={route?.id ?? ''}
            onChange={({ target }) => {
              setChosen(target.value);
              setQueued(false);
            }}
          >
            {!route && <option value="">Nobody</option>}
            {inCharacter.length > 0 ? (
              <>
                <optgroup label="In character">{options(inCharacter)}</optgroup>
                <optgroup label="Out of character">{options(outOfCharacter)}</optgroup>
              </>
            ) : (
              options(routes)
            )}
          </select>
        )}
        <label className="field row grow">
          <input
            ref={input}
            className="grow"
            aria-label="Message"
            enterKeyHint="send"
            placeholder={route?.placeholder}
            value={text}
            onKeyDown={onKeyDown}
            onChange={({ target }) => {
              setText(target.value);
              setChosen(route?.id ?? chosen);
              setQueued(false);
            }}
          />
          <kbd>C</kbd>
        </label>
        {text !== '' && (
          <button className="icon-btn send accent" aria-label="Send" onClick={() => void submit()}>
            <SendHorizontal size={18} />
          </button>
        )}
      </div>
    </div>
  );
}
