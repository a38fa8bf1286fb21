import { must } from '@stakeout/rules/core';
import { oddsByDice, type StationPlan } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { classes, percent } from '../../../shell/ui/words.ts';
import { signed } from '../../cards/Odds.tsx';
import { bestOdds } from './variants.ts';

const VERDICTS = ['exceeded', 'passed', 'failed'] as const;

interface DicePickerProps {
  readonly plan: StationPlan;
  readonly dice: number;
  readonly onPick: (dice: number) => void;
}

/** The exact odds of a threshold roll, for every number of dice that could pass it. */
export function DicePicker({ plan, dice, onPick }: DicePickerProps): ReactNode {
  const [{ parts, rerolls, shift }, { tn, threshold }] = [must(plan.roll), must(plan.target)];
  const best = bestOdds(plan)?.dice;
  const columns = oddsByDice(plan).filter((odds) => odds.passed > 0 || odds.dice === best);
  const meanings = {
    exceeded: `Over ${threshold}: ${plan.stakes.exceeded}`,
    passed: `${tn}–${threshold}: it works`,
    failed: `Under ${tn}: ${plan.stakes.failed}`,
  };
  return (
    <div className="dice-picker">
      <div className="picker-key small">
        <span className="label">Dice to roll</span>
        <ul className="muted">
          {parts.map((part, index) => (
            <li key={part.label}>
              {part.label} {index === 0 ? `${part.dice}D` : signed(part.dice)}
            </li>
          ))}
          {rerolls > 0 && <li>Re-rolls {rerolls}</li>}
          {shift ? <li>Prime suspect {shift > 0 ? `+${shift}` : `−${-shift}`} TN</li> : null}
          <li>No Fate at the station</li>
        </ul>
        {VERDICTS.map((verdict) => (
          <span key={verdict} className="row">
            <span className={`swatch ${verdict}`} />
            {meanings[verdict]}
          </span>
        ))}
      </div>
      <div className="picker-columns" role="group" aria-label="Dice to roll">
        {columns.map((odds) => (
          <button key={odds.dice} aria-pressed={odds.dice === dice} onClick={() => onPick(odds.dice)}>
            <span className="num">{odds.dice}D</span>{' '}
            {odds.dice === best && <span className="tag solid">Best</span>}
            <span className="odds-bar">
              {VERDICTS.map(
                (verdict) =>
                  odds[verdict] > 0.004 && (
                    <span key={verdict} className={verdict} style={{ flex: odds[verdict] * 100 }} />
                  ),
              )}
            </span>
            <span className={classes('small', odds.exceeded > 0 ? 'danger' : 'muted')}>
              {percent(odds.exceeded)}
              <span className="sr-only"> too far, </span>
            </span>
            <span className={classes('num', odds.dice === dice && 'accent')}>
              {percent(odds.passed)}
              <span className="sr-only"> it works, </span>
            </span>
            <span className="small muted">
              {percent(odds.failed)}
              <span className="sr-only"> too few</span>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
