import type { KnownClue } from '@stakeout/engine/section9/public';
import type { ReactNode } from 'react';
import { Board } from './Board.tsx';
import { ClueCard } from './ClueCard.tsx';
import { ImproviseClue } from './Improvise.tsx';
import { useMission } from './mission.ts';
import { Part } from './parts.tsx';

export function Clues(): ReactNode {
  const { mission, isGm } = useMission();
  const newestFirst = mission.clues.toReversed();
  const own = newestFirst.filter(({ heldBy }) => heldBy !== null);
  const common = newestFirst.filter(({ heldBy }) => heldBy === null);
  const cards = (clues: readonly KnownClue[]): ReactNode => (
    <div className="tiles">
      {clues.map((clue) => (
        <ClueCard key={clue.id} clue={clue} />
      ))}
    </div>
  );
  return (
    <>
      {own.length > 0 && <Part title="Not yet shared">{cards(own)}</Part>}
      <Board />
      <Part title="The team’s file" aside={isGm && <ImproviseClue />}>
        {common.length === 0 && <p className="muted">What the whole team learns is kept here.</p>}
        {cards(common)}
      </Part>
    </>
  );
}
