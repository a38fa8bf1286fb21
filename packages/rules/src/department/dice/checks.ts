import type { Target } from './goals.ts';

export interface Modifier {
  readonly label: string;
  readonly dice: number;
}

export type Purpose =
  | 'initiative'
  | 'run'
  | 'jump'
  | 'attack'
  | 'defense'
  | 'resist'
  | 'knockout'
  | 'notice'
  | 'stay-hidden'
  | 'question'
  | 'intimidate'
  | 'negotiate'
  | 'process-evidence'
  | 'hold-out'
  | 'humanity'
  | 'hold'
  | 'nerve'
  | 'escape'
  | 'footing'
  | 'recover'
  | 'disarm'
  | 'disperse'
  | 'hearing'
  | 'task';

export interface GoalRoll {
  readonly by: string;
  readonly purpose: Purpose;
  readonly label: string;
  readonly parts: readonly Modifier[];
  readonly rerolls: number;
  /** A Veteran's chosen skill never rolls fewer. */
  readonly atLeast?: number;
  /** The prime suspect's change to its target number. With none to change, it comes off the goals. */
  readonly shift?: number;
}

/** A roll with what it has to beat. One with neither a target nor a known opponent has no odds. */
export interface Check {
  readonly roll: GoalRoll;
  readonly target?: Target;
  readonly against?: GoalRoll;
  /** The roller is the defender, and so wins ties. */
  readonly defending?: boolean;
}

export interface Contest {
  readonly roll: GoalRoll;
  readonly against: GoalRoll;
}
