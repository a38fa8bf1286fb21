import { STANDING_TOPICS } from '@stakeout/engine/department';
import type { OpenPrompt } from '@stakeout/engine/table';
import { diceIn, officerOf, withExtraDice, type Board, type PromptBody } from '@stakeout/rules/department';
import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { useHotkeys } from '../../shell/ui/hotkeys.ts';
import { StandingAnswer } from '../../shell/table/StandingAnswers.tsx';
import { Explained } from '../Explained.tsx';
import { useCrew } from '../mission.ts';
import { EvidenceShares } from './EvidenceShares.tsx';
import { DiceStepper, Odds } from './Odds.tsx';

export function PromptCard({
  board,
  prompt: { ticket, of, body, options, standing },
}: {
  board: Board;
  prompt: OpenPrompt<PromptBody>;
}): ReactNode {
  const { command, isMine, busy } = useCrew();
  const [extraDice, setExtraDice] = useState(0);
  const officer = officerOf(board, body.kind === 'dice' ? body.check.roll.by : of);
  const answer = (option: string): void => command({ type: 'answer', ticket, option });
  useHotkeys(
    body.kind === 'choice'
      ? Object.fromEntries(options.map((option, index) => [index + 1, () => answer(option)]))
      : {},
  );
  const topic = STANDING_TOPICS.find(({ id }) => id === standing?.topic);
  return (
    <Card
      title={body.title}
      detail={<Explained>{`${officer.name} decides. ${body.detail}`}</Explained>}
      asking
    >
      {body.kind === 'dice' ? (
        <>
          <Odds check={body.check} extraDice={extraDice} />
          <DiceStepper officer={officer} check={body.check} value={extraDice} onChange={setExtraDice} />
          <Confirm onConfirm={() => answer(String(extraDice))}>
            <Dices size={16} />
            Roll {diceIn(withExtraDice(body.check.roll, extraDice)).dice}D
          </Confirm>
          {topic && isMine(of) && <StandingAnswer topic={{ ...topic, name: 'From now on' }} />}
        </>
      ) : body.kind === 'evidence' ? (
        <EvidenceShares points={body.points} types={body.types} onTake={answer} />
      ) : (
        <div className="stack g4">
          {options.map((option, index) => (
            <button
              key={option}
              className="btn list-entry option"
              disabled={busy}
              onClick={() => answer(option)}
            >
              <kbd aria-hidden>{index + 1}</kbd>
              <span className="name">{body.labels[option]?.label}</span>{' '}
              <span className="detail small muted">{body.labels[option]?.hint}</span>
            </button>
          ))}
        </div>
      )}
    </Card>
  );
}
