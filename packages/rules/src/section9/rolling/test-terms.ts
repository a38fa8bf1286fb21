import type { FigureId } from '../ids.ts';
import type { Witness } from '../narration.ts';
import type { Labelled, Pool } from './dice.ts';
import type { Topic } from './prompts.ts';

export interface Test {
  readonly by: FigureId;
  /** Names the dice. */
  readonly key: string;
  readonly label: string;
  readonly pool: Pool;
  /** A roll such as damage or initiative has none. */
  readonly difficulty?: readonly Labelled[];
  /** The roller learns the verdict, but no Difficulty or odds. */
  readonly secretDifficulty?: boolean;
  /** Who is told of the roll at all. By default, whoever sees the roller. */
  readonly witness?: Witness;
  /** Spending on it must not show to teammates. */
  readonly secret?: boolean;
  /** It is a roll against the agents, who are therefore told an NPC's final result. */
  readonly opposed?: boolean;
  readonly freeReroll?: boolean;
  readonly topic?: Topic;
  readonly describe?: (result: number) => string;
}
