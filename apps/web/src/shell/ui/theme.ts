import { useLayoutEffect } from 'react';

/** Set on the root, so that menus and sheets take the game's colours too. */
export function useTheme(game: string | undefined): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.game = game ?? '';
    return () => void delete document.documentElement.dataset.game;
  }, [game]);
}
