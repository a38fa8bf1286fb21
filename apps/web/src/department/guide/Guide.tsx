import { GraduationCap } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { onDemand } from '../../shell/on-demand.tsx';
import { useTable } from '../../shell/table/table.ts';
import type { Moment } from './moment.ts';
import { useProgress } from './progress.ts';

const Coach = onDemand('Coach', () => import('./Coach.tsx'));

/** The coach, for whoever is being guided. Its lessons are fetched only then. */
export function Guide(moment: Moment): ReactNode {
  const { openReplay } = useTable();
  const [{ isWanted, isHidden, read }, update] = useProgress();
  const place = useRef<HTMLDivElement>(null);
  const { guided, mode } = moment.view.briefing;
  if (!(guided || isWanted) || !openReplay || mode === 'rpg' || mode === 'competitive') return null;

  function setHidden(hidden: boolean): void {
    flushSync(() => update({ isHidden: hidden }));
    place.current?.querySelector<HTMLElement>('button:enabled')?.focus();
  }

  return (
    <div ref={place} className="guide">
      {isHidden ? (
        <button className="row small guide-tab" onClick={() => setHidden(false)}>
          <GraduationCap size={16} aria-hidden />
          Show the guide
        </button>
      ) : (
        <Coach
          moment={moment}
          read={read}
          onRead={(lesson) => update({ read: [...read, lesson] })}
          onHide={() => setHidden(true)}
        />
      )}
    </div>
  );
}
