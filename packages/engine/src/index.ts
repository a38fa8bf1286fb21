import { department } from './department/index.ts';
import { section9 } from './section9/index.ts';
import type { Game } from './table/index.ts';

export const GAMES: readonly Game[] = [department, section9];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
