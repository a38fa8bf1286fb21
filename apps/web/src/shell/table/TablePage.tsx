import type { Replay } from '@stakeout/protocol';
import { WifiOff } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { CatchUp } from '../away/CatchUp.tsx';
import { StandInNotice } from '../seating/Bots.tsx';
import { useConnection } from './connection.ts';
import type { GameClient } from '../game-client.ts';
import { UndoRequest } from '../history/Undo.tsx';
import { rememberedTable } from '../seating/memory.ts';
import { Warning } from '../ui/Notice.tsx';
import { SpokenChat } from '../feeds/speaking.ts';
import { Connecting, NoSeat, TurnedAway } from './Doorstep.tsx';
import { PauseBanner } from './Safety.tsx';
import { TableContext, type Command, type Table } from './table.ts';
import { useTheme } from '../ui/theme.ts';
import { onDemand, AsPage } from '../on-demand.tsx';

const ReplayScreen = onDemand('ReplayScreen', () => import('../history/ReplayScreen.tsx'), AsPage);

const REFUSAL_MS = 6000;

export function TablePage({ tableId, games }: { tableId: string; games: readonly GameClient[] }): ReactNode {
  const [pass] = useState(() => rememberedTable(tableId));
  const [watchedSeat, setWatchedSeat] = useState<string>();
  const own = useConnection(pass);
  const watched = useConnection(
    useMemo(() => (pass && watchedSeat ? { ...pass, viewAs: watchedSeat } : undefined), [pass, watchedSeat]),
  );
  const [replay, setReplay] = useState<Replay>();
  const [pending, setPending] = useState<readonly Command[]>([]);
  const [refusal, setRefusal] = useState<{ reason: string }>();
  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const shown = watched?.state.snapshot && watched.state.status !== 'closed' ? watched : own;
  useTheme(shown?.state.snapshot?.table.game);

  if (!pass) return <NoSeat />;
  if (!own || !shown) return null;
  const { status, problem, snapshot, links, connection } = shown.state;
  if (status === 'closed' && problem) return <TurnedAway tableId={tableId} problem={problem} />;
  const game = games.find(({ id }) => id === snapshot?.table.game);
  const seat = snapshot?.seats[snapshot.table.me];
  if (!snapshot || !links || !game || !seat) return <Connecting problem={problem} />;

  const busy = pending.length > 0 || status !== 'online';
  const send: Table['send'] = async (command) => {
    setPending((others) => [...others, command]);
    const reply = await shown.client.send(command);
    setPending((all) => all.filter((each) => each !== command));
    setRefusal(reply.ok ? undefined : reply);
    return reply.ok;
  };
  const table: Table = {
    game,
    pass,
    links,
    snapshot,
    connection,
    busy,
    pending,
    send,
    me: { ...seat, id: snapshot.table.me },
    leads: seat.isHost || seat.role === 'gm',
    viewAs:
      shown === own && seat.role !== 'gm'
        ? undefined
        : { seat: shown === own ? undefined : watchedSeat, set: setWatchedSeat },
    command: (command) => void (busy || send(command)),
    loadEarlier: (feed) => shown.client.loadEarlier(feed),
    enquire: shown.client.enquire,
    pointer: shown.client,
    openReplay: setReplay,
  };
  return (
    <TableContext value={table}>
      {replay ? (
        <ReplayScreen replay={replay} onClose={() => setReplay(undefined)} />
      ) : (
        <game.Screen key={snapshot.table.me} />
      )}
      <SpokenChat key={`chat ${snapshot.table.me}`} />
      <PauseBanner />
      <UndoRequest />
      <CatchUp isOnline={status === 'online'} />
      <div className="toasts">
        <StandInNotice />
        {shown !== own && <output className="gm-box gm">This is exactly what {seat.name} is sent.</output>}
        {status !== 'online' && (
          <div role="alert" className="offline row">
            <WifiOff size={16} className="danger" />
            <span>
              <b>Offline. Reconnecting…</b> {problem} Everything you saw has been saved. Keep this page open.
            </span>
          </div>
        )}
        {refusal && <Warning>{refusal.reason}</Warning>}
      </div>
    </TableContext>
  );
}
