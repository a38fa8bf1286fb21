import type { ChatEvent } from '@stakeout/engine/table';
import { useState, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs, type Key } from 'react-aria-components';
import { ChatLines } from './Chat.tsx';
import { Composer, type Route } from './Composer.tsx';
import { Handouts, useHandsOut } from './Handouts.tsx';
import { useTable } from '../table/table.ts';

/** The log, the chat, handouts and the rules, with the message box under them all. A lobby has no log. */
export function Feeds({ log, inCharacter }: { log?: ReactNode; inCharacter?: readonly Route[] }): ReactNode {
  const { game, snapshot, me, openReplay } = useTable();
  const [tab, setTab] = useState<Key>(log ? 'log' : 'chat');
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

  return (
    <>
      <Tabs className="feeds" selectedKey={tab} onSelectionChange={setTab}>
        <TabList className="tabs" aria-label="Feeds">
          {log && <Tab id="log">Log</Tab>}
          <Tab id="chat">Chat{latest && <span className="unread">{unread.length}</span>}</Tab>
          {hasHandouts && (
            <Tab id="handouts">Handouts{unopened > 0 && <span className="unread">{unopened}</span>}</Tab>
          )}
          <Tab id="rules">Rules</Tab>
        </TabList>
        <TabPanel id="log">{log}</TabPanel>
        <TabPanel id="chat">
          <ChatLines />
        </TabPanel>
        <TabPanel id="handouts">
          <Handouts />
        </TabPanel>
        <TabPanel id="rules">
          <div className="scrollback padded" tabIndex={0}>
            <game.Rules />
          </div>
        </TabPanel>
      </Tabs>
      {latest && (
        <button className="peek small clip" onClick={() => setTab('chat')}>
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
