import { LONGEST_MESSAGE, type ChatEvent } from '@stakeout/engine/table';
import type { SeenLine } from '@stakeout/protocol';
import { Lock } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useHotkeys } from './hotkeys.ts';
import { Scrollback } from './Scrollback.tsx';
import { seatsInOrder, useTable } from './table.ts';
import { classes } from './words.ts';

const clock = new Intl.DateTimeFormat(undefined, { hour: '2-digit', minute: '2-digit' });

export function ChatLines(): ReactNode {
  const { snapshot, me } = useTable();
  const draw = ({ id, at, event }: SeenLine<ChatEvent>): ReactNode =>
    event.type === 'notice' ? (
      <p key={id} className="chat-line small muted">
        {event.text}
      </p>
    ) : (
      <div key={id} className={classes('chat-line', event.whisperTo && 'whisper')}>
        <div className="row small">
          <b className={classes(event.from === me.id && 'accent')}>{event.name}</b>
          {event.whisperTo && (
            <span className="row g4 muted">
              <Lock size={12} />
              to {event.whisperTo}
            </span>
          )}
          <time className="muted push">{clock.format(at)}</time>
        </div>
        <p dir="auto">{event.text}</p>
      </div>
    );
  return (
    <Scrollback feed="chat" label="Chat" lines={snapshot.chat}>
      {(lines) => (lines as SeenLine<ChatEvent>[]).map(draw)}
    </Scrollback>
  );
}

export function Composer({ onSent }: { onSent?: () => void }): ReactNode {
  const { snapshot, me, send } = useTable();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [whisperTo, setWhisperTo] = useState('');
  useHotkeys({ c: () => input.current?.focus() });
  const listeners = seatsInOrder(snapshot).filter(
    ({ id, role }) => id !== me.id && (me.role === 'gm' || role === 'gm'),
  );
  const listener = listeners.find(({ id }) => id === whisperTo);
  const over = text.trim().length - LONGEST_MESSAGE;

  async function submit(): Promise<void> {
    if (text.trim() === '' || over > 0) return;
    setText('');
    onSent?.();
    // A whisper to someone who has left is refused, never sent to the table instead.
    const sent = await send({ type: 'chat', text, ...(whisperTo && { whisperTo }) });
    if (!sent) setText((typed) => typed || text);
  }

  function onKeyDown({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
    // oxlint-disable-next-line typescript/no-deprecated -- Safari ends a composition before the Enter that confirms it
    if (nativeEvent.isComposing || nativeEvent.keyCode === 229) return;
    if (key === 'Enter') void submit();
    if (key === 'Escape') currentTarget.blur();
  }

  return (
    <div className="composer row">
      {(listeners.length > 0 || whisperTo) && (
        <select
          className="field compact"
          aria-label="Send to"
          value={whisperTo}
          onChange={({ target }) => setWhisperTo(target.value)}
        >
          {whisperTo && !listener && <option value={whisperTo}>Nobody</option>}
          <option value="">Table</option>
          {listeners.map(({ id, name, role }) => (
            <option key={id} value={id}>
              {role === 'gm' ? 'GM' : name}
            </option>
          ))}
        </select>
      )}
      <label className="field row grow">
        <input
          ref={input}
          className="grow"
          aria-label="Message"
          enterKeyHint="send"
          placeholder={listener ? `Whisper to ${listener.name}` : 'Message the table'}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={onKeyDown}
        />
        {over > -60 ? (
          <span className={classes('small', over > 0 ? 'danger' : 'muted')}>
            {over > 0 ? `${over} over` : `${-over} left`}
          </span>
        ) : (
          <kbd>C</kbd>
        )}
      </label>
    </div>
  );
}
