import { capitalised, must, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import {
  difficultyFor,
  finalDice,
  finalDifficulty,
  highest,
  isSuccess,
  judge,
  lastDieOf,
  maximize,
  OUTCOME_NAMES,
  rollPool,
  sidesOf,
  withStep,
  type Labelled,
  type Outcome,
  type Rolled,
} from './dice.ts';
import { disguised } from './disguise.ts';
import { narrate, whoSees } from '../narration.ts';
import { chanceOfSuccess, dieAtLeast } from './odds.ts';
import { choose, type Choice, type Topic } from './prompts.ts';
import { afterInvoke, beforeRoll, ghostIn } from '../psyche/invoke.ts';
import type { Test } from './test-terms.ts';
import { mostToSpend, pay, priced } from './whispers.ts';
import { deciderFor, figureOf, type World, type WorldPlay } from '../world.ts';

export interface Attempt extends Rolled {
  readonly test: Test;
  readonly rerolled: boolean;
  /** Three points set the result to the Difficulty, so showing it would show that. */
  readonly bought: boolean;
}

export function difficultyOf(by: number): Labelled[] {
  return [{ label: 'Difficulty', by }];
}

export function outcomeOf({ test, result }: Attempt): Outcome {
  return judge(result, finalDifficulty(test.difficulty ?? []));
}

export function passed(attempt: Attempt): boolean {
  return isSuccess(outcomeOf(attempt));
}

function verdictOf(attempt: Attempt): string {
  const { describe, difficulty } = attempt.test;
  return describe?.(attempt.result) ?? (difficulty ? OUTCOME_NAMES[outcomeOf(attempt)] : '');
}

/** A private modifier shows unnamed. */
function named<Part extends Pick<Labelled, 'label' | 'isPrivate'>>(
  parts: readonly Part[],
  isOwner: boolean,
): Part[] {
  return parts.map((part) => (part.isPrivate && !isOwner ? { ...part, label: 'Something private' } : part));
}

export function show(play: WorldPlay, attempt: Attempt, suffix = ''): void {
  const { test, dice, result, bought } = attempt;
  const { by, difficulty: parts, secretDifficulty, opposed, witness = whoSees(by) } = test;
  const tone = parts ? (passed(attempt) ? 'good' : 'bad') : 'plain';
  narrate(play, (eye) => {
    const isOpen = eye.knows(by) || figureOf(play.world, by).kind === 'agent';
    if (!witness(eye) || !(isOpen || opposed)) return undefined;
    const showsDifficulty = eye.gm || !secretDifficulty;
    const isDeceived = test.pool.ownDice && !eye.gm && eye.agent !== figureOf(play.world, by).puppetOf;
    const isOwner = eye.gm || eye.agent === ghostIn(play.world, figureOf(play.world, by)).id;
    const { ownDice, allUpgraded } = test.pool;
    const pool = {
      dice: named(test.pool.dice, isOwner),
      steps: named(test.pool.steps, isOwner),
      ...(allUpgraded && { allUpgraded }),
    };
    const working = isDeceived ? disguised({ ...pool, ownDice }, result, play.world.round) : { pool, dice };
    return {
      type: 'roll',
      label: `${eye.name(by)}: ${test.label}${suffix}`,
      ...(eye.knows(by) && !bought && { working }),
      ...((showsDifficulty || !bought) && { result }),
      ...(parts &&
        showsDifficulty && { difficulty: { total: finalDifficulty(parts), parts: named(parts, isOwner) } }),
      verdict: verdictOf(attempt),
      tone,
    };
  });
}

/** Pays for any Upgrades, which stack (R11), and rolls. It shows nothing yet. */
export function* firstRoll(play: WorldPlay, planned: Test, upgrades = 0): Procedure<Attempt> {
  const paid =
    upgrades > 0 && (yield* pay(play, planned.by, upgrades, 'to Upgrade the roll', planned.secret));
  const pool = withStep(beforeRoll(play, planned), 'Ghost-Whispers', paid ? upgrades : 0);
  const test = {
    ...planned,
    pool: { ...pool, difficulty: [] },
    difficulty: planned.difficulty && difficultyFor(pool, planned.difficulty),
    freeReroll: planned.freeReroll === true || pool.freeReroll !== undefined,
    secretDifficulty: planned.secretDifficulty === true || play.world.house.options.difficulties === 'hidden',
  };
  return {
    ...(yield* rollPool(`${test.key}:${test.by}`, finalDice(test.pool))),
    test,
    rerolled: false,
    bought: false,
  };
}

export interface TestOptions {
  readonly upgrades?: number;
  /** A failure is not worth asking about. */
  readonly settled?: boolean | ((first: Attempt) => boolean);
}

/** Tests, from the first roll to the last Ghost-Whisper. */
export function* takeTest(
  play: WorldPlay,
  test: Test,
  { upgrades = 0, settled = false }: TestOptions = {},
): Procedure<Attempt> {
  const attempt = yield* firstRoll(play, test, upgrades);
  show(play, attempt);
  const kept = yield* reconsider(play, attempt, typeof settled === 'boolean' ? settled : settled(attempt));
  afterInvoke(play, kept.test, passed(kept));
  return kept;
}

const SPENDS = {
  'free-reroll': { cost: 0, label: 'Re-roll for free', suffix: ', re-rolled' },
  reroll: { cost: 1, label: 'Re-roll', suffix: ', re-rolled' },
  'upgraded-reroll': { cost: 2, label: 'Upgrade and re-roll', suffix: ', re-rolled' },
  succeed: { cost: 3, label: 'Just succeed', suffix: ', success bought' },
  maximize: { cost: 4, label: 'Set a die to its maximum', suffix: ', maximized' },
} as const;
type Spend = keyof typeof SPENDS;

/** The most that three points can buy: 20, or under O2 the faces of the largest die. */
function ceilingOf({ house }: World, { dice }: Attempt): number {
  return house.options.cappedSuccess ? sidesOf(Math.max(...dice.map(lastDieOf))) : 20;
}

function neededBy({ test }: Attempt): number {
  return Math.min(20, finalDifficulty(test.difficulty ?? []));
}

/** R8: one re-roll for each roll, whatever its source, or under O1 a bought one after a free one. Spends of 3 and 4 may follow. */
function spendsOn(world: World, attempt: Attempt, spent: ReadonlySet<Spend>): Spend[] {
  const { test, rerolled, result } = attempt;
  const mayFollow =
    world.house.options.secondReroll &&
    spent.has('free-reroll') &&
    !spent.has('reroll') &&
    !spent.has('upgraded-reroll');
  const rerolls: Spend[] =
    rerolled && !mayFollow
      ? []
      : [test.freeReroll && !rerolled ? 'free-reroll' : 'reroll', 'upgraded-reroll'];
  // Withholding it would give a secret Difficulty away.
  const isInReach = test.secretDifficulty === true || neededBy(attempt) <= ceilingOf(world, attempt);
  const sets: Spend[] =
    test.difficulty && !passed(attempt) && isInReach ? ['succeed', 'maximize'] : ['maximize'];
  const most = mostToSpend(world, figureOf(world, test.by), test.secret);
  return result === 20 ? [] : [...rerolls, ...sets].filter((spend) => SPENDS[spend].cost <= most);
}

function oddsAfter({ test, dice: rolled }: Attempt, spend: Spend): Choice['odds'] {
  const { pool, difficulty, secretDifficulty } = test;
  if (!difficulty || secretDifficulty) return undefined;
  const needed = Math.min(20, finalDifficulty(difficulty));
  const dice = finalDice(spend === 'upgraded-reroll' ? withStep(pool, '', 1) : pool);
  const chance =
    spend === 'succeed'
      ? 1
      : spend === 'maximize'
        ? dieAtLeast(Math.max(...rolled.map(lastDieOf)), needed, true)
        : chanceOfSuccess(dice, needed);
  return { of: 'to succeed', byUpgrades: [chance] };
}

/** Ghost-Whispers: the window after one's own roll. By default it opens only on a failure, or for a free re-roll. */
export function* reconsider(play: WorldPlay, first: Attempt, settled = false): Procedure<Attempt> {
  const spent = new Set<Spend>();
  for (let attempt = first; ;) {
    const { test } = attempt;
    const roller = figureOf(play.world, test.by);
    const failed = test.difficulty !== undefined && !passed(attempt);
    const spends = spendsOn(play.world, attempt, spent).filter((spend) => !spent.has(spend));
    const isFree = spends.includes('free-reroll');
    const fallback = failed && isFree ? 'free-reroll' : 'keep';
    const choices = spends.map((spend): [string, Choice] => {
      const { cost, label } = SPENDS[spend];
      const ceiling = ceilingOf(play.world, attempt);
      const detail =
        spend === 'free-reroll'
          ? test.pool.freeReroll
          : spend === 'succeed' && test.secretDifficulty && ceiling < 20
            ? `It buys ${ceiling} at most, which may not be enough`
            : undefined;
      return [
        spend,
        priced(play.world, roller, cost, {
          label,
          ...(detail && { detail }),
          odds: failed ? oddsAfter(attempt, spend) : undefined,
        }),
      ];
    });
    const needs =
      test.difficulty && !test.secretDifficulty ? `Needs ${finalDifficulty(test.difficulty)}. ` : '';
    const { option } = yield* choose({
      id: `reconsider-${test.key}`,
      of: deciderFor(play.world, roller),
      about: roller.id,
      title: `${capitalised(test.label)}: ${verdictOf(attempt) || `you rolled ${attempt.result}`}`,
      detail: `${needs}A re-roll keeps the better result.`,
      rolled: attempt.bought ? undefined : { dice: attempt.dice, result: attempt.result },
      choices: { keep: { label: 'Keep it' }, ...Object.fromEntries(choices) },
      fallback,
      standing: {
        topic: test.topic ?? 'whisper-own',
        picks: { never: fallback, ...((!failed || settled) && !isFree && { failure: fallback }) },
      },
    });
    const spend = spends.find((each) => each === option);
    if (!spend) return attempt;
    spent.add(spend);
    const { cost, label, suffix } = SPENDS[spend];
    if (cost > 0 && !(yield* pay(play, test.by, cost, `to ${label.toLowerCase()}`, test.secret))) continue;
    const next = yield* afterSpend(play.world, attempt, spend);
    show(play, next, suffix);
    attempt = next.result > attempt.result ? next : { ...attempt, rerolled: next.rerolled };
  }
}

function* afterSpend(world: World, attempt: Attempt, spend: Spend): Procedure<Attempt> {
  const { test, dice } = attempt;
  const key = `${test.key}:${test.by}`;
  if (spend === 'succeed')
    return { ...attempt, result: Math.min(ceilingOf(world, attempt), neededBy(attempt)), bought: true };
  if (spend === 'maximize') {
    const sizes = dice.map(lastDieOf);
    const index = sizes.indexOf(Math.max(...sizes));
    return {
      ...attempt,
      ...highest(dice.with(index, yield* maximize(key, must(dice[index])))),
      bought: false,
    };
  }
  const pool = withStep(test.pool, 'Ghost-Whispers', spend === 'upgraded-reroll' ? 1 : 0);
  return {
    ...(yield* rollPool(key, finalDice(pool))),
    test: { ...test, pool },
    rerolled: true,
    bought: false,
  };
}

/** A blind roll asks nothing, so it takes any free re-roll by itself on a failure. */
export function* rerollUnasked(play: WorldPlay, attempt: Attempt): Procedure<Attempt> {
  if (!attempt.test.freeReroll || passed(attempt)) return attempt;
  const next = yield* afterSpend(play.world, attempt, 'free-reroll');
  show(play, next, ', re-rolled');
  return next.result > attempt.result ? next : attempt;
}

/** R10: for 1 point, someone makes an opponent roll again, and keeps the lower result. */
export function* forceReroll(play: WorldPlay, victim: FigureId, attempt: Attempt): Procedure<Attempt> {
  if (!(yield* pay(play, victim, 1, 'to force a re-roll'))) return { ...attempt, rerolled: true };
  const next = yield* afterSpend(play.world, attempt, 'reroll');
  show(play, next, ', re-rolled');
  return next.result < attempt.result ? next : { ...attempt, rerolled: true };
}

/** Offers `forceReroll` as a question of its own. `pressing` opens it under the "after a failure" policy too. */
export function* offerForcedReroll(
  play: WorldPlay,
  id: FigureId,
  attempt: Attempt,
  title: string,
  topic: Topic | undefined,
  pressing = false,
): Procedure<Attempt> {
  const victim = figureOf(play.world, id);
  if (attempt.rerolled || mostToSpend(play.world, victim) < 1) return attempt;
  const { option } = yield* choose({
    id: `force-${attempt.test.key}`,
    of: deciderFor(play.world, victim),
    about: victim.id,
    title,
    detail: 'You keep the lower result.',
    choices: {
      keep: { label: 'Let it stand' },
      reroll: priced(play.world, victim, 1, { label: 'Make them re-roll' }),
    },
    fallback: 'keep',
    standing: topic && { topic, picks: { never: 'keep', ...(!pressing && { failure: 'keep' }) } },
  });
  return option === 'reroll' ? yield* forceReroll(play, id, attempt) : attempt;
}
