import type { Section9Command, Section9View } from '@stakeout/engine/section9/public';
import type { TableCommand, TableView } from '@stakeout/engine/table';
import { oneOf, type Random } from '@stakeout/rules/core';
import {
  agents,
  allowanceOf,
  equipped,
  people,
  PLACEABLES,
  randomAgent,
  randomLoadout,
  STARTING_REQUISITION,
  unequipped,
  VEHICLES,
  type World,
} from '@stakeout/rules/section9';
import { oneIn } from './chance.ts';

/** A veteran team's score, which buys the dearest gear with something to spare. */
const MOST_REQUISITION = 24;

/** In the lobby: the GM sets the team's score, and each player enlists a random agent and takes them. */
export function recruit(
  { table: { me, control }, seats }: TableView,
  { house, agents: { roster, requisition } }: Section9View,
  random: Random,
): Section9Command | TableCommand | undefined {
  const holders = Object.values(control);
  if (seats[me]?.role === 'gm')
    return holders.length === 0 && requisition === STARTING_REQUISITION && !oneIn(random, 3)
      ? { type: 'set-requisition', score: random(STARTING_REQUISITION + 1, MOST_REQUISITION) }
      : undefined;
  if (holders.includes(me)) return undefined;
  const agent = `agent-${me
    .toLowerCase()
    .replaceAll(/[^\da-z]/gu, '')
    .padStart(8, '0')
    .slice(-32)}`;
  if (roster.some(({ id }) => id === agent)) return { type: 'assign', character: agent, seat: me };
  for (;;) {
    const build = randomAgent(random, house, requisition);
    if (!roster.some(({ name }) => name === build.name))
      return { type: 'enlist-agent', agent, build, service: null };
  }
}

/** One change to the ready-made map: a newcomer on either side, new gear for an NPC, a dark zone or a locked door. */
export function dress({ templates }: Section9View, world: World, random: Random): Section9Command {
  const start = oneOf(random, agents(world)).zone;
  const safe = Object.values(world.zones).filter(({ hazard, id }) => hazard === null && id !== start);
  const zone = oneOf(random, safe).id;
  const npcs = people(world).filter(({ kind, arms }) => kind === 'npc' && !arms.chassis && !arms.piloting);
  const { id: figure, sheet } = oneOf(random, npcs);
  const rearm = (): Section9Command => {
    const loadout = randomLoadout(random, allowanceOf(world.house, sheet, STARTING_REQUISITION));
    const changes = equipped(world.house, { sheet: unequipped(sheet), weapons: [] }, loadout);
    return { type: 'edit-figure', figure, changes };
  };
  const machine = (model: (typeof VEHICLES | typeof PLACEABLES)[number]): Section9Command => {
    const crew = oneOf(random, ['hostile', 'piloted', 'friendly', 'empty'] as const);
    const isTheirs = crew === 'friendly' || crew === 'empty';
    return { type: 'add-machine', model, crew, zone: isTheirs ? start : zone, hidden: false };
  };
  const newcomer = (): Section9Command => ({
    type: 'add-figure',
    template: oneOf(random, templates).id,
    zone,
    hidden: oneIn(random, 4),
  });
  // Only where there was no way before, so that nobody is shut in.
  const isLinked = Object.values(world.links).some(({ a, b }) =>
    [a, b].every((end) => end === start || end === zone),
  );
  const door = { a: start, b: zone, name: 'Locked door', move: false, sight: false, sound: true, drop: 0 };
  const isAlone = npcs.filter(({ arms }) => arms.side !== 'agents').length < 3;
  return oneOf<() => Section9Command>(random, [
    newcomer,
    newcomer,
    rearm,
    rearm,
    () => machine(oneOf(random, VEHICLES)),
    () => machine(oneOf(random, [...VEHICLES, ...PLACEABLES])),
    () => (isAlone ? newcomer() : { type: 'deed', figure, deed: 'change-sides', values: {} }),
    () => (isLinked ? rearm() : { type: 'set-link', ...door }),
    () => ({ type: 'edit-zone', zone, changes: { dark: true } }),
  ])();
}
