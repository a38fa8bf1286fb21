import { range } from '@stakeout/rules/core';
import {
  emptyBoard,
  STAT_BLOCKS,
  BY_THE_BOOK,
  freshTurn,
  missionOf,
  newCrowd,
  newSuspect,
  MISSIONS,
  newOfficer,
  planOrder,
} from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import { expect } from 'vitest';
import { department, readScene } from '../../src/department/index.ts';
import { applyCommand, openTable, sitDown, viewTable } from '../../src/table/index.ts';

/** Tests measure in centimetres. Bases are 2 cm wide, so centres 2 cm apart touch. */
export const cm = (x, y = 30) => ({ x: Math.round(x * CM), y: Math.round(y * CM) });
export const block = (x, y, width, height) => ({
  name: 'Block',
  parts: [{ ...cm(x, y), width: width * CM, height: height * CM }],
});
export const dumpster = (x, y = 30) => ({ kind: 'dumpster', at: cm(x, y), turn: 90 });

export const lowBuilding = (x, y, width, height, roof) => ({ ...block(x, y, width, height), roof });
export const patch = (kind, x, radius = 2) => ({ kind, at: cm(x), radius: radius * CM });
export const withOptions = (options) => ({ ...BY_THE_BOOK, options: { ...BY_THE_BOOK.options, ...options } });
export const deed = (id) => ({ type: 'deed', deed: id });
export const END_TURN = { type: 'end-turn' };

const STREET = {
  seed: 0,
  setting: 'street',
  width: 60 * CM,
  height: 60 * CM,
  baseRadius: CM,
  buildings: [],
  walls: [],
  doors: [],
  props: [],
  patches: [],
  rooms: [],
};
const BLANK = { mission: MISSIONS[0].id, rules: BY_THE_BOOK, terrain: STREET };

/** The faces of a whole pool that scores this many goals, so a script also checks the pool's size. */
export function pool(dice, goals = 0) {
  const sixes = Math.max(0, goals - dice);
  return range(1, dice).map((n) => (n <= sixes ? 6 : n <= goals - sixes ? 4 : 1));
}

/** 2 in every attribute and no skills. In plain sight and out of Fate, so that nothing asks unless a test wants it. */
export function officer({ prowess = 2, intuition = 2, logic = 2, skills = {}, traits = [], ...rest } = {}) {
  const profile = { prowess, intuition, logic, skills, traits, vitality: 3, moveCm: 6 };
  const deployed = {
    id: '',
    name: '',
    sex: 'female',
    profile,
    weapons: [rest.weapon ?? 'slug-pistol'],
    gear: rest.gear ?? [],
  };
  return { ...newOfficer(BLANK, deployed, 0, cm(20), 0), hidden: false, fate: 0, ...rest };
}

/** A minor suspect, facing west and touching the default officer. */
export function suspect({ profile = {}, ...rest } = {}) {
  return newSuspect(BLANK, '', 0, {
    at: cm(22),
    facing: 180,
    profile: { ...STAT_BLOCKS['minor-suspect'], ...profile },
    ...rest,
  });
}

export const hostile = (changes = {}) => suspect({ subroutine: 'hostile', wanted: true, ...changes });
export const gunman = (changes = {}) => hostile({ weapon: 'slug-pistol', hasAttacked: true, ...changes });
export const runner = (changes = {}) => suspect({ subroutine: 'fleeing', wanted: true, ...changes });

/** Keeps a round from ending with the first officer's turn. */
export const farPartner = (changes = {}) => officer({ at: cm(2, 2), hidden: true, ...changes });

/** An open lead walled into a corner, out of everyone's sight, keeps the mission from ending. */
const BOOTH = [block(54, 54, 6, 0.5), block(54, 54, 0.5, 6)];
const WITNESS = suspect({ at: cm(57.5, 57.5), lead: 'open' });

/** A table with a host who plays, a second player, a GM and a spectator, at the briefing. */
export function briefing() {
  let { state } = openTable(department, { mission: MISSIONS[0].id }, true);
  for (const [name, role] of Object.entries({ host: 'player', guest: 'player', ref: 'gm', fan: 'spectator' }))
    state = sitDown(state, name, { name, role }, 0).state;
  return new Table(state);
}

/** A hand-made board in the first officer's turn. The host runs every officer that `control` does not give away. */
export function skirmish(
  cast,
  {
    buildings = [],
    props = [],
    crowds = [],
    fabricants = [],
    control = {},
    hasEdge = false,
    canEnd = false,
    mission = MISSIONS[0].id,
    rules = BY_THE_BOOK,
    terrain: features = {},
    board: changes = {},
  } = {},
) {
  const models = Object.entries(canEnd ? cast : { ...cast, witness: WITNESS }).map(([id, model], order) => ({
    ...model,
    id,
    name: id,
    order,
  }));
  const byId = (list, value) => Object.fromEntries(list.map((model) => [model.id, value(model)]));
  const team = models.filter(({ side }) => side === 'police');
  const suspects = models.filter(({ side }) => side === 'suspect');
  const crossing = { ...cm(26, 26), width: 8 * CM, height: 8 * CM };
  const terrain = {
    ...STREET,
    crossing,
    buildings: [...buildings, ...BOOTH],
    props,
    ...features,
  };
  const board = {
    ...emptyBoard(missionOf({ mission }), rules, terrain, 'west'),
    crowds: crowds.map((crowd, index) => ({ ...newCrowd(`crowd-${index + 1}`, crowd), ...crowd })),
    models: byId(models, (model) => model),
    lastSeen: byId(
      suspects.filter(({ hidden }) => hidden),
      (model) => model,
    ),
    secrets: {
      humanity: byId(suspects, ({ id }) => (fabricants.includes(id) ? 'fabricant' : 'human')),
      chips: {},
    },
    initiative: team.map(({ id }) => ({ officer: id, goals: 0 })),
    turn: freshTurn(team[0], hasEdge),
    ...changes,
  };
  const table = briefing();
  table.state = { ...table.state, control: { ...byId(team, () => 'host'), ...control } };
  return table.rig({
    briefing: { ...table.state.world.briefing, mission, rules },
    board,
    stage: { value: 'playing', context: { deploying: [] } },
    round: { value: { turns: 'acting' }, context: { round: 1, queue: team.map(({ id }) => id) } },
  });
}

/**
 * Drives the engine through `applyCommand`. Each command takes a script of dice by key, either whole
 * (`attack:ann`) or by purpose (`attack`), and fails if a die is missing or left over.
 */
class Table {
  lines = [];
  offline = [];
  ids = {};
  ignoresInitiative = false;

  constructor(state) {
    this.state = state;
  }

  get board() {
    return this.state.world.board;
  }

  get models() {
    return this.board.models;
  }

  get prompts() {
    return this.state.world.paused?.prompts ?? [];
  }

  rig(changes) {
    this.state = { ...this.state, world: { ...this.state.world, ...changes } };
    return this;
  }

  view(seat) {
    return readScene(viewTable(department, this.state, seat, () => true));
  }

  events(type, stream = 'everyone') {
    return this.lines
      .filter((line) => line.stream === stream && line.event.type === type)
      .map(({ event }) => event);
  }

  lastEvent(type) {
    return this.events(type).at(-1);
  }

  /** The action card's preview. */
  plan(order) {
    return planOrder(this.view('host').board, order);
  }

  attempt(seat, command, script = {}) {
    const left = Object.fromEntries(Object.entries(script).map(([key, faces]) => [key, [faces].flat(2)]));
    const dice = (key, sides) => {
      if (this.ignoresInitiative && key.startsWith('initiative')) return 1;
      const face = (left[key] ?? left[key.split(':')[0]])?.shift();
      if (!(face <= sides)) throw new Error(`No d${sides} is scripted for ${key}`);
      return face;
    };
    const newId = (key) => `${key}-${(this.ids[key] = (this.ids[key] ?? 0) + 1)}`;
    const isOnline = (id) => !this.offline.includes(id);
    const applied = applyCommand(department, this.state, seat, command, { dice, newId, now: 0, isOnline });
    const unused = Object.keys(left).filter((key) => left[key].length > 0);
    if (applied.ok && unused.length > 0) throw new Error(`Unused dice for ${unused.join(', ')}`);
    return applied;
  }

  send(seat, command, script = {}) {
    const applied = this.attempt(seat, command, script);
    if (!applied.ok) throw new Error(`Refused: ${applied.reason}`);
    this.state = applied.state;
    this.lines.push(...applied.lines);
    return this;
  }

  /** Checks that the command is refused, with no die rolled and nothing changed, and returns the refusal. */
  refusal(seat, command) {
    const before = structuredClone([this.state, this.ids]);
    const applied = this.attempt(seat, command);
    expect(applied).toEqual({ ok: false, code: expect.any(String), reason: expect.any(String) });
    expect([this.state, this.ids]).toEqual(before);
    return applied;
  }

  /** Gives the active officer an order. */
  play(order, script = {}) {
    const { officer: active } = this.board.turn;
    return this.send(this.state.control[active.split('+')[0]], { ...order, officer: active }, script);
  }

  /** Why the active officer cannot do this. */
  whyNot(order) {
    const { officer: active } = this.board.turn;
    return this.refusal(this.state.control[active.split('+')[0]], { ...order, officer: active }).reason;
  }

  answer(option, script = {}, { of, ticket } = this.prompts[0]) {
    return this.send(this.state.control[of], { type: 'answer', ticket, option: String(option) }, script);
  }

  /** Jumps to an NPC phase in which only this suspect acts. The initiative that follows needs no script. */
  activate(id, script = {}) {
    this.ignoresInitiative = true;
    this.rig({
      board: { ...this.board, turn: null },
      round: { value: 'npcActions', context: { round: 1, queue: [id] } },
    });
    // Revealing a model that is not hidden changes nothing, and lets the engine play on.
    const shown = Object.values(this.models).find((model) => !model.hidden && model.condition === 'standing');
    return this.send('ref', { type: 'gm-hide', model: shown.id, hidden: false }, script);
  }
}
