import type { ReactNode } from 'react';
import { seatsInOrder, useTable } from '../../shell/table/table.ts';

/** Nothing happens in this mode without a GM, so an empty seat is offered outright. */
export function GmSeat(): ReactNode {
  const { snapshot, me, command, busy } = useTable();
  const seats = seatsInOrder(snapshot);
  const gm = seats.find(({ role }) => role === 'gm');
  if (gm)
    return (
      <p className="muted">
        <b className="gm">{gm.name}</b> is the GM{gm.online ? '' : ', and is away'}.
      </p>
    );
  const candidates = seats.filter(({ id }) => me.isHost || (id === me.id && snapshot.table.gmSeatOpen));
  return (
    <div className="gm-box stack">
      <p>
        <b className="gm">This game needs a GM.</b>{' '}
        {candidates.length > 0 ? 'The GM plays no officer.' : 'The host gives out the seat.'}
      </p>
      <div className="row wrap">
        {candidates.map(({ id, name }) => (
          <button
            key={id}
            className={id === me.id ? 'btn primary' : 'btn'}
            disabled={busy}
            onClick={() => command({ type: 'set-role', seat: id, role: 'gm' })}
          >
            {id === me.id ? 'Take the GM’s seat' : `Make ${name} the GM`}
          </button>
        ))}
      </div>
    </div>
  );
}
