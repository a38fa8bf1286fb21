import { outfittingOf, type BriefingState } from '@stakeout/engine/department';
import { billOf, inUnits, kindOf, signOut } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { LobbyPage } from '../shell/seating/LobbyPage.tsx';
import { useTable, useTableSummary } from '../shell/table/table.ts';
import { GuidedLobby } from './guide/GuidedLobby.tsx';
import { BasketPanel } from './lobby/BasketPanel.tsx';
import { HouseRulesSheet } from './lobby/HouseRulesSheet.tsx';
import { ModeSwitch } from './lobby/ModeSwitch.tsx';
import { Missions } from './lobby/Missions.tsx';
import { candidatesOf, RosterTools, useOfficerDesk } from './lobby/Roster.tsx';
import { BoardPicker, useBoardProblem } from './maps/BoardPicker.tsx';

export function Lobby({ briefing }: { briefing: BriefingState }): ReactNode {
  const { leads, snapshot } = useTable();
  const outfitting = outfittingOf(briefing, snapshot.table.control);
  const { mission, rules } = outfitting;
  const [signedOut, bill] = [signOut(outfitting), billOf(outfitting)];
  const boardProblem = useBoardProblem(briefing);
  const desk = useOfficerDesk(briefing);
  useTableSummary(mission.title, 'The Department · picking officers');
  const start = leads
    ? {
        label: 'Start the mission',
        type: 'start-mission',
        problem: signedOut.ok ? boardProblem : signedOut.reason,
      }
    : 'The host starts the mission when everyone has an officer.';
  if (briefing.guided) return <GuidedLobby briefing={briefing} desk={desk} start={start} />;
  return (
    <>
      <LobbyPage
        title={
          <>
            {kindOf(mission)}. <span className="accent">{mission.title}.</span>
          </>
        }
        blurb={inUnits(rules, mission.briefing)}
        heading={<ModeSwitch briefing={briefing} />}
        noun="officer"
        before={{
          title: leads ? 'Choose the mission' : 'The host chooses the mission',
          content: (
            <div className="stack g16">
              <Missions chosen={mission} rules={rules} />
              <BoardPicker briefing={briefing} />
            </div>
          ),
        }}
        characters={candidatesOf(briefing, desk)}
        tools={<RosterTools briefing={briefing} desk={desk} />}
        after={{ title: 'Outfit the team', content: <BasketPanel outfitting={outfitting} /> }}
        summary={
          <div className="row">
            <span className="muted">Budget left</span>
            <span className={bill.left > 0 ? 'num budget-left accent' : 'num budget-left danger'}>
              {bill.left}
            </span>
            <HouseRulesSheet rules={rules} />
          </div>
        }
        start={start}
      />
      {desk.builder}
    </>
  );
}
