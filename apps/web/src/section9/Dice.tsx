import { signed } from '@stakeout/rules/core';
import {
  chanceOfSuccess,
  difficultyFor,
  finalDice,
  finalDifficulty,
  firstFace,
  nameOf,
  nextUp,
  sidesOf,
  type Die,
  type Labelled,
  type Pool,
  type Rolled,
  type RolledDie,
} from '@stakeout/rules/section9';
import { ArrowRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { classes, percent } from '../shell/ui/words.ts';
import { Glossed } from './Glossed.tsx';

const SHAPES: Readonly<Record<number, string>> = {
  4: 'M17 2l16 29H1z',
  6: 'M5 5h24v24H5z',
  8: 'M17 1l16 16-16 16L1 17z',
  10: 'M17 1l15 13v7L17 33 2 21v-7z',
  12: 'M17 1l16 12-6 19H7L1 13z',
  20: 'M17 1l14 8v16l-14 8-14-8V9z',
};

function PolyDie({ die, face, kept }: { die: Die; face: number; kept: boolean }): ReactNode {
  const sides = sidesOf(die);
  return (
    <svg
      className={classes('poly', kept && 'kept')}
      viewBox="0 0 34 34"
      role="img"
      aria-label={`${nameOf(die)}: ${face}`}
    >
      <title>{nameOf(die)}</title>
      <path d={SHAPES[sides]} />
      <text x={17} y={sides === 4 ? 28 : 24}>
        {face}
      </text>
    </svg>
  );
}

/** A die and each that it exploded into. */
export function chainOf(rolled: RolledDie): { die: Die; face: number }[] {
  const chain = [{ die: rolled.die, face: firstFace(rolled) }];
  for (const face of rolled.explosions) chain.push({ die: nextUp(chain.at(-1)?.die ?? 0) ?? 0, face });
  return chain;
}

/** Each die with its explosions. The one that counts is filled. */
export function Dice({ dice, large }: Pick<Rolled, 'dice'> & { large?: boolean }): ReactNode {
  const best = Math.max(...dice.map(({ value }) => value));
  const keptDie = dice.findIndex(({ value }) => value === best);
  return (
    <span className={classes('poly-dice', large && 'large')}>
      {dice.map(chainOf).map((chain, index) =>
        chain.map(({ die, face }, link) => (
          <Fragment key={`${index} ${link}`}>
            {link > 0 && <ArrowRight size={10} className="muted" role="img" aria-label="explodes into" />}
            <PolyDie
              die={die}
              face={face}
              kept={index === keptDie && link === chain.findIndex((each) => each.face === best)}
            />
          </Fragment>
        )),
      )}
    </span>
  );
}

export function poolName(pool: Pool): string {
  return finalDice(pool).map(nameOf).join(' + ');
}

export function poolParts({ dice, steps, allUpgraded }: Pool): (readonly [string, string])[] {
  const step = ({ label, by }: Labelled): readonly [string, string] => [
    label,
    `${by > 0 ? 'Upgrade' : 'Downgrade'}${Math.abs(by) > 1 ? ` ×${Math.abs(by)}` : ''}`,
  ];
  return [
    ...dice.map(({ label, die }) => [label, nameOf(die)] as const),
    ...(allUpgraded ? [[allUpgraded, 'All Upgraded'] as const] : []),
    ...steps.map(step),
  ];
}

export function difficultyParts(parts: readonly Labelled[]): (readonly [string, string])[] {
  return parts.map(({ label, by }, index) => [label, index === 0 ? String(by) : signed(by)]);
}

export function chanceOf(pool: Pool, difficulty: readonly Labelled[]): string {
  return percent(chanceOfSuccess(finalDice(pool), finalDifficulty(difficultyFor(pool, difficulty))));
}

export function Parts({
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
        <span className="label">
          <Glossed>{title}</Glossed>
        </span>
        <span className="num right">{total}</span>
      </header>
      <dl className="list">
        {parts.map(([label, value], index) => (
          <div key={index}>
            <dt>
              <Glossed>{label}</Glossed>
            </dt>
            <dd>
              <Glossed>{value}</Glossed>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
