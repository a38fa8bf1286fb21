import { careerOf, recordIn, STANDINGS } from '@stakeout/rules/department';
import { useEffect, type ReactNode } from 'react';
import { Candidates } from '../../shell/seating/LobbyPage.tsx';
import { useTable } from '../../shell/table/table.ts';
import { candidatesOf, RosterTools, useOfficerDesk } from '../lobby/Roster.tsx';
import { useCrew } from '../mission.ts';
import { useCase } from './case.ts';
import { Business } from './parts.tsx';

/** Joining and leaving between missions. It opens by itself for a player who has nobody, or has just lost somebody. */
export function Team({
  isOpen,
  onToggle,
}: {
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}): ReactNode {
  const open = useCase();
  const { briefing, file, outfitting } = open;
  const { me, send } = useTable();
  const { isMine } = useCrew();
  const desk = useOfficerDesk(briefing);
  useEffect(() => void (isOpen && scrollTo(0, 0)), [isOpen]);
  const mine = [...outfitting.team, ...outfitting.absent].filter(({ id }) => isMine(id));
  const lost = file.aftermath.team.filter((id) => isMine(id) && careerOf(file, id).gone);
  const hasNobody = me.role === 'player' && mine.length === 0;
  const isShort = lost.length > mine.filter(({ id }) => !file.aftermath.team.includes(id)).length;
  const news = lost.map((id) => {
    const { gone } = careerOf(file, id);
    return `${recordIn(open, id).name} is ${gone && STANDINGS[gone].toLowerCase()}. `;
  });

  function close(): void {
    onToggle(false);
    for (const character of lost) void send({ type: 'assign', character, seat: null });
  }

  return (
    <>
      {(isOpen || hasNobody || isShort) && (
        <Business
          label="Team"
          title={
            isShort
              ? `${news.join('')}Who takes the desk?`
              : hasNobody
                ? 'Pick an officer to join the case'
                : 'Who goes out?'
          }
          detail="Pick an officer to take them on or let them go. One who is left behind keeps their record."
          aside={
            !hasNobody && (
              <button className="btn" onClick={close}>
                {isShort ? 'Nobody, for now' : 'Done'}
              </button>
            )
          }
        >
          <RosterTools briefing={briefing} desk={desk} />
          <Candidates characters={candidatesOf(briefing, desk)} />
        </Business>
      )}
      {desk.builder}
    </>
  );
}
