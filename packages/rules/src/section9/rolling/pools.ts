import type { Skill } from '../skills.ts';
import type { Labelled, Pool } from './dice.ts';
import { edgesInPlay, type Edge, type Occasion } from './edges.ts';
import { edgesFor } from './own-edges.ts';
import { skillName } from '../psyche/catalog.ts';
import { compelSteps } from '../psyche/invoke.ts';
import { TRAITS, type Trait } from '../sheets.ts';
import { pilotOf, type Figure, type World } from '../world.ts';

export interface PoolOptions {
  readonly on?: readonly Occasion[];
  /** The ids of edges that were ticked on a form. */
  readonly ticked?: readonly string[];
  /** Whom the roll is against, since a Compel may have left them open. */
  readonly against?: Figure;
}

function labelOf({ label, isPrivate }: Edge): Pick<Labelled, 'label' | 'isPrivate'> {
  return { label, ...(isPrivate && { isPrivate }) };
}

/**
 * Builds every pool: for the roll, its preview and the bots alike. One Trait and every relevant Skill (R7).
 * A puppet has its own Traits and its hacker's Skills.
 */
export function poolFor(
  world: World,
  figure: Figure,
  trait: Trait,
  skills: readonly Skill[] = [],
  steps: readonly Labelled[] = [],
  { on = [], ticked = [], against }: PoolOptions = {},
): Pool {
  const pilot = pilotOf(world, figure);
  const edges = edgesInPlay(edgesFor(world, figure, trait), on, ticked);
  const parts = (effect: 'steps' | 'difficulty' | 'opponentSteps'): Labelled[] =>
    edges.flatMap((edge) => (edge[effect] ? [{ ...labelOf(edge), by: edge[effect] }] : []));
  const diceOf = ({ sheet: { skills: ranks } }: Figure): Pool['dice'] => [
    { label: TRAITS[trait], die: figure.sheet.traits[trait] },
    ...skills.flatMap((skill) =>
      ranks[skill] ? [{ label: skillName(world.house, skill), die: ranks[skill] - 1 }] : [],
    ),
    ...edges.flatMap((edge) => (edge.die === undefined ? [] : [{ ...labelOf(edge), die: edge.die }])),
  ];
  const isDazed = figure.dazedRounds > 0 && (trait === 'reflexes' || trait === 'awareness');
  const compels = on.includes('initiative') ? [] : compelSteps(world, figure, against);
  const [difficulty, opponentSteps] = [parts('difficulty'), parts('opponentSteps')];
  const freeReroll = edges.find((edge) => edge.freeReroll)?.label;
  return {
    dice: diceOf(pilot),
    steps: [
      ...parts('steps'),
      { label: 'Flash-bang', by: isDazed ? -1 : 0 },
      ...compels.map(({ step }) => step),
      ...steps,
    ].filter(({ by }) => by !== 0),
    ...(pilot.id !== figure.id && figure.kind === 'agent' && { ownDice: diceOf(figure) }),
    ...(difficulty.length > 0 && { difficulty }),
    ...(opponentSteps.length > 0 && { opponentSteps }),
    ...(freeReroll !== undefined && { freeReroll }),
    ...(compels.length > 0 && { compelled: compels.map(({ of }) => of) }),
  };
}
