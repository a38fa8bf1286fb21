import {
  ask,
  askAll,
  keysOf,
  must,
  range,
  roll as rollDice,
  rollDie,
  type Audience,
  type Procedure,
  type Prompt,
} from '../../core/index.ts';
import { modelOf, type Board, type EvidenceType } from '../board.ts';
import { who, type Opposition, type Tone } from '../events.ts';
import { change, type BoardPlay } from '../play.ts';
import { audienceFor } from '../telling.ts';
import type { Check, Contest, GoalRoll, Purpose } from './checks.ts';
import { countGoals, goalsOn, halve, judge, type Target, type Verdict } from './goals.ts';
import { isSecret, leaderOf, type ModelId } from '../cast/models.ts';
import { diceIn, extraDiceRange, shifted, withExtraDice } from './pools.ts';

export type PromptBody =
  | { readonly kind: 'dice'; readonly title: string; readonly detail: string; readonly check: Check }
  | {
      readonly kind: 'choice';
      readonly title: string;
      readonly detail: string;
      readonly labels: Readonly<Record<string, Label>>;
    }
  | {
      readonly kind: 'evidence';
      readonly title: string;
      readonly detail: string;
      readonly points: number;
      readonly types: readonly EvidenceType[];
    };

interface Label {
  readonly label: string;
  readonly hint?: string;
}

/** The last choice is the one that costs nothing. */
export function* choose<Option extends string>(
  by: ModelId,
  id: string,
  title: string,
  detail: string,
  labels: Readonly<Partial<Record<Option, Label>>>,
): Procedure<Option> {
  const options = keysOf(labels);
  const body: PromptBody = { kind: 'choice', title, detail, labels: labels as Record<Option, Label> };
  const answer = yield* ask({
    id: `${id}:${by}`,
    of: leaderOf(by),
    options,
    fallback: must(options.at(-1)),
    body,
  });
  return must(options.find((option) => option === answer));
}

export type FateTopic = 'fate-initiative' | 'fate-hiding' | 'fate-defense';

const TOPICS: Readonly<Partial<Record<Purpose, FateTopic>>> = {
  initiative: 'fate-initiative',
  'stay-hidden': 'fate-hiding',
  defense: 'fate-defense',
  resist: 'fate-defense',
  knockout: 'fate-defense',
  footing: 'fate-defense',
  recover: 'fate-defense',
};

export interface Throw {
  readonly roll: GoalRoll;
  readonly faces: readonly number[];
  readonly rerolled: readonly { readonly index: number; readonly was: number }[];
  readonly goals: number;
}

/** Asks how many extra dice to roll. With one legal answer, as for any NPC, it is never shown. */
export function dicePrompt(board: Board, check: Check, title: string, detail = ''): Prompt<PromptBody> {
  const { by, purpose } = check.roll;
  const { min, max } = extraDiceRange(modelOf(board, by), check);
  const topic = TOPICS[purpose];
  return {
    id: `fate-${purpose}:${by}`,
    of: leaderOf(by),
    options: range(min, max).map(String),
    fallback: '0',
    ...(topic && {
      standing: { topic, picks: { never: '0', one: String(Math.min(1, max)), all: String(max) } },
    }),
    body: { kind: 'dice', title, detail, check },
  };
}

export function* askForDice(
  play: BoardPlay,
  check: Check,
  title: string,
  detail?: string,
): Procedure<number> {
  // The table would see the pause, and know that something had befallen whoever is hiding.
  if (isSecret(modelOf(play.world, check.roll.by))) return 0;
  return Number(yield* ask(dicePrompt(play.world, check, title, detail)));
}

/** Spends the Fate, and rolls. */
export function* throwDice(play: BoardPlay, planned: GoalRoll, extraDice = 0): Procedure<Throw> {
  const model = modelOf(play.world, planned.by);
  // A free attack on the way may have used Fate that was promised to this roll.
  const extra = Math.min(extraDice, model.side === 'police' ? model.fate : 0);
  if (model.side === 'police' && extra > 0) change(play, model.id, { fate: model.fate - extra });
  return yield* throwPool(withExtraDice(planned, extra));
}

/** It re-rolls misses by itself, since that can only help. */
export function* throwPool(roll: GoalRoll): Procedure<Throw> {
  const faces = [...(yield* rollDice(`${roll.purpose}:${roll.by}`, diceIn(roll).dice))];
  const rerolled = faces
    .map((was, index) => ({ index, was }))
    .filter(({ was }) => goalsOn(was) === 0)
    .slice(0, roll.rerolls);
  const again = yield* rollDice(`reroll:${roll.by}`, rerolled.length);
  for (const [n, { index }] of rerolled.entries()) faces[index] = must(again[n]);
  return { roll, faces, rerolled, goals: countGoals(faces) };
}

interface Report {
  readonly result?: string;
  /** Whether the roller got what they wanted. */
  readonly succeeded?: boolean;
  readonly target?: Target;
  readonly against?: readonly Opposition[];
  readonly audience?: Audience;
}

export function opposition(board: Board, { roll, goals }: Throw, defends: boolean, shift = 0): Opposition {
  return { name: modelOf(board, roll.by).name, goals, defends, ...(shift !== 0 && { shift }) };
}

export function report(
  play: BoardPlay,
  { roll, faces, rerolled, goals }: Throw,
  { result = '', succeeded, target, against, audience }: Report = {},
): void {
  const model = modelOf(play.world, roll.by);
  const goodForOfficers = succeeded === (model.side === 'police');
  const tone: Tone = goodForOfficers ? 'good' : 'bad';
  play.emit(audience ?? audienceFor(play, roll.by), {
    type: 'roll',
    who: who(model),
    purpose: roll.purpose,
    label: roll.label,
    parts: roll.parts,
    faces,
    rerolled,
    goals,
    ...(target && { target }),
    ...(against && { against }),
    result,
    tone: succeeded === undefined ? 'plain' : tone,
  });
}

export const VERDICTS: Readonly<Record<Verdict, string>> = {
  passed: 'passed',
  failed: 'failed',
  exceeded: 'too hard',
};

export function* rollAgainstTarget(
  play: BoardPlay,
  roll: GoalRoll,
  target: Target,
  extraDice = 0,
): Procedure<{ verdict: Verdict; goals: number }> {
  const thrown = yield* throwDice(play, roll, extraDice);
  const needed = shifted(roll, target);
  const verdict = judge(thrown.goals, needed);
  report(play, thrown, { result: VERDICTS[verdict], succeeded: verdict === 'passed', target: needed });
  return { verdict, goals: thrown.goals };
}

/** A roll that a rule or table orders, so the player declares Fate here rather than with a command. */
export function* orderedRoll(
  play: BoardPlay,
  roll: GoalRoll,
  target: Target,
  title: string,
  detail?: string,
): Procedure<{ verdict: Verdict; goals: number }> {
  return yield* rollAgainstTarget(
    play,
    roll,
    target,
    yield* askForDice(play, { roll, target }, title, detail),
  );
}

interface ContestWords {
  /** Heads the defender's Fate prompt. */
  readonly threat: string;
  readonly won: string;
  readonly lost: string;
}

/**
 * Introduction: Opposed Goal Rolls. The attacker has declared Fate; the defender declares next, before
 * any die is rolled. Returns the attacker's margin, so a tie, which the defender wins, is 0.
 */
export function* rollContest(
  play: BoardPlay,
  { roll, against }: Contest,
  extraDice: number,
  words: ContestWords,
): Procedure<number> {
  return must((yield* rollAgainstEach(play, roll, [against], extraDice, words))[0]);
}

/** One roll against several defenders, as in a radius attack. */
export function* rollAgainstEach(
  play: BoardPlay,
  roll: GoalRoll,
  defenses: readonly GoalRoll[],
  extraDice: number,
  words: ContestWords,
): Procedure<number[]> {
  const audience = audienceFor(play, roll.by, ...defenses.map(({ by }) => by));
  const prompts = defenses.map((defense) =>
    dicePrompt(
      play.world,
      { roll: defense, against: withExtraDice(roll, extraDice), defending: true },
      words.threat,
    ),
  );
  // A prompt would give a hidden suspect away (H-5).
  const defenderDice = audience === 'everyone' ? yield* askAll(prompts) : [];
  const attack = yield* throwDice(play, roll, extraDice);
  const replies = [];
  for (const [index, defense] of defenses.entries())
    replies.push(yield* throwDice(play, defense, Number(defenderDice[index] ?? 0)));
  report(play, attack, {
    audience,
    against: replies.map((reply) => opposition(play.world, reply, true, roll.shift)),
  });
  const against = [opposition(play.world, attack, false, roll.shift)];
  return replies.map((reply) => {
    const margin = attack.goals - (roll.shift ?? 0) - reply.goals;
    report(play, reply, {
      audience,
      against,
      result: margin > 0 ? words.won : words.lost,
      succeeded: margin <= 0,
    });
    return margin;
  });
}

export function* rollD3(key: string): Procedure<number> {
  return halve(yield* rollDie(key));
}

export function* randomHeading(id: ModelId): Procedure<number> {
  return (yield* rollDie(`direction:${id}`, 360)) - 1;
}
