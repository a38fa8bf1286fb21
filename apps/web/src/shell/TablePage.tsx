import './styles/table.css';
import type { SeatPass } from '@stakeout/protocol';
import { TableClient } from '@stakeout/protocol/client';
import { WifiOff } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { GameClient } from './game-client.ts';
import { forgetTable, rememberedTable } from './memory.ts';
import { NoticePage, Warning } from './Notice.tsx';
import { api, linkTo } from './route.ts';
import { TableContext, type Table } from './table.ts';

const REFUSAL_MS = 6000;

export function TablePage({ tableId, games }: { tableId: string; games: readonly GameClient[] }): ReactNode {
  const [pass] = useState(() => rememberedTable(tableId));
  const [client, setClient] = useState<TableClient>();
  useEffect(() => {
    const opened = pass && new TableClient(api, pass);
    // oxlint-disable-next-line react/set-state-in-effect -- the connection must open and close with the effect
    setClient(opened);
    return () => opened?.close();
  }, [pass]);

  if (!pass) {
    return (
      <NoticePage title="This browser has no seat at that table">
        <p className="muted">
          Ask the host for the invite link. If you already have a seat on another device, open its personal
          link here.
        </p>
      </NoticePage>
    );
  }
  return client && <Seated client={client} pass={pass} games={games} />;
}

function Seated({
  client,
  pass,
  games,
}: {
  client: TableClient;
  pass: SeatPass;
  games: readonly GameClient[];
}): ReactNode {
  const { status, problem, snapshot, links, connection } = useSyncExternalStore(
    client.subscribe,
    client.getState,
  );
  const [inFlight, setInFlight] = useState(0);
  const [refusal, setRefusal] = useState<{ reason: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(undefined), refusal ? REFUSAL_MS : 0);
    return () => clearTimeout(timer);
  }, [refusal]);

  if (status === 'closed' && problem) {
    return (
      <NoticePage title="This table did not open">
        <p className="muted">{problem}</p>
        <a className="btn" href={linkTo()} onClick={() => forgetTable(pass.tableId)}>
          Forget this seat and go home
        </a>
      </NoticePage>
    );
  }
  const game = games.find(({ id }) => id === snapshot?.table.game);
  const seat = snapshot?.seats[snapshot.table.me];
  if (!snapshot || !links || !game || !seat) {
    return (
      <NoticePage title="Taking your seat…">
        {problem && <p className="muted">{problem} Trying again.</p>}
      </NoticePage>
    );
  }

  const table: Table = {
    game,
    pass,
    links,
    snapshot,
    connection,
    me: { ...seat, id: snapshot.table.me },
    leads: seat.isHost || seat.role === 'gm',
    busy: inFlight > 0 || status !== 'online',
    loadEarlier: (feed) => client.loadEarlier(feed),
    async send(command) {
      setInFlight((count) => count + 1);
      const reply = await client.send(command);
      setInFlight((count) => count - 1);
      setRefusal(reply.ok ? undefined : reply);
      return reply.ok;
    },
  };
  return (
    <TableContext value={table}>
      <game.Screen />
      <div className="toasts">
        {status !== 'online' && (
          <output className="offline row">
            <WifiOff size={16} className="danger" />
            <span>
              <b>Offline. Reconnecting…</b> {problem} Everything you saw has been saved.
            </span>
          </output>
        )}
        {refusal && <Warning>{refusal.reason}</Warning>}
      </div>
    </TableContext>
  );
}
