import {
  chanceOfSuccess,
  difficultyFor,
  finalDice,
  finalDifficulty,
  MOST_UPGRADES,
  withStep,
  type Labelled,
  type Pool,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';
import { percent } from '../../shell/ui/words.ts';
import { difficultyParts, poolName, poolParts } from '../Dice.tsx';
import { useScene } from '../scene.ts';

function Parts({
  title,
  total,
  parts,
}: {
  title: string;
  total: string;
  parts: readonly (readonly [string, string])[];
}): ReactNode {
  return (
    <>
      <header>
        <span className="label">{title}</span>
        <span className="num right">{total}</span>
      </header>
      <dl className="list">
        {parts.map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface PreviewProps {
  readonly pool: Pool;
  /** With none, the odds rest on a secret. */
  readonly difficulty: readonly Labelled[] | undefined;
  readonly aim: string;
  readonly upgrades: number;
  readonly mostUpgrades: number;
  readonly onUpgrades: (upgrades: number) => void;
}

/** Every die and modifier by name, the exact chance, and what a Ghost-Whisper would add. */
export function Preview({
  pool: bare,
  difficulty: parts,
  aim,
  upgrades,
  mostUpgrades,
  onUpgrades,
}: PreviewProps): ReactNode {
  const { house, isGm } = useScene();
  const isShown = isGm || house.options.difficulties === 'shown';
  const difficulty = parts && isShown ? difficultyFor(bare, parts) : undefined;
  const poolWith = (bought: number): Pool => withStep(bare, 'Ghost-Whispers', bought);
  const chanceWith = (bought: number): string | undefined =>
    difficulty && percent(chanceOfSuccess(finalDice(poolWith(bought)), finalDifficulty(difficulty)));
  const most = Math.min(MOST_UPGRADES, mostUpgrades);
  const next = `One more rolls ${poolName(poolWith(upgrades + 1))}${difficulty ? `: ${chanceWith(upgrades + 1)}` : ''}`;
  return (
    <>
      <div className="pools">
        <div>
          <Parts title="Dice" total={poolName(poolWith(upgrades))} parts={poolParts(poolWith(upgrades))} />
        </div>
        <div className="stack g0">
          <Parts
            title="Difficulty"
            total={difficulty ? String(finalDifficulty(difficulty)) : '?'}
            parts={difficulty && difficulty.length > 1 ? difficultyParts(difficulty) : []}
          />
          {difficulty ? (
            <div className="chance">
              <span className="num">{chanceWith(upgrades)}</span>
              <b>{aim}</b>
            </div>
          ) : (
            <p className="muted">The odds are unknown.</p>
          )}
        </div>
      </div>
      {most > 0 && (
        <Counter
          label="Ghost-Whispers"
          detail={upgrades < most ? next : 'Each is one Upgrade'}
          value={upgrades}
          min={0}
          max={most}
          onChange={onUpgrades}
        />
      )}
    </>
  );
}
