import type { Scene } from '../scene.ts';

/** A chapter (a mission, or the time between two), a round or scene within it, or a turn within that. */
export interface Landmark {
  readonly label: string;
  /** Tells two with one label apart. */
  readonly key?: string | number;
  /** Only the GM's timeline lists it. A chapter never is. */
  readonly secret?: boolean;
}

/** What undo, the timeline, replays and the search need to know of a game. */
export interface Chronicle<State = unknown, Command = unknown, Event = unknown> {
  /** Where play stands, from the chapter inwards. */
  momentOf(state: State): readonly Landmark[];
  /** Any other command, such as an answer, is part of the step before it. */
  isStep(command: Command): boolean;
  /** What to call a step that the log does not put in words. It follows "Undo". */
  nameStep(command: Command): string;
  /** An action is waiting for an answer, as far as the players can tell. */
  isMidAction(state: State): boolean;
  /** Whether it shows a die or a secret. */
  discloses(event: Event): boolean;
  heading(text: string): Event;
  /** In plain words, or empty. */
  tell(event: Event): string;
  /** Whether it says what somebody does. */
  isDeed(event: Event): boolean;
  /** Whether someone who was away needs telling. */
  isNews(event: Event): boolean;
  /** The past, with whatever going back must not lose. */
  rewound(now: State, past: State): State;
  /** The rules themselves have let this chapter's secrets out. */
  isDeclassified(state: State): boolean;
  /** What anyone may see once the chapter is declassified. */
  declassified(state: State): Scene;
}

/** Makes a `nameStep` from the types of command that go by each name. */
export function stepNamer<Type extends string>(
  names: Readonly<Record<string, readonly Type[]>>,
): (command: { readonly type: Type }) => string {
  return ({ type }) => Object.entries(names).find(([, types]) => types.includes(type))?.[0] ?? 'last action';
}

/** A place on the timeline. */
export interface Mark {
  readonly depth: number;
  readonly label: string;
  readonly secret: boolean;
}

export function marksBetween(
  { chronicle }: { readonly chronicle: Chronicle },
  before: unknown,
  after: unknown,
): Mark[] {
  if (before === after) return [];
  const [was, now] = [before === undefined ? [] : chronicle.momentOf(before), chronicle.momentOf(after)];
  const first = now.findIndex(
    ({ label, key }, depth) => label !== was[depth]?.label || key !== was[depth].key,
  );
  return first < 0
    ? []
    : now.map(({ label, secret = false }, depth) => ({ depth, label, secret })).slice(first);
}
