import type { Draft } from 'immer';
import { must } from './lists.ts';

/** The people who run one of `characters` and none of `unless`. Onlookers are those who run nobody. The GM only with `gm`. */
export interface PointOfView {
  /** Without this, any character. */
  readonly characters?: readonly string[];
  readonly unless?: readonly string[];
  readonly onlookers?: boolean;
  readonly gm?: boolean;
}

export type Audience = 'everyone' | 'gm' | { readonly seats: readonly string[] } | PointOfView;

export interface Addressed<Event> {
  readonly audience: Audience;
  readonly event: Event;
}

/** A question put to whoever runs the character `of`. */
export interface Prompt<Body = unknown> {
  readonly id: string;
  readonly of: string;
  readonly options: readonly string[];
  /** Boxes that may be ticked beside the option. An answer is the option and then those, with spaces between. */
  readonly toggles?: readonly string[];
  /** The answer that spends nothing. */
  readonly fallback: string;
  /** Lets a standing answer on this topic reply: maps each policy to the option it picks. */
  readonly standing?: { readonly topic: string; readonly picks: Readonly<Record<string, string>> };
  readonly body: Body;
}

export type Step =
  | { readonly kind: 'roll'; readonly key: string; readonly sides: number; readonly count: number }
  | { readonly kind: 'id'; readonly key: string }
  | { readonly kind: 'ask'; readonly prompts: readonly Prompt[] };

export interface StepResult {
  readonly faces: readonly number[];
  readonly words: readonly string[];
}

/** A rule that rolls or asks. It is run again from its start on resume, so it must be pure. */
export type Procedure<Value = void> = Generator<Step, Value, StepResult>;

/** A procedure's hold on the world. `world` is immutable: read it again after each `edit`. */
export interface Play<World, Event> {
  readonly world: World;
  edit(recipe: (world: Draft<World>) => void): void;
  /** For the commonest edits, which a draft would slow down. */
  replace(world: World): void;
  emit(audience: Audience, event: Event): void;
}

/** A step that neither rolls nor asks, where a procedure is expected. */
// oxlint-disable-next-line require-yield
export function* atOnce(effect: () => void): Procedure {
  effect();
}

export function* roll(key: string, count: number, sides = 6): Procedure<readonly number[]> {
  return count === 0 ? [] : (yield { kind: 'roll', key, sides, count }).faces;
}

export function* rollDie(key: string, sides = 6): Procedure<number> {
  return must((yield* roll(key, 1, sides))[0]);
}

export function* pickAtRandom<Item>(key: string, items: readonly Item[]): Procedure<Item> {
  return must(items[(yield* rollDie(key, items.length)) - 1]);
}

export function* newId(key: string): Procedure<string> {
  return must((yield { kind: 'id', key }).words[0]);
}

export function readAnswer(answer: string): { option: string; ticked: string[] } {
  const [option = '', ...ticked] = answer.split(' ');
  return { option, ticked };
}

export function isAnswer({ options, toggles = [] }: Prompt, answer: string): boolean {
  const { option, ticked } = readAnswer(answer);
  return (
    options.includes(option) &&
    new Set(ticked).size === ticked.length &&
    ticked.every((toggle) => toggles.includes(toggle))
  );
}

/** Asks several people at once, and returns their answers in the same order. */
export function* askAll<Body>(prompts: readonly Prompt<Body>[]): Procedure<readonly string[]> {
  return (yield { kind: 'ask', prompts }).words;
}

export function* ask<Body>(prompt: Prompt<Body>): Procedure<string> {
  return must((yield* askAll([prompt]))[0]);
}
