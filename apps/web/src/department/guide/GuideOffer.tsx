import type { BriefingState } from '@stakeout/engine/department';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBriefingCommands } from '../lobby/commands.ts';
import { useProgress } from './progress.ts';

/** The host can make it the table's mission. Anyone else can have the coach along on whatever is played. */
export function GuideOffer({ briefing: { guided } }: { briefing: BriefingState }): ReactNode {
  const { leads, send } = useBriefingCommands();
  const [{ isWanted }, update] = useProgress();
  if (guided)
    return (
      leads && (
        <button className="btn chip" onClick={() => void send({ type: 'choose-mode', mode: 'mission' })}>
          Play without the guide
        </button>
      )
    );

  function accept(): void {
    update({ isWanted: !leads && !isWanted, isHidden: false, read: [] });
    if (leads) void send({ type: 'choose-guide' });
  }

  return (
    <button className="btn chip guide-offer" aria-pressed={leads ? undefined : isWanted} onClick={accept}>
      <GraduationCap size={16} aria-hidden />
      {leads ? 'New here? Play the guided first mission' : 'New here? Coach me as we play'}
    </button>
  );
}
