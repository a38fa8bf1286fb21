import type { FigureId } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { plural } from '../../shell/ui/words.ts';
import { useRunSheet } from './mission.ts';
import { ClueRow } from './prepared.tsx';

/** What can be found in the open scene, for the GM. It is unfolded once somebody is looking. */
export function SceneClues({ finder }: { finder?: FigureId }): ReactNode {
  const {
    plan,
    mission: { scene },
  } = useRunSheet();
  const clues = plan.clues.filter(({ foundAt }) => scene && foundAt.includes(scene.id));
  if (clues.length === 0) return null;
  return (
    <details className="scene-clues" open={finder !== undefined}>
      <summary className="small gm">{plural(clues.length, 'clue')} to find in this scene</summary>
      <div className="stack inset">
        {clues.map((clue) => (
          <ClueRow
            key={clue.id}
            clue={clue}
            finders={finder === undefined ? undefined : [finder]}
            about={scene?.title}
          />
        ))}
      </div>
    </details>
  );
}
