import { must, rollDie, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { finalDice, type Pool } from '../rolling/dice.ts';
import { heading } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { takeTest } from '../rolling/tests.ts';
import {
  figureOf,
  findFigure,
  people,
  takesTurns,
  type Figure,
  type InitiativeSlot,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isDead } from './wounds.ts';

function initiativePool(world: World, figure: Figure): Pool {
  return poolFor(world, figure, 'reflexes', [], [], { on: ['initiative'] });
}

function reflexDie(world: World, figure: Figure): number {
  return Math.max(...finalDice(initiativePool(world, figure)));
}

/** R19: the score, then the larger die, then agents before NPCs. */
function outranks(world: World, slot: InitiativeSlot, other: InitiativeSlot): number {
  const [a, b] = [figureOf(world, slot.figure), figureOf(world, other.figure)];
  return (
    slot.score - other.score ||
    reflexDie(world, a) - reflexDie(world, b) ||
    Number(a.kind === 'agent') - Number(b.kind === 'agent')
  );
}

/** Action scenes: Turn order. Reflexes alone, once a scene; a group shares one roll, and a latecomer rolls on entry. */
export function* joinInitiative(play: WorldPlay, id: FigureId): Procedure {
  const figure = figureOf(play.world, id);
  // A hidden NPC's roll would otherwise show in its group's.
  const shared = play.world.initiative.find((slot) => {
    const other = figureOf(play.world, slot.figure);
    return figure.group !== '' && other.group === figure.group && other.hidden === figure.hidden;
  });
  const test = {
    by: id,
    key: 'initiative',
    label: 'Initiative',
    pool: initiativePool(play.world, figure),
  };
  const slot = { figure: id, score: shared?.score ?? (yield* takeTest(play, test)).result };
  const { initiative } = play.world;
  const tied = initiative.filter((other) => outranks(play.world, slot, other) === 0);
  // Only those in view draw lots, so that someone hidden cannot change the order that the players see.
  const inView = tied.filter((other) => !figureOf(play.world, other.figure).hidden);
  const before =
    inView.length > 0 ? inView[(yield* rollDie(`initiative-tie:${id}`, inView.length + 1)) - 1] : undefined;
  const place = initiative.findIndex((other) => other === before || outranks(play.world, slot, other) > 0);
  play.edit((world) => void world.initiative.splice(place < 0 ? initiative.length : place, 0, slot));
}

export function* rollInitiative(play: WorldPlay): Procedure {
  heading(play, 'Action scene');
  for (const { id } of people(play.world).filter((person) => !isDead(person) && takesTurns(person)))
    if (findFigure(play.world, id)) yield* joinInitiative(play, id);
}

/** Tied agents may agree their order, and the GM may decide any. */
export function moveEarlier(play: WorldPlay, id: FigureId): void {
  play.edit(({ initiative }) => {
    const index = initiative.findIndex(({ figure }) => figure === id);
    if (index > 0) initiative.splice(index - 1, 2, must(initiative[index]), must(initiative[index - 1]));
  });
}
