import type { Question } from '@stakeout/engine/section9/public';
import { HIDDEN_BOX, type TestForm } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { useScene } from '../scene.ts';
import { DifficultyCounter } from './DifficultyCounter.tsx';
import { TestFields } from './TestFields.tsx';

interface RulingProps {
  readonly question: Question;
  readonly form: TestForm;
  readonly onLeave: (() => void) | undefined;
}

/** The GM's side of a Test that a player has asked for. */
export function RulingCard({ question: { ticket, body }, form, onLeave }: RulingProps): ReactNode {
  const { house, act, sending } = useScene();
  const [difficulty, setDifficulty] = useState(4);
  const [ticked, setTicked] = useState(form.suggested);
  const answer =
    (...words: string[]) =>
    (): void =>
      void act({ type: 'answer', ticket, option: words.join(' ') });
  const call = [`against-${difficulty}`, ...ticked];
  return (
    <Card title={body.title} detail={body.detail} asking onCancel={onLeave}>
      <DifficultyCounter value={difficulty} onChange={setDifficulty} />
      <TestFields
        form={{ ...form, difficulty, imposed: [] }}
        ticked={ticked}
        onChange={setTicked}
        isProposal
      />
      <div className="row wrap g4">
        {['trivial', 'impossible'].map((option) => (
          <button key={option} className="btn compact grow" disabled={sending} onClick={answer(option)}>
            {body.choices[option]?.label}
          </button>
        ))}
      </div>
      {house.options.difficulties === 'shown' && (
        <button className="btn compact" disabled={sending} onClick={answer(...call, HIDDEN_BOX)}>
          Call it, and hide the Difficulty
        </button>
      )}
      <Confirm onConfirm={answer(...call)}>Call it at {difficulty}</Confirm>
    </Card>
  );
}
