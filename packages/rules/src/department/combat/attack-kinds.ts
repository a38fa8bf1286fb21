import type { WeaponId } from '../cast/armory.ts';
import type { Contest } from '../dice/checks.ts';
import type { Maneuver } from '../house-rules.ts';

export type CloseAttack = 'blow' | 'grapple' | 'trip' | 'disarm';

/** Both pools and what a hit does, worked out before any die is rolled. */
export interface Attack extends Contest {
  readonly kind: 'shot' | CloseAttack;
  readonly weapon: WeaponId;
  readonly damageNumber: number;
  readonly lethal: boolean;
  readonly effect?: Maneuver['effect'];
}
