import {
  difficultyFor,
  finalDifficulty,
  MOST_UPGRADES,
  withStep,
  type Labelled,
  type Pool,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';
import { chanceOf, difficultyParts, Parts, poolName, poolParts } from '../Dice.tsx';
import { Glossed } from '../Glossed.tsx';
import { useScene } from '../scene.ts';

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
  const isShown = useScene().seesDifficulties;
  const difficulty = parts && isShown ? difficultyFor(bare, parts) : undefined;
  const poolWith = (bought: number): Pool => withStep(bare, 'Ghost-Whispers', bought);
  const chanceWith = (bought: number): string | undefined =>
    parts && isShown ? chanceOf(poolWith(bought), parts) : undefined;
  const most = Math.min(MOST_UPGRADES, mostUpgrades);
  const next = `${upgrades > 0 ? 'One more' : 'Spend a Ghost-Whisper'} to Upgrade to ${poolName(poolWith(upgrades + 1))}${difficulty ? `: ${chanceWith(upgrades + 1)}` : ''}`;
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
            <div className="chance" aria-live="polite" aria-atomic>
              <span className="num">{chanceWith(upgrades)}</span>
              <b>{aim}</b>
            </div>
          ) : (
            <p className="muted">The GM has this number, so the odds are unknown.</p>
          )}
        </div>
      </div>
      {most > 0 && (
        <Counter
          label="Ghost-Whispers"
          detail={<Glossed>{upgrades < most ? next : 'Each is one Upgrade'}</Glossed>}
          value={upgrades}
          min={0}
          max={most}
          onChange={onUpgrades}
        />
      )}
    </>
  );
}
