import { missionOf, type Board } from '@stakeout/rules/department';
import { useEffect, type ReactNode } from 'react';
import { useCrew } from '../mission.ts';

const TURNS = [
  [0, 'East–west'],
  [90, 'North–south'],
] as const;

interface PieceToolsProps {
  readonly board: Board;
  /** While it is set, a click on the board sets a piece out. */
  readonly turn: number | undefined;
  readonly onTurn: (turn: number | undefined) => void;
}

export function PieceTools({ board, turn, onTurn }: PieceToolsProps): ReactNode {
  const { command } = useCrew();
  const { pieces } = missionOf(board);
  const left = pieces?.left(board) ?? 0;
  // With the last piece down, a click on the board deploys an officer again.
  useEffect(() => {
    if (left === 0) onTurn(undefined);
  }, [left, onTurn]);
  if (!pieces) return null;
  return (
    <div className="stack g4" role="group" aria-label={pieces.name}>
      <span className="label">
        {pieces.name}: {left} left
      </span>
      <div className="row wrap g4">
        {TURNS.map(([degrees, name]) => (
          <button
            key={name}
            className="btn chip"
            aria-pressed={turn === degrees}
            disabled={left === 0}
            onClick={() => onTurn(turn === degrees ? undefined : degrees)}
          >
            {name}
          </button>
        ))}
        <button className="btn chip" onClick={() => command({ type: 'clear-pieces' })}>
          Clear
        </button>
      </div>
      {left > 0 && (
        <span className="small muted">
          {turn === undefined
            ? 'Pick a direction to set one out.'
            : 'Pick its spot on the board, or from the list.'}
        </span>
      )}
    </div>
  );
}
