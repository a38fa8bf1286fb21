import { keysOf, refuse } from '@stakeout/rules/core';
import {
  catalogOf,
  coursesOf,
  equipped,
  SETBACKS,
  wareOf,
  type House,
  type HouseId,
  type Loadout,
} from '@stakeout/rules/section9';
import { andThen } from '../flow.ts';
import type { Request, Step } from '../request.ts';
import { changeAgent, doing } from './calls.ts';
import type { Asked, HouseEntry } from './commands.ts';
import { BOOKS, definitionOf } from './entries.ts';
import { eachServing } from './requisition.ts';
import { bodyOf, dossiersIn, withAgents, withDossier } from './state.ts';

const MOST_ENTRIES = 40;

export function keepHouse({ state, context }: Request, changes: Partial<House>): Step {
  return doing(state, context, { does: 'keep-house', house: { ...state.world.house, ...changes } });
}

function withKey<Value>(
  record: Readonly<Record<string, Value>>,
  id: string,
  value: Value | null,
): Record<string, Value> {
  const { [id]: _old, ...rest } = record;
  return value === null ? rest : { ...record, [id]: value };
}

function entriesOf(house: House): { id: string; name: string }[] {
  const setbacks = Object.entries(SETBACKS).map(([id, name]) => ({ id, name: house.names[id] ?? name }));
  return [...coursesOf(house), ...setbacks, ...catalogOf(house)];
}

function clash(house: House, id: string | null, name: string): Step | undefined {
  return entriesOf(house).some((each) => each.id !== id && each.name.toLowerCase() === name.toLowerCase())
    ? refuse(`Something is called “${name}” already.`)
    : undefined;
}

export function rename(request: Request, { id, name }: Asked<'rename-entry'>): Step {
  const { house } = request.state.world;
  if (!entriesOf(house).some((each) => each.id === id))
    return refuse('There is no such Skill, Setback or item.');
  return (
    (name === null ? undefined : clash(house, id, name)) ??
    keepHouse(request, { names: withKey(house.names, id, name) })
  );
}

export function reprice(request: Request, { id, cost }: Asked<'reprice-entry'>): Step {
  const { house } = request.state.world;
  return wareOf(house, id)
    ? keepHouse(request, { costs: withKey(house.costs, id, cost) })
    : refuse('The armory has no such item.');
}

/** Made of its first name, so that two tables which add the same thing can trade agents who have it. */
function idFor({ kind, name }: HouseEntry): HouseId {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}\p{S}]+/gu) ?? [];
  return `house-${[kind, ...words].join('-')}`;
}

export function saveEntry(request: Request, { id: given, entry }: Asked<'save-entry'>): Step {
  const { house } = request.state.world;
  const [book, id] = [BOOKS[entry.kind], given ?? idFor(entry)];
  const exists = Object.hasOwn(house[book], id);
  if (given !== null && !exists) return refuse('This table has no such entry.');
  if (given === null && exists) return refuse(`Something was first added as “${entry.name}” already.`);
  if (!exists && keysOf(house[book]).length >= MOST_ENTRIES)
    return refuse(`A table adds at most ${MOST_ENTRIES} of each kind.`);
  if (entry.kind === 'weapon' && !coursesOf(house).some((course) => course.id === entry.skill))
    return refuse('There is no such Skill.');
  return (
    clash(house, id, entry.name) ??
    keepHouse(request, {
      [book]: { ...house[book], [id]: definitionOf(entry) },
      names: withKey(house.names, id, null),
      costs: withKey(house.costs, id, null),
    })
  );
}

/** An item is taken off every sheet and refunded. A Skill has been paid for, so it stays while anyone has it. */
export function removeEntry({ state, context }: Request, id: string): Step {
  const { house } = state.world;
  const book = Object.values(BOOKS).find((each) => Object.hasOwn(house[each], id));
  if (!book) return refuse('Only what this table has added can be removed.');
  const users = [
    ...dossiersIn(state)
      .filter((dossier) => Object.hasOwn((bodyOf(state, dossier.id)?.sheet ?? dossier.build).skills, id))
      .map(({ build }) => build.name),
    ...Object.values(house.weapons).flatMap(({ skill, name }) => (skill === id ? [name] : [])),
  ];
  if (users.length > 0)
    return refuse(`That Skill is in use: ${users.join(', ')}. Take it off them first, or rename it.`);
  const cleared = (loadout: Loadout): Loadout => loadout.filter((item) => item.id !== id && item.on !== id);
  const recalled = eachServing(state, (next, body, { drawn }) => {
    const held = [...body.weapons, ...body.sheet.worn, ...body.sheet.gear].filter((each) => each === id);
    const fittings = drawn.filter(({ on }) => on === id);
    return changeAgent(
      next,
      context,
      body.id,
      equipped(house, body, [], [...held.map(() => ({ id })), ...fittings]),
    );
  });
  return andThen(recalled, (next) => {
    const filed = dossiersIn(next).reduce(
      (sofar, { id: agent, drawn, build }) =>
        withDossier(sofar, agent, {
          drawn: cleared(drawn),
          build: { ...build, loadout: cleared(build.loadout) },
        }),
      withAgents(next, { issued: next.agents.issued.filter(({ item }) => item !== id) }),
    );
    const changes = {
      [book]: withKey<unknown>(house[book], id, null),
      names: withKey(house.names, id, null),
      costs: withKey(house.costs, id, null),
    };
    return doing(filed, context, { does: 'keep-house', house: { ...house, ...changes } });
  });
}
