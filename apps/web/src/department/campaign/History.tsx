import { describeEvidence, inUnits, missionOf } from '@stakeout/rules/department';
import type { ReactNode } from 'react';

import { classes } from '../../shell/ui/words.ts';
import { resultOf, useCase } from './case.ts';
import { TONES } from './parts.tsx';

/** Newest first, so that a group back after a week can see where it left off. */
export function History(): ReactNode {
  const { file, rules } = useCase();
  if (file.history.length === 0) return null;
  const turns = file.history.map((turn, index) => {
    const { mission, won, evidence, budget, notes } = turn;
    return (
      <details key={index} className="ruled" open={index === file.history.length - 1}>
        <summary className="row">
          <span className="face dim">{index + 1}</span>
          <span className="grow">
            <b className="block">{mission ? missionOf({ mission }).title : 'A turn at the desk'}</b>
            {mission && (
              <span className="small muted">
                <span className={classes(won && 'good')}>{resultOf(turn)}</span> ·{' '}
                {describeEvidence(evidence) || 'no evidence'}
              </span>
            )}
          </span>
          <span className="small muted">Budget</span>
          <span className="num">{budget}</span>
        </summary>
        <ul className="stack g4 small">
          {notes.map(({ text, tone }, line) => (
            <li key={line} className={TONES[tone]}>
              {inUnits(rules, text)}
            </li>
          ))}
        </ul>
      </details>
    );
  });
  return (
    <section className="case-card stack g12 case-history" aria-label="History">
      <h2 className="label">History of the case</h2>
      {turns.toReversed()}
    </section>
  );
}
