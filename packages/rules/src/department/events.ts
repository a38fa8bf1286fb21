import type { Path } from '../geometry/index.ts';
import type { EvidenceType } from './board.ts';
import type { Modifier, Purpose } from './dice/checks.ts';
import type { Target } from './dice/goals.ts';
import type { Model, ModelId, Subroutine } from './cast/models.ts';

/** The name is copied in, so that the log still reads after the mission has been cleared away. */
export interface Who {
  readonly id: ModelId;
  readonly name: string;
}

export type Situation = 'all-hidden' | 'not-outnumbered' | 'outnumbered' | 'in-contact';

/** Good or bad for the officers. */
export type Tone = 'good' | 'bad' | 'plain';

export interface Opposition {
  readonly name: string;
  readonly goals: number;
  /** They are the defender, and so win a tie. */
  readonly defends: boolean;
  /** The prime suspect's effect, which comes off the attacker's goals. */
  readonly shift?: number;
}

export interface RollEvent {
  readonly type: 'roll';
  readonly who: Who;
  readonly purpose: Purpose;
  readonly label: string;
  readonly parts: readonly Modifier[];
  readonly faces: readonly number[];
  /** What the re-rolled dice showed first, by position. */
  readonly rerolled: readonly { readonly index: number; readonly was: number }[];
  readonly goals: number;
  readonly target?: Target;
  /** The other side of an opposed roll, unless that is a secret. */
  readonly against?: readonly Opposition[];
  readonly result: string;
  readonly tone: Tone;
}

export interface ActivationEvent {
  readonly type: 'activation';
  readonly who: Who;
  readonly subroutine: Subroutine;
  readonly situation: Situation;
  readonly officersSeen: number;
  readonly suspectsSeen: number;
  readonly face: number;
  readonly faces: string;
  readonly result: string;
  readonly text: string;
}

export type DepartmentEvent =
  | RollEvent
  | ActivationEvent
  | { readonly type: 'heading'; readonly text: string }
  | { readonly type: 'action'; readonly who: Who; readonly text: string }
  | { readonly type: 'table-roll'; readonly face: number; readonly text: string }
  | { readonly type: 'moved'; readonly who: Who; readonly path: Path; readonly offGround?: true }
  | {
      readonly type: 'damage';
      readonly who: Who;
      readonly damageNumber: number;
      readonly vitalityLost: number;
      readonly vitality: number;
    }
  | { readonly type: 'evidence'; readonly kind: EvidenceType; readonly points: number }
  | { readonly type: 'iap'; readonly who: Who; readonly points: number; readonly reason: string }
  | { readonly type: 'outcome'; readonly text: string; readonly tone: Tone };

export function who({ id, name }: Model): Who {
  return { id, name };
}
