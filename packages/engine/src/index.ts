import { department } from './department/index.ts';
import type { Game } from './table/index.ts';

export const GAMES: readonly Game[] = [department];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
