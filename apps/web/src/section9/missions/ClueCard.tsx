import type { KnownClue } from '@stakeout/engine/section9/public';
import { Check, Lock, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTable } from '../../shell/table/table.ts';
import { classes } from '../../shell/ui/words.ts';
import { useMission } from './mission.ts';

export function PinButton({ card }: { card: string }): ReactNode {
  const { mission, act } = useMission();
  const { me } = useTable();
  if (mission.pins.some(({ id }) => id === card)) return <span className="small muted">On the board</span>;
  return (
    me.role !== 'spectator' && (
      <button className="btn compact" onClick={() => void act({ type: 'pin', card })}>
        <Pin size={13} />
        Pin
      </button>
    )
  );
}

export function ClueCard({ clue }: { clue: KnownClue }): ReactNode {
  const { team, mine, nameOf, act } = useMission();
  const { id, kind, title, text, heldBy, from, passedTo } = clue;
  return (
    <article className={classes('tile stack', kind, heldBy !== null && 'lit')} aria-label={title}>
      <div className="row small muted">
        <span className="label grow">{kind}</span>
        {from !== null && `From ${nameOf(from)}`}
        {heldBy !== null && mine.length > 1 && ` · ${nameOf(heldBy)} has it`}
        {heldBy !== null && <Lock size={13} aria-label="Not shared" />}
      </div>
      <h3 className="wraps">{title}</h3>
      <p className="passage">{text}</p>
      <div className="row wrap foot">
        {heldBy === null ? (
          <PinButton card={id} />
        ) : (
          <>
            <button
              className="btn compact access"
              onClick={() => void act({ type: 'share-clue', agent: heldBy, clue: id })}
            >
              <Pin size={13} />
              Pin for everyone
            </button>
            {team
              .filter((agent) => agent.id !== heldBy && agent.id !== from)
              .map(({ id: to, name }) =>
                passedTo.includes(to) ? (
                  <span key={to} className="tag">
                    <Check size={12} />
                    Shown to {name}
                  </span>
                ) : (
                  <button
                    key={to}
                    className="btn compact"
                    onClick={() => void act({ type: 'pass-clue', agent: heldBy, clue: id, to })}
                  >
                    Show {name}
                  </button>
                ),
              )}
          </>
        )}
      </div>
    </article>
  );
}
