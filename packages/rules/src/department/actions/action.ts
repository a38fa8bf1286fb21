import { atOnce, type Procedure, type Result } from '../../core/index.ts';
import type { Path } from '../../geometry/index.ts';
import type { Board, BoardPlay } from '../board.ts';
import { announce } from '../events.ts';
import type { IapCharge } from '../internal-affairs.ts';
import type { Subject } from '../missions/mission.ts';
import type { Model, Officer, Suspect } from '../cast/models.ts';
import { chanceOf, type Check, type GoalRoll } from '../dice/pools.ts';
import type { Skill } from '../cast/profiles.ts';
import { rollAgainstTarget } from '../dice/rolls.ts';

export type ActionKind = 'combat' | 'investigation' | 'special' | 'free';

/** What an order would do, worked out from what the officers know. The card shows it; `resolve` plays it. */
export interface Plan {
  readonly title: string;
  readonly detail: string;
  /** Names the act on the button. */
  readonly verb: string;
  readonly check?: Check;
  readonly iap?: readonly IapCharge[];
  readonly warnings?: readonly string[];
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

/** Something done to a suspect or, as an `Action<Model>`, to any foe. */
export interface Action<Target extends Model = Suspect> {
  readonly name: string;
  readonly kind: ActionKind;
  /** Backup needs dice in it. */
  readonly skill?: Skill;
  /** How near the target must be, where that is a fixed distance; 0 is base contact. */
  readonly withinCm?: number;
  /** Distance is left until last, so that a refusal names what walking closer cannot mend. */
  readonly plan: (board: Board, officer: Officer, target: Target, maneuver?: string) => Result<Plan>;
}

/** Anything else that an officer could do here and now: to a door, a crowd, a thing, a friend or themselves. */
export interface Deed {
  readonly id: string;
  readonly name: string;
  /** Absent if its plan takes what it costs. */
  readonly kind?: ActionKind;
  readonly skill?: Skill;
  /** What the officer has to be near, and how near. */
  readonly subject?: Subject;
  readonly withinCm?: number;
  /** Worth putting on the turn's card, however far away. */
  readonly pressing?: boolean;
  /** A click on its subject means this. */
  readonly clickable?: boolean;
  readonly plan: () => Result<Plan>;
}

/** The plan of a deed that needs no roll. */
export function simply(
  title: string,
  detail: string,
  verb: string,
  effect: (play: BoardPlay) => void,
): Result<Plan> {
  return { ok: true, title, detail, verb, resolve: (play) => atOnce(() => effect(play)) };
}

type Wording = Pick<Plan, 'title' | 'detail' | 'verb'> & { readonly does: string };

/** The plan of a deed that is one roll against a target number. */
export function byTest(
  { does, ...wording }: Wording,
  roll: GoalRoll,
  tn: number,
  then: (play: BoardPlay, passed: boolean, goals: number) => Procedure | void,
): Result<Plan> {
  return {
    ok: true,
    ...wording,
    check: { roll, target: { tn } },
    *resolve(play, { extraDice }) {
      announce(play, roll.by, does);
      const { verdict, goals } = yield* rollAgainstTarget(play, roll, { tn }, extraDice);
      yield* then(play, verdict === 'passed', goals) ?? atOnce(() => undefined);
    },
  };
}
