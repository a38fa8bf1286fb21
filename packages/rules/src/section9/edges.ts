import { armsEdges } from './arms/index.ts';
import type { Die } from './dice.ts';
import { gadgetEdges } from './gadgets/index.ts';
import { skillEdges } from './psyche/index.ts';
import type { Trait } from './sheets.ts';
import type { Figure, World } from './world.ts';

/** What the rules themselves know a Test to be about. */
export type Occasion =
  | 'initiative'
  | 'melee'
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

export function edgesOf(world: World, figure: Figure): Edge[] {
  return [...skillEdges(world, figure), ...armsEdges(world, figure), ...gadgetEdges(world, figure)];
}
