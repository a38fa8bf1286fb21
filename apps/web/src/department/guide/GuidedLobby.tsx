import type { BriefingState } from '@stakeout/engine/department';
import { missionOf } from '@stakeout/rules/department';
import { Users } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { LobbyPage } from '../../shell/seating/LobbyPage.tsx';
import { useTable } from '../../shell/table/table.ts';
import { ModeSwitch } from '../lobby/ModeSwitch.tsx';
import { candidatesOf, type OfficerDesk } from '../lobby/Roster.tsx';

/** One to talk, one to give chase and one to shoot, all with blasters that can stun. */
const FIRST_TEAM = ['amadi', 'reyes', 'calloway'];

interface GuidedLobbyProps {
  readonly briefing: BriefingState;
  readonly desk: OfficerDesk;
  readonly start: ComponentProps<typeof LobbyPage>['start'];
}

/** A newcomer has one choice to make. The officers go out with their suggested kit. */
export function GuidedLobby({ briefing, desk, start }: GuidedLobbyProps): ReactNode {
  const { snapshot, me, send } = useTable();
  const { seats, table } = snapshot;
  const isAlone =
    me.role === 'player' && Object.values(seats).filter(({ role }) => role === 'player').length === 1;

  async function takeTeam(): Promise<void> {
    for (const character of FIRST_TEAM) await send({ type: 'assign', character, seat: me.id });
  }

  return (
    <>
      <LobbyPage
        title={
          <>
            Your first mission. <span className="accent">{missionOf(briefing).title}.</span>
          </>
        }
        blurb="It is the 2060s, and you are the police who hunt artificial people gone rogue. The rules and the dice are real, and a guide explains each thing as it comes up. Bring about three officers between you."
        heading={<ModeSwitch briefing={briefing} />}
        noun="officer"
        characters={candidatesOf(briefing, desk)}
        tools={
          isAlone &&
          Object.keys(table.control).length === 0 && (
            <button className="btn primary roster-tools" onClick={() => void takeTeam()}>
              <Users size={16} aria-hidden />
              Give me a team, to play alone
            </button>
          )
        }
        start={start}
      />
      {desk.builder}
    </>
  );
}
