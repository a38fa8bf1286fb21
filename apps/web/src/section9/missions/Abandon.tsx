import type { ReactNode } from 'react';
import { useMission } from './mission.ts';

/** It is folded away, so that no single click can lose a mission. */
export function Abandon(): ReactNode {
  const { mission, isGm, act } = useMission();
  if (!isGm || mission.reward) return null;
  return (
    <details>
      <summary className="small muted">Abandon this mission</summary>
      <div className="row wrap inset">
        <p className="grow small muted">
          Gear goes back and wounds heal. Nothing is earned or filed, and the clues and the board are lost.
        </p>
        <button className="btn compact" onClick={() => void act({ type: 'abandon-mission' })}>
          Abandon it for good
        </button>
      </div>
    </details>
  );
}
