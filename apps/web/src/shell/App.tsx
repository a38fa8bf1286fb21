import '../styles.ts';
import { useEffect, type ReactNode } from 'react';
import type { GameClient } from './game-client.ts';
import { remember, rememberTable } from './seating/memory.ts';
import { redirectTo, useRoute } from './route.ts';
import { Crash } from './ui/Crash.tsx';
import { keepFocus } from './ui/focus.ts';
import { onDemand, AsPage } from './on-demand.tsx';

const Home = onDemand('Home', () => import('./home/Home.tsx'), AsPage);
const JoinPage = onDemand('JoinPage', () => import('./seating/JoinPage.tsx'), AsPage);
const TablePage = onDemand('TablePage', () => import('./table/TablePage.tsx'), AsPage);

export function App({ games }: { games: readonly GameClient[] }): ReactNode {
  const route = useRoute();
  useEffect(() => keepFocus(), []);
  return (
    <Crash key={route.slice(0, 2).join()}>
      <Page route={route} games={games} />
    </Crash>
  );
}

function Page({
  route: [page, id, token],
  games,
}: {
  route: readonly string[];
  games: readonly GameClient[];
}): ReactNode {
  useEffect(() => {
    if (page === 'key' && id) {
      remember('key', id);
      redirectTo();
    } else if (page === 'seat' && id && token) {
      rememberTable({ tableId: id, token });
      redirectTo('table', id);
    }
  }, [page, id, token]);

  if (page === 'join' && id) return <JoinPage key={id} invite={id} games={games} />;
  if (page === 'table' && id) return <TablePage key={id} tableId={id} games={games} />;
  return page === 'seat' && token ? null : <Home games={games} />;
}
