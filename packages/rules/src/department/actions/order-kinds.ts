import type { Point } from '../../geometry/index.ts';
import type { ModelId } from '../cast/models.ts';

export const TARGETED_ACTIONS = [
  'shoot',
  'strike',
  'grapple',
  'trip',
  'disarm',
  'coup-de-grace',
  'question',
  'intimidate',
  'negotiate',
  'verbal-test',
  'scan',
  'arrest',
  'associates',
  'notice',
] as const;

export type TargetedAction = (typeof TARGETED_ACTIONS)[number];

export const CHARGE_ATTACKS = ['grapple', 'blow', 'trip', 'disarm'] as const;

export const CHARGE_INVESTIGATIONS = ['negotiate', 'question', 'intimidate', 'verbal-test'] as const;

export type ChargeEnding = (typeof CHARGE_ATTACKS)[number] | (typeof CHARGE_INVESTIGATIONS)[number];

export interface ExtraDice {
  readonly extraDice: number;
  readonly runDice: number;
}

/** What the active officer can be told to do. `from` walks there first, and acts only on arriving. */
export type Order = Partial<ExtraDice> &
  (
    | { readonly type: 'move' | 'run' | 'travel' | 'climb' | 'jump'; readonly to: Point }
    | { readonly type: 'charge'; readonly target: ModelId; readonly attack: ChargeEnding }
    | {
        readonly type: TargetedAction;
        readonly target: ModelId;
        readonly from?: Point;
        readonly maneuver?: string;
      }
    | { readonly type: 'deed'; readonly deed: string; readonly from?: Point }
    | { readonly type: 'hide'; readonly from?: Point }
    | { readonly type: 'face'; readonly facing: number }
    | { readonly type: 'set-stun'; readonly stun: boolean }
  );
