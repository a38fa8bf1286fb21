import { dayAndTime, timeAt, timeOfDay } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { OpenSheet } from '../../shell/ui/Sheet.tsx';
import { Opener } from '../agents/parts.tsx';
import { useScene } from '../scene.ts';

const SPANS = [
  [10, '10 minutes'],
  [60, '1 hour'],
  [4 * 60, '4 hours'],
  [24 * 60, '1 day'],
  [7 * 24 * 60, '1 week'],
] as const;

export function Clock(): ReactNode {
  const { missions, world, isGm } = useScene();
  const face = (
    <>
      <span className="muted">Day {timeAt(missions.clock).day}</span>{' '}
      {timeOfDay(missions.clock, world.round > 0)}
    </>
  );
  return isGm ? (
    <Opener
      label={
        <>
          <span className="sr-only">Game clock: </span>
          {face}
        </>
      }
      className="game-clock settable"
    >
      {(close) => (
        <OpenSheet title="Game clock" onClose={close}>
          <ClockForm />
        </OpenSheet>
      )}
    </Opener>
  ) : (
    <span className="game-clock" title="Game clock">
      {face}
    </span>
  );
}

function ClockForm(): ReactNode {
  const { missions, world, act } = useScene();
  const { clock } = missions;

  function set(form: HTMLFormElement): void {
    const valueOf = (name: string): string => (form.elements.namedItem(name) as HTMLInputElement).value;
    const [hour = 0, minute = 0] = valueOf('time').split(':').map(Number);
    void act({ type: 'set-clock', day: Number(valueOf('day')), hour, minute });
  }

  return (
    <>
      <p className="title accent" role="status">
        {dayAndTime(clock)}
      </p>
      <div className="row wrap g4" role="group" aria-label="Let time pass">
        {SPANS.map(([minutes, label]) => (
          <button
            key={minutes}
            className="btn compact"
            disabled={world.round > 0}
            onClick={() => void act({ type: 'pass-time', minutes })}
          >
            + {label}
          </button>
        ))}
      </div>
      <form
        key={clock}
        className="clock-form"
        onSubmit={(event) => {
          event.preventDefault();
          set(event.currentTarget);
        }}
      >
        <label className="labelled">
          Day
          <input
            className="field"
            name="day"
            type="number"
            required
            min={1}
            max={9999}
            defaultValue={timeAt(clock).day}
          />
        </label>
        <label className="labelled">
          Time
          <input className="field" name="time" type="time" required defaultValue={timeOfDay(clock)} />
        </label>
        <button className="btn">Set</button>
      </form>
      <p className="small muted">
        Passing time runs down camouflage and sedatives; setting the clock does not. A round takes three
        seconds.
      </p>
    </>
  );
}
