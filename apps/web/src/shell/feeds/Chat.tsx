import type { ChatEvent } from '@stakeout/engine/table';
import type { SeenLine } from '@stakeout/protocol';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChatRoll } from './ChatRoll.tsx';
import { Scrollback } from '../ui/Scrollback.tsx';
import { useTable } from '../table/table.ts';
import { classes } from '../ui/words.ts';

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
    const said = event.type === 'message' ? event : undefined;
    const channel = game.channels?.[said?.channel ?? ''];
    const whisperTo = event.type === 'dice' && event.forGm ? 'the GM' : said?.whisperTo;
    return (
      <div
        key={id}
        className={classes(
          'chat-line',
          whisperTo && 'whisper',
          channel && 'in-character',
          said?.secret && 'gm-box',
        )}
        data-channel={said?.channel}
      >
        <div className="row small">
          <b className={classes(event.from === me.id && 'accent')}>{event.name}</b>
          {channel && (
            <span className="row g4 channel nowrap">
              <channel.Icon size={12} />
              {channel.name}
            </span>
          )}
          {whisperTo && (
            <span className="row g4 muted">
              <Lock size={12} />
              to {whisperTo}
            </span>
          )}
          <time className="muted push nowrap">{clock.format(at)}</time>
        </div>
        {event.type === 'dice' ? (
          <ChatRoll roll={event.roll} label={event.label} />
        ) : (
          <p dir="auto">{event.text}</p>
        )}
        {said?.note && <p className="small muted">{said.note}</p>}
      </div>
    );
  };
  return (
    <Scrollback feed="chat" label="Chat" lines={snapshot.chat}>
      {(lines) => (lines as SeenLine<ChatEvent>[]).map(draw)}
    </Scrollback>
  );
}
