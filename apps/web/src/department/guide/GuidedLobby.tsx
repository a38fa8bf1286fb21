import { recordsOf, type BriefingState } from '@stakeout/engine/department';
import { missionOf } from '@stakeout/rules/department';
import type { ComponentProps, ReactNode } from 'react';
import { LobbyPage } from '../../shell/seating/LobbyPage.tsx';
import { ModeSwitch } from '../lobby/ModeSwitch.tsx';
import { characterOf } from '../lobby/Roster.tsx';

interface GuidedLobbyProps {
  readonly briefing: BriefingState;
  readonly start: ComponentProps<typeof LobbyPage>['start'];
}

/** A newcomer has one choice to make. The officers go out with their suggested kit. */
export function GuidedLobby({ briefing, start }: GuidedLobbyProps): ReactNode {
  return (
    <LobbyPage
      title={
        <>
          Your first mission. <span className="accent">{missionOf(briefing).title}.</span>
        </>
      }
      blurb="It is the 2060s, and you are the police who hunt artificial people gone rogue. The rules and the dice are real, and a guide explains each thing as it comes up. Alone, take two officers: Amadi to talk and Reyes to give chase. With friends, take one each."
      heading={<ModeSwitch briefing={briefing} />}
      noun="officer"
      characters={recordsOf(briefing).map((record) => characterOf(record, briefing.rules))}
      start={start}
    />
  );
}
