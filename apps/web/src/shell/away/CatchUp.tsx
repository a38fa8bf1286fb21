import type { News } from '@stakeout/protocol';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { when } from '../history/enquiry.ts';
import { lastLook, rememberLook, type Look } from '../seating/memory.ts';
import { useTable } from '../table/table.ts';
import { listOf, plural } from '../ui/words.ts';

const AWAY_MS = 60_000;
const LOOK_EVERY_MS = 10_000;
const BRIEFLY = { log: 6, chat: 3 };

/** While the table is in view, notes how far this browser has read. After a gap, asks what it missed. */
function useMissed(isOnline: boolean): [{ look: Look; news: News } | undefined, () => void] {
  const { pass, snapshot, enquire } = useTable();
  const [missed, setMissed] = useState<{ look: Look; news: News }>();
  const readTo = Math.max(0, ...[snapshot.log, snapshot.chat].map((lines) => lines.at(-1)?.at ?? 0));

  async function ask(look: Look): Promise<void> {
    const news = await enquire('news', { since: look.readTo });
    if (news.ok && news.log.length + news.chat.length > 0) setMissed({ look, news });
  }
  const glance = useEffectEvent((newest = readTo) => {
    if (document.hidden || !isOnline) return;
    const before = lastLook(pass.tableId);
    rememberLook(pass.tableId, { readTo: newest, at: Date.now() });
    if (before && Date.now() - before.at > AWAY_MS) void ask(missed?.look ?? before);
  });
  useEffect(() => {
    // Asked after the render, so that a first look and a later one take the same path.
    const timer = isOnline ? setTimeout(() => glance(readTo)) : undefined;
    return () => clearTimeout(timer);
  }, [readTo, isOnline]);
  useEffect(() => {
    const listener = (): void => glance();
    const timer = setInterval(listener, LOOK_EVERY_MS);
    document.addEventListener('visibilitychange', listener);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', listener);
    };
  }, []);
  return [missed, () => setMissed(undefined)];
}

export function CatchUp({ isOnline }: { isOnline: boolean }): ReactNode {
  const [missed, dismiss] = useMissed(isOnline);
  return missed && <Summary key={missed.look.at} {...missed} onDismiss={dismiss} />;
}

function Summary({ look, news, onDismiss }: { look: Look; news: News; onDismiss: () => void }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const { log, chat, isCut } = news;
  const counts = [
    ...(log.length > 0 ? [`${plural(log.length, 'event')} in the game`] : []),
    ...(chat.length > 0 ? [`${plural(chat.length, 'line')} of chat`] : []),
  ];
  const part = (title: string, lines: News['log'], most: number): ReactNode =>
    lines.length > 0 && (
      <div className="stack g4">
        <h3 className="label">{isWhole || lines.length <= most ? title : `${title}: the latest`}</h3>
        <ol>
          {(isWhole ? lines : lines.slice(-most)).map(({ id, text }) => (
            <li key={id} className="wraps" dir="auto">
              {text}
            </li>
          ))}
        </ol>
      </div>
    );
  return (
    <section className="catch-up stack g12" aria-label="While you were away">
      <div role="status">
        <h2>While you were away</h2>
        <p className="small muted">
          Since {when.format(look.at)}: {isCut && 'more than '}
          {listOf(counts)}.{isCut && ' History has the rest.'}
        </p>
      </div>
      <div className="news stack g12" tabIndex={0}>
        {part('The game', log, BRIEFLY.log)}
        {part('The chat', chat, BRIEFLY.chat)}
      </div>
      <div className="row">
        {!isWhole && (log.length > BRIEFLY.log || chat.length > BRIEFLY.chat) && (
          <button className="btn" onClick={() => setWhole(true)}>
            Show all
          </button>
        )}
        <button className="btn primary push" onClick={onDismiss}>
          Got it
        </button>
      </div>
    </section>
  );
}
