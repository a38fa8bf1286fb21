import { STANDING_TOPICS } from '@stakeout/engine/department';
import type { Officer } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { StandingAnswer } from '../shell/StandingAnswers.tsx';
import { seatsInOrder, useTable } from '../shell/table.ts';

/** The game's part of the table menu. */
export function Settings({ officers }: { officers: readonly Officer[] }): ReactNode {
  const { snapshot, me, leads, send } = useTable();
  const players = seatsInOrder(snapshot).filter(({ role }) => role === 'player');
  return (
    <>
      {officers.length > 0 && (
        <div className="stack g4">
          <h2 className="label">Who runs whom</h2>
          {officers.map(({ id, name }) => {
            const holder = snapshot.table.control[id];
            return (
              <label key={id} className="row small">
                <span className="grow muted">{name}</span>
                <select
                  className="field compact"
                  value={holder ?? ''}
                  disabled={!leads && holder !== undefined && holder !== me.id}
                  onChange={({ target }) =>
                    void send({ type: 'assign', character: id, seat: target.value || null })
                  }
                >
                  <option value="">Nobody</option>
                  {players.map((player) => (
                    <option key={player.id} value={player.id} disabled={!leads && player.id !== me.id}>
                      {player.name}
                    </option>
                  ))}
                </select>
              </label>
            );
          })}
        </div>
      )}
      {me.role === 'player' && (
        <div className="stack g4">
          <h2 className="label">Your standing answers</h2>
          {STANDING_TOPICS.map((topic) => (
            <StandingAnswer key={topic.id} topic={topic} />
          ))}
        </div>
      )}
    </>
  );
}
