import { minBy } from '../../core/index.ts';
import type { Die } from './dice.ts';
import type { Trait } from '../sheets.ts';

/** What the rules themselves know a Test to be about. */
export type Occasion =
  | 'initiative'
  | 'melee'
  | 'unarmed'
  | 'throwing'
  | 'dodging'
  | 'falling'
  | 'bleeding'
  | 'first-aid'
  | 'hacking'
  | 'spotting'
  | 'hiding';

/** Something on a sheet that changes some Tests: a Specialty Skill, a Setback, an item or a cyber-part. */
export interface Edge {
  readonly id: string;
  readonly label: string;
  /** The Traits whose Tests it can touch. Without this, any. */
  readonly traits?: readonly Trait[];
  /** When it applies, in words. It is then a box to tick on a called Test; without this it always applies. */
  readonly when?: string;
  /** Where it applies without being ticked. */
  readonly on?: readonly Occasion[];
  readonly steps?: number;
  readonly difficulty?: number;
  readonly die?: Die;
  readonly freeReroll?: boolean;
  /** On the other side's roll, in a Challenge. */
  readonly opponentSteps?: number;
  /** Of those in one group, only the best counts, as with cyber-parts (R61). */
  readonly group?: string;
  /** Others see its effect, but not its name. */
  readonly isPrivate?: boolean;
}

function worth({ steps = 0, difficulty = 0, die = -1, freeReroll }: Edge): number {
  return steps - difficulty + die + Number(freeReroll === true);
}

/** Those that do: always, on one of these occasions, or by being ticked. */
export function edgesInPlay(
  edges: readonly Edge[],
  on: readonly Occasion[],
  ticked: readonly string[],
): Edge[] {
  const live = edges.filter(
    (edge) =>
      (edge.when === undefined && edge.on === undefined) ||
      ticked.includes(edge.id) ||
      edge.on?.some((occasion) => on.includes(occasion)),
  );
  const bestOf = (group: string): Edge | undefined =>
    minBy(
      live.filter((edge) => edge.group === group),
      (edge) => -worth(edge),
    );
  return live.filter((edge) => edge.group === undefined || edge === bestOf(edge.group));
}

export function isHindrance({ steps = 0, difficulty = 0, opponentSteps = 0 }: Edge): boolean {
  return steps < 0 || difficulty > 0 || opponentSteps > 0;
}
