import type { ChatEvent } from '@stakeout/engine/table';
import type { SeenLine } from '@stakeout/protocol';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Scrollback } from './Scrollback.tsx';
import { useTable } from './table.ts';
import { classes } from './words.ts';

const clock = new Intl.DateTimeFormat(undefined, { hour: '2-digit', minute: '2-digit' });

export function ChatLines(): ReactNode {
  const { game, snapshot, me } = useTable();
  const draw = ({ id, at, event }: SeenLine<ChatEvent>): ReactNode => {
    if (event.type === 'notice')
      return (
        <p key={id} className="chat-line small muted">
          {event.text}
        </p>
      );
    const channel = game.channels?.[event.channel ?? ''];
    return (
      <div
        key={id}
        className={classes(
          'chat-line',
          event.whisperTo && 'whisper',
          channel && 'in-character',
          event.secret && 'gm-box',
        )}
        data-channel={event.channel}
      >
        <div className="row small">
          <b className={classes(event.from === me.id && 'accent')}>{event.name}</b>
          {channel && (
            <span className="row g4 channel nowrap">
              <channel.Icon size={12} />
              {channel.name}
            </span>
          )}
          {event.whisperTo && (
            <span className="row g4 muted">
              <Lock size={12} />
              to {event.whisperTo}
            </span>
          )}
          <time className="muted push nowrap">{clock.format(at)}</time>
        </div>
        <p dir="auto">{event.text}</p>
        {event.note && <p className="small muted">{event.note}</p>}
      </div>
    );
  };
  return (
    <Scrollback feed="chat" label="Chat" lines={snapshot.chat}>
      {(lines) => (lines as SeenLine<ChatEvent>[]).map(draw)}
    </Scrollback>
  );
}
