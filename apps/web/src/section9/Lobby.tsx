import { OPENING_TITLES, type Opening } from '@stakeout/engine/section9/public';
import type { ReactNode } from 'react';
import { LobbyPage } from '../shell/seating/LobbyPage.tsx';
import { seatsInOrder, useTable, useTableSummary } from '../shell/table/table.ts';
import { NewAgentButtons, TableSettingsButton, useCandidates } from './agents/index.ts';
import { PrepButton } from './prep/index.ts';

export function Lobby({ map }: { map: Opening }): ReactNode {
  const { snapshot, me } = useTable();
  useTableSummary(OPENING_TITLES[map], 'Section 9 · picking agents');
  const candidates = useCandidates();
  const waiting = seatsInOrder(snapshot).some(({ role }) => role === 'gm')
    ? 'The GM begins when everyone has an agent.'
    : 'This game needs a GM. The host can give that seat to anyone at the table.';
  return (
    <LobbyPage
      title={
        <>
          Section 9. <span className="accent">{OPENING_TITLES[map]}.</span>
        </>
      }
      blurb="Your agents share one net, which is as useful as it is dangerous: anyone who gets into your head decides what you see."
      noun="agent"
      characters={candidates}
      tools={
        <div className="row wrap top inset">
          <NewAgentButtons />
          <TableSettingsButton className="btn" />
          <PrepButton className="btn" />
        </div>
      }
      start={me.role === 'gm' ? { label: 'Begin', type: 'begin' } : waiting}
    />
  );
}
