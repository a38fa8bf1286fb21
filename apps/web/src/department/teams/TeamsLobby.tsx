import { entriesOf, recordsOf, type DepartmentView } from '@stakeout/engine/department';
import { lineUpsOf, signOutTeams, TEAMS } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { LobbyPage } from '../../shell/seating/LobbyPage.tsx';
import { useTable, useTableSummary } from '../../shell/table/table.ts';
import { HouseRulesSheet } from '../lobby/HouseRulesSheet.tsx';
import { ModeSwitch } from '../lobby/ModeSwitch.tsx';
import { characterOf, OfficerActions, RosterTools, useOfficerDesk } from '../lobby/Roster.tsx';
import { BoardPicker, useBoardProblem } from '../maps/BoardPicker.tsx';
import { LineUps, PointsBar } from './LineUps.tsx';
import { TeamMark } from './team.tsx';
import { TermsPanel } from './TermsPanel.tsx';

export function TeamsLobby({ view: { briefing } }: { view: DepartmentView }): ReactNode {
  const { leads, snapshot } = useTable();
  const { rules, terms } = briefing;
  const entries = entriesOf(briefing, snapshot.table.control);
  const [lineUps, signedOut] = [lineUpsOf(entries), signOutTeams(entries)];
  const boardProblem = useBoardProblem(briefing);
  const desk = useOfficerDesk(briefing);
  useTableSummary('Rival teams', 'The Department · picking teams');
  return (
    <>
      <LobbyPage
        title={
          <>
            Rival teams. <span className="accent">One street.</span>
          </>
        }
        blurb={entries.outfitting.mission.briefing}
        heading={<ModeSwitch briefing={briefing} />}
        noun="officer"
        before={{
          title: leads ? 'Agree the points' : 'The host sets the points',
          content: (
            <div className="stack g16">
              <TermsPanel terms={terms} />
              <BoardPicker briefing={briefing} />
            </div>
          ),
        }}
        characters={recordsOf(briefing).map((record) => {
          const character = characterOf(record, rules);
          return {
            ...character,
            role: `${entries.costOf(record)} points · ${character.role}`,
            actions: <OfficerActions record={record} briefing={briefing} desk={desk} />,
          };
        })}
        tools={<RosterTools briefing={briefing} desk={desk} />}
        after={{
          title: 'Take sides, and buy gear',
          content: <LineUps entries={entries} lineUps={lineUps} />,
        }}
        summary={
          <div className="stack" role="group" aria-label="Balance">
            {lineUps
              .filter(({ entrants }) => entrants.length > 0)
              .map((lineUp) => (
                <div key={lineUp.team} className="stack g4">
                  <div className="row">
                    <TeamMark team={lineUp.team} />
                    <b>{TEAMS[lineUp.team]}</b>
                    <span className={lineUp.points > terms.points ? 'push danger' : 'push muted'}>
                      {lineUp.points} of {terms.points}
                    </span>
                  </div>
                  <PointsBar lineUp={lineUp} total={terms.points} />
                </div>
              ))}
            <div className="row">
              <HouseRulesSheet rules={rules} />
            </div>
          </div>
        }
        start={
          leads
            ? {
                label: 'Start the match',
                type: 'start-mission',
                problem: signedOut.ok ? boardProblem : signedOut.reason,
              }
            : 'The host starts the match when the teams are ready.'
        }
      />
      {desk.builder}
    </>
  );
}
