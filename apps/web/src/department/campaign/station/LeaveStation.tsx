import { careerOf } from '@stakeout/rules/department';
import { useState, type ReactNode } from 'react';
import { once } from '../../../shell/ui/hotkeys.ts';
import { Warning } from '../../../shell/ui/Notice.tsx';
import { classes, listOf } from '../../../shell/ui/words.ts';
import { useCrew } from '../../mission.ts';
import { hasFreeAction, namesOf, useCase } from '../case.ts';

interface LeaveProps {
  readonly officers: readonly string[];
  readonly standingIn?: boolean;
}

/** Done and not done, with a second thought for whatever would go to waste. */
export function LeaveStation({ officers, standingIn }: LeaveProps): ReactNode {
  const open = useCase();
  const { file, working } = open;
  const { command } = useCrew();
  const [isAsking, setAsking] = useState(false);
  const { atStation, prisoners } = file.aftermath;
  const isDone = officers.every((id) => !working.includes(id));
  const idle = officers.filter((id) => hasFreeAction(file, id));
  const hurt = officers.filter((id) => careerOf(file, id).wounds > 0);
  const untried = prisoners.filter(({ tried }) => !tried).map(({ name }) => name);
  const waste = [
    idle.length > 0 && `A free action is left for ${namesOf(open, idle)}.`,
    hurt.length > 0 && `${namesOf(open, hurt)} would start the next mission still hurt.`,
    untried.length > 0 && `Nobody has tried ${listOf(untried)}, and the chance ends with this step.`,
  ].filter(Boolean);

  function say(done: boolean): void {
    setAsking(false);
    command({ type: 'station-done', officers: [...officers], done });
  }

  const isWarning = isAsking && !isDone && waste.length > 0;
  const label = standingIn
    ? `${isDone ? 'Bring back' : 'Finish for'} ${namesOf(open, officers)}`
    : isDone
      ? 'Not ready after all'
      : 'Ready for Internal Affairs';
  return (
    <div className="stack">
      <button
        className={classes(
          'btn',
          standingIn && 'compact',
          !standingIn && !isDone && waste.length === 0 && 'primary',
        )}
        onClick={once(() => (isDone ? say(false) : waste.length > 0 ? setAsking(!isWarning) : say(true)))}
      >
        {isWarning ? 'Keep working' : label}
        {!standingIn && (
          <span className="tally">
            {atStation.length - working.length} of {atStation.length}
          </span>
        )}
      </button>
      {isWarning && (
        <>
          <Warning>{waste.join(' ')}</Warning>
          <button className="btn" onClick={() => say(true)}>
            Leave anyway
          </button>
        </>
      )}
    </div>
  );
}
