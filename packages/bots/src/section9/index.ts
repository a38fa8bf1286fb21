import {
  readScene,
  type Question,
  type Section9Command,
  type Section9View,
} from '@stakeout/engine/section9/public';
import type { TableCommand, TableView } from '@stakeout/engine/table';
import { minBy } from '@stakeout/rules/core';
import {
  agents,
  bleedingDifficulty,
  deciderFor,
  GM,
  isConscious,
  people,
  READY_MADE_AGENTS,
  type World,
} from '@stakeout/rules/section9';
import { pickCharacter, type Bot } from '../bot.ts';
import { chooseDeed } from './tactics.ts';

/** The agents withdraw from a fight that has gone on this long. */
const PATIENCE_ROUNDS = 30;

function stillFighting(world: World, kind: 'agent' | 'npc'): boolean {
  return people(world).some(
    (person) =>
      person.kind === kind && isConscious(person) && (person.weapons.length > 0 || kind === 'agent'),
  );
}

export const section9Bot = {
  game: 'section9',
  needsGm: true,

  decide(table: TableView): Section9Command | TableCommand | undefined {
    const view = readScene(table);
    const { me, control } = table.table;
    const isGm = table.seats[me]?.role === 'gm';
    if (!view.world) return pickCharacter(table, READY_MADE_AGENTS, { type: 'begin' } as const);
    const { world, prompts, busy, waitingFor } = view;
    const isMine = (decider: string): boolean => (isGm ? decider === GM : control[decider] === me);
    const prompt = prompts.find(({ of }) => isMine(of));
    if (prompt) return { type: 'answer', ticket: prompt.ticket, option: answer(prompt) };
    if (waitingFor.length > 0) return undefined;
    const direction = isGm ? direct(view, world) : undefined;
    const figure = Object.values(world.figures).find(
      (each) =>
        each.id in world.turns &&
        !busy.includes(each.id) &&
        each.puppetOf !== 'unknown' &&
        isMine(deciderFor(world, each)),
    );
    return direction ?? (figure && (chooseDeed(world, figure) ?? { type: 'end-turn', figure: figure.id }));
  },

  /** Only the GM knows whether anyone is still hiding. */
  result(table: TableView): 'won' | 'lost' | undefined {
    const { world } = readScene(table);
    if (!world || table.seats[table.table.me]?.role !== 'gm') return undefined;
    if (!stillFighting(world, 'agent') || world.round > PATIENCE_ROUNDS) return 'lost';
    return stillFighting(world, 'npc') || world.round > 0 ? undefined : 'won';
  },
} satisfies Bot;

function direct({ stage, stalled }: Section9View, world: World): Section9Command | undefined {
  if (stage === 'freePlay') return { type: 'start-scene' };
  if (!stillFighting(world, 'npc') && !agents(world).some((agent) => bleedingDifficulty(agent) > 0))
    return { type: 'end-scene' };
  return stalled ? { type: 'next-round' } : undefined;
}

/** The best odds that cost at most one point, and otherwise the first thing offered. */
function answer({ options, fallback, body: { choices } }: Question): string {
  const worth = (option: string): number => {
    const { odds, cost = 0, warning = '' } = choices[option] ?? {};
    return !odds || odds.bad || cost > 1 || (cost > 0 && warning) ? 0 : (odds.byUpgrades[0] ?? 0);
  };
  const best = minBy(options, (option) => -worth(option));
  if (best && worth(best) > 0.25) return best;
  return options.find((option) => ['yes', 'fire', 'dive'].includes(option)) ?? fallback;
}
