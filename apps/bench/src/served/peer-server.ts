import type * as PeerServer from 'boardgame.io/server';
import { PEER_GAME, requirePeer } from './peer-game.ts';

const { Server } = requirePeer('boardgame.io/server') as typeof PeerServer;
const { app, db } = Server({ games: [PEER_GAME], origins: false });
// Its own `run` listens on every interface.
await db.connect();
(app as unknown as { listen: (port: number, host: string) => void }).listen(0, '127.0.0.1');
