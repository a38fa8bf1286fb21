import { must, type Random } from '@stakeout/rules/core';
import type * as PeerClient from 'boardgame.io/client';
import type * as PeerTransport from 'boardgame.io/multiplayer';
import { timed } from '../figures.ts';
import { PEER_GAME, requirePeer, type PeerState } from './peer-game.ts';
import { WORK, type PlayedTable } from './work.ts';

const { Client } = requirePeer('boardgame.io/client') as typeof PeerClient;
const { SocketIO } = requirePeer('boardgame.io/multiplayer') as typeof PeerTransport;

export async function openPeerTable(server: string, matchID: string, random: Random): Promise<PlayedTable> {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
  const options = { game: PEER_GAME, numPlayers: WORK.seats, multiplayer, matchID, debug: false };
  const clients = Array.from({ length: WORK.seats }, (_, seat) =>
    Client({ ...options, playerID: String(seat) }),
  );
  const until = async (
    client: (typeof clients)[number],
    test: (state: PeerState) => boolean,
  ): Promise<void> => {
    const { promise, resolve } = Promise.withResolvers<void>();
    const stop = client.subscribe((state) => void (state && test(state.G) && resolve()));
    await promise;
    stop();
  };
  for (const client of clients) {
    client.start();
    await until(client, () => true);
  }
  let moves = 0;
  return {
    async move() {
      const [id, x] = [`token-${random(0, WORK.tokens - WORK.hidden - 1)}`, 10_000 + (moves += 1)];
      const shown = clients.map((client) => until(client, ({ tokens }) => tokens[id]?.x === x));
      const took = timed(() => Promise.all(shown));
      must(clients[0]?.moves.move)(id, x, random(0, 9000));
      return took;
    },
    leave() {
      for (const client of clients) client.stop();
    },
  };
}
