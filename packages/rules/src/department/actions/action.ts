import type { Procedure, Result } from '../../core/index.ts';
import type { Path } from '../../geometry/index.ts';
import type { Board, BoardPlay, Officer, Suspect } from '../board.ts';
import type { IapCharge } from '../internal-affairs.ts';
import { chanceOf, type Check } from '../pools.ts';

export type ActionKind = 'combat' | 'investigation' | 'special' | 'free';

/** What an order would do, worked out from what the officers know. The card shows it; `resolve` plays it. */
export interface Plan {
  readonly title: string;
  readonly detail: string;
  /** Names the act on the button. */
  readonly verb: string;
  readonly check?: Check;
  readonly iap?: readonly IapCharge[];
  readonly move?: PlannedMove;
  readonly resolve: (play: BoardPlay, dice: ExtraDice) => Procedure;
}

/** The chance that the plan's roll succeeds, counting a run that has to get there first. */
export function chanceOfPlan({ check, move }: Plan, extraDice = 0): number | undefined {
  const chance = check && chanceOf(check, extraDice);
  return chance === undefined ? undefined : chance * ((move?.running && chanceOf(move.running)) ?? 1);
}

export interface PlannedMove {
  readonly path: Path;
  readonly cost: number;
  /** The whole way to the destination, of which `path` is this turn's part. */
  readonly route: Path;
  readonly running?: Check;
  readonly warnings: readonly string[];
}

export interface ExtraDice {
  readonly extraDice: number;
  readonly runDice: number;
}

export interface Action {
  readonly name: string;
  readonly source: string;
  readonly kind: ActionKind;
  /** How near the target must be, where that is a fixed distance; 0 is base contact. */
  readonly withinCm?: number;
  /** Distance is left until last, so that a refusal names what walking closer cannot mend. */
  readonly plan: (board: Board, officer: Officer, target: Suspect) => Result<Plan>;
}
