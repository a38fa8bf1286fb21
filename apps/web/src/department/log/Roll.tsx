import { sum } from '@stakeout/rules/core';
import { describeTarget, goalsOn, type Purpose, type RollEvent, type Tone } from '@stakeout/rules/department';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Term } from '../../shell/ui/Term.tsx';
import { classes, plural } from '../../shell/ui/words.ts';
import { PoolParts } from '../cards/Odds.tsx';
import { Explained } from '../Explained.tsx';
import { GLOSSARY } from '../glossary.ts';
import { Die } from './Die.tsx';

export const TONES: Readonly<Record<Tone, string>> = { good: 'good', bad: 'danger', plain: '' };

/** `actor` is whose action it belongs to, and who need not be named again. */
export function Roll({ event, actor }: { event: RollEvent; actor?: string }): ReactNode {
  const { who, label, purpose, faces, rerolled, goals, target, result, tone } = event;
  const [isOpen, setOpen] = useState(false);
  const name = purpose === 'initiative' ? who.name : `${who.id === actor ? '' : `${who.name}: `}${label}`;
  return (
    <details className="roll" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="muted">
          {name}
          {target && ` ${describeTarget(target)}`}
        </span>{' '}
        {/* The working has each face in words, for whoever wants them read out. */}
        <span className="dice" aria-hidden>
          {faces.map((face, index) => (
            <Die key={index} face={face} rerolled={rerolled.some((die) => die.index === index)} />
          ))}
        </span>
        <span className="right">
          {plural(goals, 'goal')}
          {result && (
            <>
              : <b className={classes('nowrap', TONES[tone])}>{result}</b>
            </>
          )}
        </span>
        <ChevronDown size={12} className="muted" />
      </summary>
      {isOpen && <Working event={event} />}
    </details>
  );
}

const UNOPPOSED: Readonly<Partial<Record<Purpose, string>>> = {
  initiative: 'The officer with the most goals acts first, and has the Edge.',
  run: 'Each goal makes the move longer.',
  resist: 'It needed as many goals as the DN, and each one short costs 1 Vitality.',
  notice: 'It had to beat the secret Reaction roll of anyone hiding in sight.',
};

function whatItNeeded({ target, against, purpose }: RollEvent): string {
  if (against) {
    const sides = against.map(({ name, goals, defends, shift }) => {
      const effect = shift
        ? ` The prime suspect ${shift > 0 ? 'takes' : 'adds'} ${plural(Math.abs(shift), 'goal')} ${shift > 0 ? 'off' : 'to'} the attempt.`
        : '';
      return `It had to ${defends ? 'beat' : 'match'} ${name}’s ${plural(goals, 'goal')}.${effect}`;
    });
    return `${sides.join(' ')} The defender wins a tie.`;
  }
  if (!target) return UNOPPOSED[purpose] ?? '';
  const most = target.threshold === undefined ? 'or more' : `and no more than ${target.threshold}`;
  return `${describeTarget(target)}: it needed ${plural(target.tn, 'goal')} ${most}.`;
}

function Working({ event }: { event: RollEvent }): ReactNode {
  const { parts, faces, rerolled, goals } = event;
  const first = faces.map((face, index) => rerolled.find((die) => die.index === index)?.was ?? face);
  const scoring = faces.map(goalsOn).filter(Boolean);
  return (
    <div className="roll-working stack g4">
      <dl className="list">
        <PoolParts parts={parts} />
        <div className="total">
          <dt>
            <Term of={GLOSSARY.pool} />
          </dt>
          <dd>
            {faces.length}D{faces.length > sum(parts.map(({ dice }) => dice)) && ', its minimum'}
          </dd>
        </div>
        <div>
          <dt>Rolled</dt>
          <dd>{first.join(', ')}</dd>
        </div>
        {rerolled.length > 0 && (
          <div>
            <dt>
              <Term of={GLOSSARY.rerolls} />
            </dt>
            <dd>{rerolled.map(({ was, index }) => `${was} became ${faces[index]}`).join(', ')}</dd>
          </div>
        )}
        <div>
          <dt>
            <Term of={GLOSSARY.goals} />
          </dt>
          <dd>
            {scoring.length > 1 && `${scoring.join(' + ')} = `}
            {goals}
          </dd>
        </div>
      </dl>
      <p>
        <Explained>{whatItNeeded(event)}</Explained>
      </p>
    </div>
  );
}
