import type { ComponentType } from 'react';

/** What the shell needs from a game. */
export interface GameClient {
  readonly id: string;
  readonly name: string;
  readonly pitch: string;
  readonly players: string;
  readonly scenarios: readonly { readonly name: string; readonly setup: unknown }[];
  readonly Cover: ComponentType;
  readonly Rules: ComponentType;
  readonly Screen: ComponentType;
}
