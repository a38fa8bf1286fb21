import { Check, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../shell/ui/words.ts';
import { useCrew } from '../../mission.ts';
import { useCase } from '../case.ts';
import { Result } from '../parts.tsx';
import { LeaveStation } from './LeaveStation.tsx';

/** What one officer has done at the station, and whether they are finished. */
export function Duty({ officer }: { officer: string }): ReactNode {
  const { file, working } = useCase();
  const { isMine, mayRun } = useCrew();
  const { atStation, casualties } = file.aftermath;
  if (!atStation.includes(officer))
    return (
      <p className="duty unused muted">
        {casualties.some((each) => each.officer === officer)
          ? 'In hospital, with no action'
          : 'Not at the station this turn'}
      </p>
    );
  const entries = file.aftermath.entries.filter((entry) => entry.officer === officer);
  const isWorking = working.includes(officer);
  return (
    <>
      {entries.length === 0 && isWorking && (
        <p className={classes('duty row', isMine(officer) ? 'on' : 'unused')}>
          <Play size={14} className={isMine(officer) ? 'accent' : 'muted'} />
          <span>
            <b>Free action:</b> {isMine(officer) ? 'yours to take' : 'still choosing'}
          </span>
        </p>
      )}
      {(entries.length > 0 || !isWorking) && (
        <div className="duty stack">
          {entries.map((entry, index) => (
            <div key={index} className="stack g4">
              <span className="row top">
                {entry.title}
                <span className="muted push nowrap">
                  {entry.price > 0 ? `−${entry.price} Budget` : 'Free'}
                </span>
              </span>
              <Result outcome={entry} />
            </div>
          ))}
          {!isWorking && (
            <b className="row g4">
              <Check size={14} className="good" />
              Ready
            </b>
          )}
        </div>
      )}
      {!isMine(officer) && mayRun(officer) && <LeaveStation officers={[officer]} standingIn />}
    </>
  );
}
