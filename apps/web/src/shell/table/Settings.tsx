import type { ReactNode } from 'react';
import { AlertSettings } from '../away/AlertSettings.tsx';
import { StandingAnswer } from './StandingAnswers.tsx';
import { seatsInOrder, useTable } from './table.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export function WhoRunsWhom({ characters }: { characters: readonly Named[] }): ReactNode {
  const { snapshot, me, leads, send } = useTable();
  const players = seatsInOrder(snapshot).filter(({ role }) => role === 'player');
  return (
    <div className="stack g4">
      <h2 className="label">Who runs whom</h2>
      {characters.map(({ id, name }) => {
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
  );
}

/** The viewer's standing answers and alerts. */
export function OwnSettings(): ReactNode {
  const { game, me } = useTable();
  const topics = game.standingTopics.filter(({ forGm }) => me.role === (forGm ? 'gm' : 'player'));
  return (
    <>
      {topics.length > 0 && (
        <div className="stack g4">
          <h2 className="label">Your standing answers</h2>
          <p className="small muted">They reply for you, so that the table need not wait.</p>
          {topics.map((topic) => (
            <StandingAnswer key={topic.id} topic={topic} />
          ))}
        </div>
      )}
      <AlertSettings />
    </>
  );
}
