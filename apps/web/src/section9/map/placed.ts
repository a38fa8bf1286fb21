import type { Section9Command } from '@stakeout/engine/section9/public';
import type { Figure } from '@stakeout/rules/section9';
import { useTable } from '../../shell/table/table.ts';
import { useScene } from '../scene.ts';

/** The figures, with this person's own move made already. The server's answer then has the last word. */
export function usePlacedFigures(): readonly Figure[] {
  const { figures } = useScene();
  const move = ((useTable().pending ?? []) as readonly Section9Command[]).find(
    (each) => each.type === 'move',
  );
  return figures.map((figure) =>
    figure.id === move?.figure
      ? {
          ...figure,
          zone: move.zone,
          cluster: figures.find(({ id }) => id === move.beside)?.cluster ?? move.beside ?? null,
        }
      : figure,
  );
}
