import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import type { Figure } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { useScene } from '../scene.ts';

/** R53: what read-only access finds. It starts as the sheet's data, and the GM may write anything else. */
export function ReleaseData({ from, to }: { from: Figure; to: Figure }): ReactNode {
  const { act, sending } = useScene();
  const [typed, setTyped] = useState<string>();
  const text = typed ?? from.data;
  return (
    to.kind === 'agent' && (
      <div className="stack g4">
        <textarea
          className="field notes"
          aria-label="Data to release"
          placeholder={`What ${to.name} finds`}
          value={text}
          maxLength={LONGEST_MESSAGE}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button
          className="btn"
          disabled={sending || text.trim() === ''}
          onClick={() => void act({ type: 'tell', agents: [to.id], text })}
        >
          Release the data to {to.name}
        </button>
      </div>
    )
  );
}
