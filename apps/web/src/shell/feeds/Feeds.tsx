import type { ChatEvent } from '@stakeout/engine/table';
import { useState, type ReactNode } from 'react';
import { ChatLines } from './Chat.tsx';
import { Composer, type Route } from './Composer.tsx';
import { Handouts, useHandsOut } from './Handouts.tsx';
import { useTable } from '../table/table.ts';
import { Tabs } from '../ui/Tabs.tsx';

/** The log, the chat, handouts and the rules, with the message box under them all. A lobby has no log. */
export function Feeds({ log, inCharacter }: { log?: ReactNode; inCharacter?: readonly Route[] }): ReactNode {
  const { game, snapshot, me, openReplay } = useTable();
  const [tab, setTab] = useState(log ? 'log' : 'chat');
  const newest = snapshot.chat.at(-1)?.id;
  const [lastRead, setLastRead] = useState(newest);
  if (tab === 'chat' && lastRead !== newest) setLastRead(newest);
  const unread = snapshot.chat
    .slice(snapshot.chat.findIndex(({ id }) => id === lastRead) + 1)
    .map(({ event }) => event as ChatEvent)
    .filter((event) => event.type === 'notice' || event.from !== me.id);
  const latest = unread.at(-1);
  const handsOut = useHandsOut() && openReplay !== undefined;
  const hasHandouts = handsOut || snapshot.handouts.length > 0 || tab === 'handouts';
  const unopened = snapshot.handouts.filter(({ isUnread }) => isUnread).length;
  const tabs = [
    ...(log ? [{ id: 'log', label: 'Log' }] : []),
    { id: 'chat', label: <>Chat{latest && <span className="unread">{unread.length}</span>}</> },
    ...(hasHandouts
      ? [{ id: 'handouts', label: <>Handouts{unopened > 0 && <span className="unread">{unopened}</span>}</> }]
      : []),
    { id: 'rules', label: 'Rules' },
  ];

  return (
    <>
      <Tabs name="Feeds" className="feeds" tabs={tabs} selected={tab} onSelect={setTab}>
        {tab === 'log' && log}
        {tab === 'chat' && <ChatLines />}
        {tab === 'handouts' && <Handouts />}
        {tab === 'rules' && (
          <div className="scrollback padded" role="group" aria-label="How to play" tabIndex={0}>
            <game.Rules />
          </div>
        )}
      </Tabs>
      {/* Out of sight, it still reads its new lines out. */}
      {tab !== 'log' && <div hidden>{log}</div>}
      {latest && (
        <button className="peek small clip" title={latest.text} onClick={() => setTab('chat')}>
          {latest.type === 'message' && (
            <b>
              {latest.name}
              {latest.whisperTo && ' whispers'}:{' '}
            </b>
          )}
          {latest.type === 'dice' && (
            <b>
              {latest.name}
              {latest.forGm && ', for the GM,'}{' '}
            </b>
          )}
          {latest.text}
        </button>
      )}
      <Composer inCharacter={inCharacter} onSent={() => setTab('chat')} />
    </>
  );
}
