import { outfittingOf, recordsOf, type BriefingState } from '@stakeout/engine/department';
import { billOf, signOut } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { LobbyPage } from '../../shell/seating/LobbyPage.tsx';
import { useTable, useTableSummary } from '../../shell/table/table.ts';
import { BasketPanel } from '../lobby/BasketPanel.tsx';
import { HouseRulesSheet } from '../lobby/HouseRulesSheet.tsx';
import { ModeSwitch } from '../lobby/ModeSwitch.tsx';
import { characterOf, OfficerActions, RosterTools, useOfficerDesk } from '../lobby/Roster.tsx';
import { LibraryButton } from '../maps/LibraryButton.tsx';
import { CastPanel } from './CastPanel.tsx';
import { GmSeat } from './GmSeat.tsx';
import { useSession } from './session.ts';

export function RpgLobby({ briefing }: { briefing: BriefingState }): ReactNode {
  const { snapshot } = useTable();
  const { isGm, spent } = useSession();
  const outfitting = outfittingOf(briefing, snapshot.table.control);
  const signedOut = signOut(outfitting);
  const desk = useOfficerDesk(briefing);
  useTableSummary('Pen and paper', 'The Department · picking officers');
  return (
    <>
      <LobbyPage
        title={
          <>
            Pen and paper. <span className="accent">The GM tells the story.</span>
          </>
        }
        blurb="Officers have 70 points and 6 Vitality. The GM runs everyone else, with a board or without one, and decides what Internal Affairs hears of."
        heading={<ModeSwitch briefing={briefing} />}
        noun="officer"
        before={
          isGm
            ? {
                title: 'Gather a cast, now or as you go',
                content: (
                  <div className="stack g12">
                    <CastPanel rules={briefing.rules} board={null} />
                    <div className="row wrap">
                      <LibraryButton briefing={briefing} />
                      <span className="small muted">Only you see them, until you lay one out.</span>
                    </div>
                  </div>
                ),
              }
            : { title: 'One person is the GM', content: <GmSeat /> }
        }
        characters={recordsOf(briefing).map((record) => ({
          ...characterOf(record, briefing.rules),
          actions: <OfficerActions record={record} briefing={briefing} desk={desk} />,
        }))}
        tools={<RosterTools briefing={briefing} desk={desk} />}
        after={{ title: 'Outfit the team', content: <BasketPanel outfitting={outfitting} /> }}
        summary={
          <div className="row">
            <span className="muted">Budget left</span>
            <span className="num budget-left accent">{Math.max(0, billOf(outfitting).left - spent)}</span>
            <HouseRulesSheet rules={briefing.rules} />
          </div>
        }
        start={
          isGm
            ? {
                label: 'Begin the story',
                type: 'open-story',
                problem: signedOut.ok ? undefined : signedOut.reason,
              }
            : 'The GM begins the story when everyone has an officer.'
        }
      />
      {desk.builder}
    </>
  );
}
