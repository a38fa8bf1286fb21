import { range, signed as signedNumber } from '@stakeout/rules/core';
import {
  chanceOf,
  describeDice,
  describeTarget,
  diceIn,
  extraDiceRange,
  iapForExceeding,
  shifted,
  targetOdds,
  withExtraDice,
  type Check,
  type GoalRoll,
  type Modifier,
  type Officer,
} from '@stakeout/rules/department';
import { Minus, Plus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { announce } from '../../shell/ui/announce.ts';
import { useHotkeys } from '../../shell/ui/hotkeys.ts';
import { Warning } from '../../shell/ui/Notice.tsx';
import { Term } from '../../shell/ui/Term.tsx';
import { classes, percent } from '../../shell/ui/words.ts';
import { Explained, Named } from '../Explained.tsx';
import { GLOSSARY } from '../glossary.ts';
import { aimOf } from '../lists/wording.ts';

/** The card reads its own title out first. */
const AFTER_THE_TITLE_MS = 250;

export function signed(dice: number): string {
  return `${signedNumber(dice)}D`;
}

/** Rows of a `dl`. */
export function PoolParts({ parts }: { parts: readonly Modifier[] }): ReactNode {
  return parts.map(({ label, dice }, index) => (
    <div key={label}>
      <dt>
        <Named>{label}</Named>
      </dt>
      <dd className={classes(label === 'Fate' && 'accent')}>{index === 0 ? `${dice}D` : signed(dice)}</dd>
    </div>
  ));
}

function Pool({ title, roll }: { title: string; roll: GoalRoll }): ReactNode {
  return (
    <>
      <header>
        <span className="label">{title}</span>
        <span className="num">{describeDice(diceIn(roll))}</span>
      </header>
      <dl className="list">
        <PoolParts parts={roll.parts} />
        {roll.shift !== undefined && (
          <div>
            <dt>
              <Term of={GLOSSARY.primeSuspect} />
            </dt>
            <dd>{roll.shift > 0 ? `+${roll.shift}` : `−${-roll.shift}`} TN</dd>
          </div>
        )}
        {roll.rerolls > 0 && (
          <div>
            <dt>
              <Term of={GLOSSARY.rerolls} />
            </dt>
            <dd>{roll.rerolls}</dd>
          </div>
        )}
      </dl>
    </>
  );
}

/** Both pools, die by named die, and the exact chance. `arriving` is the chance of getting there to roll at all. */
export function Odds({
  check,
  extraDice,
  arriving = 1,
}: {
  check: Check;
  extraDice: number;
  arriving?: number;
}): ReactNode {
  const { roll, against } = check;
  const target = check.target && shifted(roll, check.target);
  const chance = chanceOf(check, extraDice);
  const own = withExtraDice(roll, extraDice);
  const costsIap = roll.purpose !== 'negotiate';
  const tooHard = target?.threshold === undefined ? 0 : targetOdds(diceIn(own), target).exceeded;
  const aim = arriving < 1 ? 'to get there and win' : aimOf(roll);
  const foe = against ? ` against ${diceIn(against).dice}` : target ? ` for ${describeTarget(target)}` : '';
  const spoken = `${diceIn(own).dice} dice${foe}: ${chance === undefined ? 'odds unknown' : `${percent(chance * arriving)} ${aim}`}.`;
  useEffect(() => {
    const timer = setTimeout(() => announce(spoken), AFTER_THE_TITLE_MS);
    return () => clearTimeout(timer);
  }, [spoken]);
  return (
    <>
      <div className="pools">
        <div>
          <Pool title={roll.purpose === 'attack' ? 'Your attack' : roll.label} roll={own} />
        </div>
        <div className="stack g0">
          {against && (
            <Pool
              title={
                against.purpose === 'attack'
                  ? 'Their attack'
                  : against.purpose === 'defense'
                    ? `Their ${against.label}`
                    : 'Against'
              }
              roll={against}
            />
          )}
          {target && (
            <header>
              <span className="label">Needs</span>
              <span className="num">
                <Explained>{describeTarget(target)}</Explained>
              </span>
            </header>
          )}
          {chance !== undefined && (
            <div className="chance">
              <span className="num">{percent(chance * arriving)}</span>
              <b>{aim}</b>
            </div>
          )}
          {chance === undefined && roll.purpose === 'notice' && (
            <>
              <header>
                <span className="label">Their hiding</span>
                <span className="num">?</span>
              </header>
              <p className="muted">Odds unknown: they may have moved.</p>
            </>
          )}
        </div>
      </div>
      {target?.threshold !== undefined && tooHard > 0 && (
        <Warning title={`${costsIap ? 'Internal Affairs' : 'Pushing too hard'}: ${percent(tooHard)} risk`}>
          More than {target.threshold} goals fails
          {costsIap &&
            `, and costs ${iapForExceeding(target.threshold + 1, target, 'intimidate')} IAP or more`}
          . Hold dice back to lower the risk.
        </Warning>
      )}
    </>
  );
}

interface StepperProps {
  readonly officer: Officer;
  readonly check: Check;
  readonly value: number;
  /** Fate already promised to the order's other roll. */
  readonly reserved?: number;
  readonly secondary?: boolean;
  readonly arriving?: number;
  readonly onChange: (dice: number) => void;
}

/** Adds Fate, or on a threshold roll holds dice back. */
export function DiceStepper({
  officer,
  check,
  value,
  reserved = 0,
  secondary,
  arriving = 1,
  onChange,
}: StepperProps): ReactNode {
  const { min, max } = extraDiceRange({ ...officer, fate: officer.fate - reserved }, check);
  const step = (by: number) => (): void => onChange(Math.min(max, Math.max(min, value + by)));
  useHotkeys(secondary ? {} : { '-': step(-1), '+': step(1), '=': step(1) });
  if (min === max) return <p className="small muted">No Fate left for this roll.</p>;
  const others = range(Math.max(min, value - (min < 0 ? 1 : 3)), Math.min(max, value + (min < 0 ? 1 : 3)))
    .filter((dice) => dice !== value)
    .flatMap((dice) => {
      const chance = chanceOf(check, dice);
      return chance === undefined
        ? []
        : `${percent(chance * arriving)} with ${dice < 0 ? `${-dice} held back` : `${dice || 'no'} Fate`}`;
    });
  return (
    <div className="row g12">
      <div className="stepper">
        <button
          className="icon-btn"
          aria-label={`One die fewer on ${check.roll.label}`}
          disabled={value <= min}
          onClick={step(-1)}
        >
          <Minus size={16} />
        </button>
        <span className="num">{value < 0 ? `−${-value}` : value}</span>
        <button
          className="icon-btn"
          aria-label={`One die more on ${check.roll.label}`}
          disabled={value >= max}
          onClick={step(1)}
        >
          <Plus size={16} />
        </button>
      </div>
      <div className="small">
        <b>
          <Explained>
            {value < 0 ? `Hold back ${-value}D` : `Spend ${value} of ${officer.fate} Fate`}
          </Explained>
          {secondary && ` on the run: ${percent(chanceOf(check, value) ?? 0)} to get there`}
        </b>
        <div className="muted">{others.join(', ')}</div>
      </div>
    </div>
  );
}
