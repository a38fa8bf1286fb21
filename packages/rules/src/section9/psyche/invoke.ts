import { range } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import {
  difficultyFor,
  finalDice,
  finalDifficulty,
  nameOf,
  withStep,
  type Labelled,
  type Pool,
} from '../rolling/dice.ts';
import { tell, type Witness } from '../narration.ts';
import { chanceOfSuccess } from '../rolling/odds.ts';
import { MOST_UPGRADES, type Choice } from '../rolling/prompts.ts';
import type { Test } from '../rolling/test-terms.ts';
import { change, figureOf, findFigure, pilotOf, type Figure, type World, type WorldPlay } from '../world.ts';
import { aspectDie, raised, SIDES, type CompelEffect, type Side, type Synthesis } from './gauge.ts';

/** Onlookers see no sheets. */
export const TEAM: Witness = ({ gm, agent }) => gm || agent !== undefined;

/** The conflict, if the table plays with it (O4) and the agent's story is not over. */
export function conflictOf({ house }: World, { synthesis }: Figure): Synthesis | undefined {
  return house.options.synthesis && synthesis && !synthesis.isRetired ? synthesis : undefined;
}

/** Whose Aspects and edges a roll draws on: a vehicle's are its pilot's. */
export function ghostIn(world: World, figure: Figure): Figure {
  return figure.puppetOf === null ? pilotOf(world, figure) : figure;
}

/** A puppet's Ghost has no say. */
export function invokable(world: World, figure: Figure): Synthesis | undefined {
  return figure.puppetOf === null ? conflictOf(world, ghostIn(world, figure)) : undefined;
}

export function changeSynthesis(play: WorldPlay, id: FigureId, changes: Partial<Synthesis>): void {
  const synthesis = findFigure(play.world, id)?.synthesis;
  if (synthesis) change(play, id, { synthesis: { ...synthesis, ...changes } });
}

/** Raises an Aspect by a level, and tells the team what comes of it. */
export function raiseAspect(play: WorldPlay, id: FigureId, side: Side): void {
  const before = conflictOf(play.world, figureOf(play.world, id));
  if (!before) return;
  const after = raised(before, side);
  const aspect = after.aspects[side];
  change(play, id, { synthesis: after });
  if (after.isResolving && !before.isResolving)
    tell(play, id, 'has filled both sides of the gauge: it is time for a Resolution.', 'good', TEAM);
  else if (after.crisis && !before.crisis)
    tell(
      play,
      id,
      `enters ${after.crisis.isUltimate ? 'an Ultimate' : 'a'} Crisis of ${aspect.name}.`,
      'bad',
      TEAM,
    );
  else if (after !== before)
    tell(play, id, `leans toward ${aspect.name}, now ${nameOf(aspectDie(aspect))}.`, 'plain', TEAM);
}

/** Synthesis Conflict: Invoke. One Aspect a Test (R16), whose die joins the pool before any step (R2). */
export function withInvoke(world: World, figure: Figure, pool: Pool, side: Side | undefined): Pool {
  const aspect = side === undefined ? undefined : invokable(world, figure)?.aspects[side];
  if (!aspect || pool.invoked !== undefined) return pool;
  return { ...pool, dice: [...pool.dice, { label: aspect.name, die: aspectDie(aspect) }], invoked: side };
}

export function invokeToggle(side: Side): string {
  return `invoke-${side}`;
}

export function invokeToggles(world: World, figure: Figure): string[] {
  return invokable(world, figure) ? SIDES.map(invokeToggle) : [];
}

export function invokeIn(ticked: readonly string[]): Side | undefined {
  return SIDES.find((side) => ticked.includes(invokeToggle(side)));
}

/** A Test that was offered as a choice, with the Aspect that was ticked beside it. */
export function invokedTest(world: World, test: Test, ticked: readonly string[]): Test {
  return { ...test, pool: withInvoke(world, figureOf(world, test.by), test.pool, invokeIn(ticked)) };
}

/** The odds of such a choice, for every way of ticking it. */
export function oddsOfTest(world: World, test: Test, of: string): Choice['odds'] {
  const difficulty = finalDifficulty(difficultyFor(test.pool, test.difficulty ?? []));
  const byUpgrades = ({ pool }: Test): number[] =>
    range(0, MOST_UPGRADES).map((bought) =>
      chanceOfSuccess(finalDice(withStep(pool, '', bought)), difficulty),
    );
  const toggles = invokeToggles(world, figureOf(world, test.by));
  return {
    of,
    byUpgrades: byUpgrades(test),
    ...(toggles.length > 0 && {
      invoking: toggles.map((toggle) => byUpgrades(invokedTest(world, test, [toggle]))),
    }),
  };
}

/** What accepted Compels do to a roll: the roller's own, and their opponent's. */
export function compelSteps(
  world: World,
  roller: Figure,
  against: Figure | undefined,
): { of: FigureId; step: Labelled }[] {
  const stepOf = (
    figure: Figure | undefined,
    effect: CompelEffect,
    by: number,
  ): { of: FigureId; step: Labelled }[] => {
    const synthesis = figure && conflictOf(world, figure);
    if (!figure || synthesis?.compel?.effect !== effect) return [];
    return [
      { of: figure.id, step: { label: `Compel: ${synthesis.aspects[synthesis.compel.aspect].name}`, by } },
    ];
  };
  return [...stepOf(roller, 'downgrade', -1), ...stepOf(against, 'exploited', 1)];
}

/** Uses up any Compel on this roll, and adds a declared Invoke. A secret roll leaves the gauge alone, since the team sees it. */
export function beforeRoll(play: WorldPlay, { by, pool, difficulty, secret, topic }: Test): Pool {
  const roller = figureOf(play.world, by);
  if (secret) return pool;
  for (const id of pool.compelled ?? []) changeSynthesis(play, id, { compel: null });
  const { id: ghost, synthesis } = ghostIn(play.world, roller);
  const side = synthesis?.invoking ?? undefined;
  // A readied attack may make them defend before they act.
  if (side === undefined || !difficulty || topic !== undefined) return pool;
  changeSynthesis(play, ghost, { invoking: null });
  return withInvoke(play.world, roller, pool, side);
}

/** R16: success is judged after every re-roll and spend. */
export function afterInvoke(play: WorldPlay, { by, pool: { invoked } }: Test, succeeded: boolean): void {
  if (succeeded && invoked !== undefined)
    raiseAspect(play, ghostIn(play.world, figureOf(play.world, by)).id, invoked);
}
