import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { WORK } from './work.ts';

/** Its entry points are folders, which only `require` resolves. */
export const requirePeer = createRequire(import.meta.url);

function tokenAt(index: number): { id: string; x: number; y: number; name: string; hidden: boolean } {
  const sheet = {
    name: `Thug ${index}`,
    side: 'suspect',
    facing: 90,
    vitality: 3,
    move: 10,
    fate: 0,
    weapon: 'pistol',
    condition: 'standing',
  };
  return {
    id: `token-${index}`,
    x: index * 100,
    y: index * 50,
    hidden: index >= WORK.tokens - WORK.hidden,
    ...sheet,
  };
}

export interface PeerState {
  tokens: Record<string, ReturnType<typeof tokenAt>>;
  log: string[];
}

export const PEER_GAME: Game<PeerState> = {
  name: 'tokens',
  disableUndo: true,
  setup: () => ({
    tokens: Object.fromEntries(
      Array.from({ length: WORK.tokens }, (_, index) => [`token-${index}`, tokenAt(index)]),
    ),
    log: [],
  }),
  moves: {
    move: {
      client: false,
      move({ G }, id: string, x: number, y: number) {
        Object.assign(G.tokens[id] ?? {}, { x, y });
        G.log.push(`${G.tokens[id]?.name} is moved by the GM.`);
        if (G.log.length > WORK.logLines) G.log.shift();
      },
    },
  },
  playerView: ({ G, playerID }) =>
    playerID === '0'
      ? G
      : { ...G, tokens: Object.fromEntries(Object.entries(G.tokens).filter(([, { hidden }]) => !hidden)) },
};
