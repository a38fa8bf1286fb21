import type { StandingTopic } from '@stakeout/engine/table';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';

/** What the shell needs from a game. */
export interface GameClient {
  readonly id: string;
  readonly name: string;
  readonly pitch: string;
  readonly players: string;
  readonly needsGm?: boolean;
  readonly standingTopics: readonly StandingTopic[];
  /** The ways of speaking in character. */
  readonly channels?: Readonly<Record<string, { readonly name: string; readonly Icon: LucideIcon }>>;
  /** The first is the default. One with a `pitch` also gets a card of its own. */
  readonly scenarios: readonly {
    readonly name: string;
    readonly setup: unknown;
    readonly pitch?: string;
    /** It is the place for a newcomer to start, and is offered in these words at the top of the home page. */
    readonly invitation?: string;
    readonly needsGm?: boolean;
  }[];
  readonly Rules: ComponentType;
  readonly Screen: ComponentType;
}
