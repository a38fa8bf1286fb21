import type {
  AgentView,
  Papers,
  RosterEntry,
  Section9Command,
  Section9View,
} from '@stakeout/engine/section9/public';
import { must } from '@stakeout/rules/core';
import {
  allowanceOf,
  drawAll,
  equipped,
  firstDay,
  newFigure,
  type AgentBuild,
  type Allowance,
  type Figure,
  type House,
  type World,
} from '@stakeout/rules/section9';
import { createContext, use } from 'react';
import { useTable } from '../../shell/table/table.ts';

/** Unlike the scene, it is there in the lobby too. */
export const ViewContext = createContext<Section9View | null>(null);

interface Roster extends AgentView {
  readonly house: House;
  readonly world: World | null;
  readonly isGm: boolean;
  readonly busy: boolean;
  /** Resolves to whether it was applied. */
  readonly send: (command: Section9Command) => Promise<boolean>;
  readonly entryOf: (id: string) => RosterEntry | undefined;
  /** The agent as they now are, unless the viewer may not know. */
  readonly figureOf: (entry: RosterEntry) => Figure | undefined;
  readonly mayChange: (entry: RosterEntry) => boolean;
  readonly allowanceFor: (figure: Figure) => Allowance;
}

export function recruitOf(house: House, build: AgentBuild, score: number, id = 'recruit'): Figure {
  const recruit = newFigure({ ...firstDay(house, build), id, kind: 'agent', name: build.name, zone: '' });
  const { loadout } = drawAll(allowanceOf(house, build, score), build.loadout);
  return { ...recruit, ...equipped(house, recruit, loadout) };
}

export function useRoster(): Roster {
  const { agents, house, world } = must(use(ViewContext), 'view');
  const { me, busy, send, snapshot } = useTable();
  const isGm = me.role === 'gm';
  return {
    ...agents,
    house,
    world,
    isGm,
    busy,
    send,
    entryOf: (id) => agents.roster.find((entry) => entry.id === id),
    figureOf({ id, name, standing, build, offMap }) {
      const present = world?.figures[id];
      if (present) return present.veiled ? undefined : present;
      if (offMap) return newFigure({ ...offMap, id, name, kind: 'agent', zone: '' });
      return build && standing === 'recruit' ? recruitOf(house, build, agents.requisition, id) : undefined;
    },
    mayChange: ({ id, isOwn }) => isGm || (isOwn && (snapshot.table.control[id] ?? me.id) === me.id),
    allowanceFor({ id, sheet }) {
      const issued = agents.issued.filter(({ takenBy }) => takenBy === id).map(({ item }) => item);
      return allowanceOf(house, sheet, agents.requisition, issued);
    },
  };
}

export function papersOf(entry: RosterEntry, build: AgentBuild, figure: Figure): Papers {
  const { standing, missions, advancements, favorites } = entry;
  const { sheet, synthesis, whispers, wounds, notes } = figure;
  const career = { sheet, synthesis, whispers, wounds, notes };
  return { build, service: standing === 'recruit' ? null : { career, missions, advancements, favorites } };
}

/** Puts an agent on the roster. A player takes them at once, and in a game under way they join the team. */
export function useEnlist(): (papers: Papers) => Promise<boolean> {
  const { send } = useRoster();
  const take = useTake();
  const { me } = useTable();
  return async ({ build, service }) => {
    const digits = [...crypto.getRandomValues(new Uint8Array(8))].map((byte) =>
      byte.toString(16).padStart(2, '0'),
    );
    const agent = `agent-${digits.join('')}`;
    const isEnlisted = await send({ type: 'enlist-agent', agent, build, service });
    if (isEnlisted && me.role === 'player') await take(agent);
    return isEnlisted;
  };
}

export function useTake(): (agent: string) => Promise<void> {
  const { world } = useRoster();
  const { me, send } = useTable();
  return async (agent) => {
    const isTaken = await send({ type: 'assign', character: agent, seat: me.id });
    if (isTaken && world && !world.figures[agent]) await send({ type: 'field-agent', agent });
  };
}
