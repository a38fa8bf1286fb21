import { useState, type ReactNode } from 'react';
import { BotSettings } from '../seating/Bots.tsx';
import { InviteField, LinkField, People } from '../seating/People.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Keeping } from './Keeping.tsx';
import { LinesAndVeilsButton } from './Safety.tsx';
import { OwnSettings, WhoRunsWhom, type Named } from './Settings.tsx';
import { useTable } from './table.ts';

export function TableMenu({ characters }: { characters: readonly Named[] }): ReactNode {
  const { pass, leads } = useTable();
  const [tab, setTab] = useState('people');
  const tabs = [
    { id: 'people', label: 'People' },
    ...(characters.length > 0 ? [{ id: 'characters', label: 'Characters' }] : []),
    { id: 'you', label: 'You' },
    ...(leads ? [{ id: 'file', label: 'File' }] : []),
  ];
  return (
    <Tabs
      name="Table menu"
      className="table-menu"
      panelClassName="stack g16"
      tabs={tabs}
      selected={tab}
      onSelect={setTab}
    >
      {tab === 'people' && (
        <>
          <InviteField />
          <People />
          <LinesAndVeilsButton />
        </>
      )}
      {tab === 'characters' && (
        <>
          <WhoRunsWhom characters={characters} />
          <BotSettings characters={characters} />
        </>
      )}
      {tab === 'you' && (
        <>
          <OwnSettings />
          <LinkField
            label="Your personal link"
            route={['seat', pass.tableId, pass.token]}
            hint="It opens your seat on another device. Keep it to yourself."
          />
        </>
      )}
      {tab === 'file' && <Keeping />}
    </Tabs>
  );
}
