import type { FigureId } from './ids.ts';
import type { Labelled, Pool, Rolled } from './rolling/dice.ts';

/** Good or bad for whoever the line is about. */
export type Tone = 'good' | 'bad' | 'plain';

export type Channel = 'speech' | 'brain' | 'wired' | 'feed';

export type AttackKind = 'shot' | 'blow';

export interface RollEvent {
  readonly type: 'roll';
  readonly label: string;
  /** The dice and their sources are left out for anyone who may not see that sheet. */
  readonly working?: { readonly pool: Pool; readonly dice: Rolled['dice'] };
  readonly result?: number;
  readonly difficulty?: { readonly total: number; readonly parts: readonly Labelled[] };
  readonly verdict: string;
  readonly tone: Tone;
}

/** It has the shape of table talk, so that a forgery can be told from nothing else. */
export interface MessageEvent {
  readonly type: 'message';
  readonly channel: Channel;
  readonly name: string;
  readonly text: string;
  readonly note: string;
}

export type Section9Event = { readonly secret?: true } & (
  | RollEvent
  | MessageEvent
  | { readonly type: 'heading'; readonly text: string }
  | {
      readonly type: 'action';
      readonly text: string;
      readonly aim?: { readonly from: FigureId; readonly to: FigureId };
      readonly attack?: AttackKind;
    }
  | { readonly type: 'outcome'; readonly text: string; readonly tone: Tone; readonly struck?: FigureId }
);
