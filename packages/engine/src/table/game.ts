import type { Addressed, Dice, Result } from '@stakeout/rules/core';
import type { ZodType } from 'zod';
import type { Chronicle } from './history/chronicle.ts';
import type { Notation } from './chat/formula.ts';
import type { Pointing } from './gestures.ts';
import type { Scene } from './scene.ts';

export type SeatId = string;
export type Role = 'player' | 'gm' | 'spectator';

/** Everything that a pure `apply` cannot make up for itself. */
export interface Chance {
  readonly dice: Dice;
  /** An opaque id. The key names its purpose, as with dice. */
  readonly newId: (key: string) => string;
}

export interface Actor extends Viewer {
  /** The host or the GM, who start and stop things. */
  readonly leads: boolean;
  readonly mayActFor: (character: string) => boolean;
}

export interface GameContext extends Chance {
  /** Who runs each character. */
  readonly control: Readonly<Record<string, SeatId>>;
  /** The policy that a character's player has set for a topic of prompts. */
  readonly standingAnswer: (character: string, topic: string) => string | undefined;
}

export interface Viewer {
  readonly seat: SeatId;
  readonly role: Role;
  readonly characters: readonly string[];
}

export interface Outcome<State, Event> {
  readonly state: State;
  readonly events: readonly Addressed<Event>[];
  /** What is said in character. It goes to the chat, not the log. */
  readonly chat?: readonly Addressed<Event>[];
}

export interface StandingTopic {
  readonly id: string;
  readonly name: string;
  readonly policies: Readonly<Record<string, string>>;
  readonly byDefault: string;
  readonly forGm?: boolean;
}

export interface Game<State = unknown, Command = unknown, Event = unknown, Setup = unknown> {
  readonly id: string;
  readonly setups: ZodType<Setup>;
  readonly commands: ZodType<Command>;
  readonly standingTopics: readonly StandingTopic[];
  readonly chronicle: Chronicle<State, Command, Event>;
  /** For dice in the chat, beside plain sums. */
  readonly notation?: Notation;
  start(setup: Setup): State;
  apply(state: State, actor: Actor, command: Command, context: GameContext): Result<Outcome<State, Event>>;
  /** The only way out for the state. */
  view(state: State, viewer: Viewer): Scene;
  /** The characters that a player can be given now. */
  characters(state: State): readonly string[];
  /** Whether a gesture may be relayed to this person. Without it, none is. */
  mayReceive?(state: State, sender: Actor, gesture: Pointing, receiver: Viewer): boolean;
  /** The map on the table, in a game whose maps can have a picture behind them. Its key outlasts a new title, and is never sent. */
  mapOf?(state: State): { readonly key: string; readonly title: string } | undefined;
  /** Lets the game refuse, or remember, that a seat is given a character. */
  assign?(state: State, seat: SeatId, character: string): Result<{ state: State }>;
}
