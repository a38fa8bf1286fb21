import { must } from '@stakeout/rules/core';
import {
  knownSuspects,
  missionOf,
  suspects,
  type Board,
  type ModelId,
  type Suspect,
} from '@stakeout/rules/department';
import { EyeOff, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import { Named } from '../Explained.tsx';
import { alike, nameOfGroup, notesOn, statusOf } from '../looks.ts';
import { useCrew } from '../mission.ts';
import { Gauges } from './Gauges.tsx';

function inGroups(cast: readonly Suspect[]): Suspect[][] {
  return alike(cast, (suspect) => [notesOn(suspect), suspect.hidden]);
}

function SuspectLine({ group }: { group: readonly Suspect[] }): ReactNode {
  const suspect = must(group[0]);
  const status = statusOf(suspect);
  const notes = notesOn(suspect).filter((note) => note !== status?.text && note !== 'lead');
  return (
    <>
      <span className="grow">
        <b>{nameOfGroup(group)}</b>{' '}
        {notesOn(suspect).includes('lead') && (
          <Star size={12} className="accent" role="img" aria-label="Lead" />
        )}{' '}
        {suspect.hidden && <EyeOff size={12} className="muted" role="img" aria-label="Hiding" />}{' '}
        <span className="muted">{notes.join(', ')}</span>
      </span>
      {status && (
        <span className={classes('row g4 nowrap', status.tone)}>
          <status.Icon size={12} />
          <Named>{status.text}</Named>
        </span>
      )}
    </>
  );
}

export function KnownSuspects({ board }: { board: Board }): ReactNode {
  const cast = knownSuspects(board);
  if (cast.length === 0) return null;
  return (
    <section className="stack g4" aria-label="Suspects">
      <h2 className="label">Suspects</h2>
      {inGroups(cast).map((group) => (
        <div key={group[0]?.id} className="row small suspect">
          <SuspectLine group={group} />
        </div>
      ))}
    </section>
  );
}

export function Secrets({
  board,
  holdsSecrets,
  onSelect,
}: {
  board: Board;
  /** Absent where there is no debrief. */
  holdsSecrets: boolean | undefined;
  onSelect: (id: ModelId) => void;
}): ReactNode {
  const { command } = useCrew();
  const cast = suspects(board).map((suspect): Suspect => ({
    ...suspect,
    wanted: false,
    humanity: board.secrets.humanity[suspect.id] ?? 'unknown',
  }));
  const plot = missionOf(board).secrets?.(board) ?? [];
  const mayHold = !board.ending && holdsSecrets !== undefined;
  if (cast.length === 0 && plot.length === 0 && !mayHold) return null;
  const line = (suspect: Suspect): ReactNode => (
    <button key={suspect.id} className="row small suspect" onClick={() => onSelect(suspect.id)}>
      <SuspectLine group={[suspect]} />
    </button>
  );
  return (
    <section>
      <div className="gm-box stack g4" aria-label="Secrets" role="group">
        <h2 className="label gm row g4">
          <EyeOff size={13} />
          Only you see this
        </h2>
        <Gauges gauges={plot} />
        {inGroups(cast).map((group) =>
          group.length === 1 ? (
            group.map(line)
          ) : (
            <details key={group[0]?.id} className="suspects">
              <summary className="row small suspect">
                <SuspectLine group={group} />
              </summary>
              <div className="row wrap g4">
                {group.map(({ id, name }) => (
                  <button key={id} className="btn chip" onClick={() => onSelect(id)}>
                    {name}
                  </button>
                ))}
              </div>
            </details>
          ),
        )}
        {mayHold && (
          <label className="row small">
            <input
              type="checkbox"
              checked={holdsSecrets}
              onChange={({ target }) => command({ type: 'hold-secrets', hold: target.checked })}
            />
            Keep these out of the debrief
          </label>
        )}
      </div>
    </section>
  );
}
