import {
  readScene,
  type Question,
  type Section9Command,
  type Section9View,
} from '@stakeout/engine/section9/public';
import type { TableCommand, TableView } from '@stakeout/engine/table';
import { minBy, oneOf, type Random } from '@stakeout/rules/core';
import {
  agents,
  bleedingDifficulty,
  GM,
  isParked,
  people,
  READY_MADE_AGENTS,
  sideOf,
  type World,
} from '@stakeout/rules/section9';
import { pickCharacter, type Bot } from '../bot.ts';
import { dress, recruit } from './casting.ts';
import { oneIn } from './chance.ts';
import { chooseDeed, firstLegal, isFighter, nextToPlay } from './tactics.ts';
import { deedKind, deedOrders } from './whims.ts';

/** The agents withdraw from a fight that has gone on this long. */
const PATIENCE_ROUNDS = 30;

/** What a player writes on their sheet once they are done preparing. */
const READY = 'Ready';

function foesRemain(world: World): boolean {
  return people(world).some(
    (person) =>
      person.kind === 'npc' &&
      isFighter(person) &&
      !isParked(person) &&
      sideOf(world, { ...person, puppetOf: null }) === 'foes',
  );
}

/** With no `random`, ready-made agents fight the map's own cast, with their weapons and hacking alone. */

export const section9Bot = {
  game: 'section9',
  needsGm: true,

  decide(table: TableView, random?: Random): Section9Command | TableCommand | undefined {
    const view = readScene(table);
    const { me, control } = table.table;
    const isGm = table.seats[me]?.role === 'gm';
    if (!view.world)
      return (
        (random && recruit(table, view, random)) ??
        pickCharacter(table, READY_MADE_AGENTS, { type: 'begin' } as const)
      );
    const { world, prompts, busy, waitingFor } = view;
    const isMine = (decider: string): boolean => (isGm ? decider === GM : control[decider] === me);
    const prompt = prompts.find(({ of }) => isMine(of));
    if (prompt) return { type: 'answer', ticket: prompt.ticket, option: answer(prompt, random) };
    if (waitingFor.length > 0) return undefined;
    if (random && view.stage === 'freePlay')
      return isGm ? setStage(view, world, random) : prepare(view, world, isMine, random);
    const direction = isGm ? direct(view, world) : undefined;
    const figure = nextToPlay(world, busy, isMine);
    return (
      direction ?? (figure && (chooseDeed(world, figure, random) ?? { type: 'end-turn', figure: figure.id }))
    );
  },

  kindsOf(command: Section9Command | TableCommand): string[] {
    return [
      ...(command.type === 'deed' ? [`deed:${deedKind(command.deed)}`] : []),
      ...(command.type === 'attack' ? [`attack:${command.weapon}`] : []),
      ...(command.type === 'add-machine' ? [`add-machine:${command.model}`] : []),
      ...('invoke' in command ? [`${command.type}:invoked`] : []),
    ];
  },

  /** Only the GM knows whether anyone is still hiding. */
  result(table: TableView): 'won' | 'lost' | undefined {
    const { world } = readScene(table);
    if (!world || table.seats[table.table.me]?.role !== 'gm') return undefined;
    if (!agents(world).some(isFighter) || world.round > PATIENCE_ROUNDS) return 'lost';
    return foesRemain(world) || world.round > 0 ? undefined : 'won';
  },
} satisfies Bot;

/** The GM waits for the team to prepare, and then makes a few changes to the map. */
function setStage(view: Section9View, world: World, random: Random): Section9Command | undefined {
  if (agents(world).some(({ notes }) => notes !== READY)) return undefined;
  return oneIn(random, 5) ? { type: 'start-scene' } : dress(view, world, random);
}

/** Before the fight there is time for disguises, contacts and gadgets. */
function prepare(
  { busy }: Section9View,
  world: World,
  isMine: (decider: string) => boolean,
  random: Random,
): Section9Command | undefined {
  const agent = agents(world).find(({ id, notes }) => isMine(id) && notes !== READY && !busy.includes(id));
  if (!agent) return undefined;
  return (
    firstLegal(world, agent, deedOrders(world, agent, random, 2), random) ?? {
      type: 'set-notes',
      figure: agent.id,
      notes: READY,
    }
  );
}

function direct({ stage, stalled }: Section9View, world: World): Section9Command | undefined {
  if (stage === 'freePlay') return { type: 'start-scene' };
  if (!foesRemain(world) && !agents(world).some((agent) => bleedingDifficulty(agent) > 0))
    return { type: 'end-scene' };
  return stalled ? { type: 'next-round' } : undefined;
}

/** The best odds that cost at most one point, and otherwise the first thing offered. Now and then, anything. */
function answer({ options, fallback, body: { choices } }: Question, random?: Random): string {
  if (random && oneIn(random, 5)) return oneOf(random, options);
  const worth = (option: string): number => {
    const { odds, cost = 0, warning = '' } = choices[option] ?? {};
    return !odds || odds.bad || cost > 1 || (cost > 0 && warning) ? 0 : (odds.byUpgrades[0] ?? 0);
  };
  const best = minBy(options, (option) => -worth(option));
  if (best && worth(best) > 0.25) return best;
  return options.find((option) => ['yes', 'fire', 'dive'].includes(option)) ?? fallback;
}
