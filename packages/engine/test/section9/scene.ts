import { EMPTY_WORLD, newFigure, newZone, planOrder, sheet, WEAPONS } from '@stakeout/rules/section9';
import { expect } from 'vitest';
import { section9 } from '../../src/section9/index.ts';
import { readScene } from '../../src/section9/public/index.ts';
import { applyCommand, openTable, sitDown, viewTable } from '../../src/table/index.ts';

/** Ten zones in a row, each linked to the next. */
const ROW = 'abcdefghij'.split('');

/** Whatever belongs on the sheet goes there. */
function figure(kind, changes) {
  const part = (onSheet) =>
    Object.fromEntries(
      Object.entries(changes).filter(([key, value]) => key in sheet({}) === onSheet && value !== undefined),
    );
  return { kind, zone: 'a', weapons: ['pistol'], sheet: sheet(part(true)), ...part(false) };
}

/** D6 in everything, with a pistol, in zone `a`. With no Ghost-Whispers, nothing asks unless a test wants it. */
export const agent = (changes = {}) => figure('agent', changes);
export const npc = (changes = {}) => figure('npc', changes);
export const device = (changes = {}) => figure('device', { weapons: [], ...changes });

/** An NPC whose dodge is spent, so that a hit simply lands. */
export const dummy = (changes = {}) => npc({ dodged: true, ...changes });

export const lethal = (strokes) => ({ lethal: strokes, nonLethal: 0 });
export const stun = (strokes) => ({ lethal: 0, nonLethal: strokes });
export const fence = (changes = {}) => ({
  id: 'fence',
  name: 'fence',
  armor: 2,
  full: false,
  shields: ['torso', 'left-leg', 'right-leg'],
  ...changes,
});
export const CYBER_LEGS = { 'left-leg': 'life-like', 'right-leg': 'life-like' };
export const [LEG, ARM, TORSO, HEAD] = [2, 9, 12, 19];

export const shoot = (target, changes = {}) => ({
  type: 'attack',
  weapon: 'pistol',
  targets: [target],
  ...changes,
});
export const burst = (weapon, target) => ({
  type: 'attack',
  weapon,
  targets: Array.from({ length: WEAPONS[weapon].rof }, () => target),
});
export const callTest = (by, changes = {}) => ({
  type: 'call-test',
  by: [by].flat(),
  method: 'best',
  trait: 'awareness',
  difficulty: 4,
  secrecy: 'open',
  ...changes,
});

/** A table in the lobby, with a GM and a seat for each of these agents under the agent's own id. */
export function lobby(team, map = 'pier-14') {
  let { state } = openTable(section9, { map }, true);
  for (const seat of ['gm', ...team])
    state = sitDown(state, seat, { name: seat, role: seat === 'gm' ? 'gm' : 'player' }, 0).state;
  return new Table({ ...state, control: Object.fromEntries(team.map((id) => [id, id])) });
}

/** The row of zones, outside an action scene. */
export function freePlay(cast, zones = {}) {
  const figures = Object.entries(cast).map(([id, basics]) => newFigure({ ...basics, id, name: id }));
  const byId = (items) => Object.fromEntries(items.map((item) => [item.id, item]));
  const open = { name: 'Way', move: true, sight: true, sound: true, drop: 0 };
  const world = {
    ...EMPTY_WORLD,
    title: 'Test',
    zones: byId(
      ROW.map((id, n) => newZone({ id, name: id, x: 200 * n, y: 0, width: 140, height: 100, ...zones[id] })),
    ),
    links: byId(ROW.slice(1).map((b, n) => ({ ...open, id: ROW[n] + b, a: ROW[n], b }))),
    figures: byId(figures),
  };
  const table = lobby(figures.filter(({ kind }) => kind === 'agent').map(({ id }) => id));
  return table.rig({ world, flow: { ...table.game.flow, value: 'freePlay' } });
}

/** Round 1, in the first figure's turn. The cast is in initiative order. */
export function scene(cast, zones = {}) {
  const table = freePlay(cast, zones);
  const order = Object.keys(cast).filter((id) => cast[id].kind !== 'device');
  const turn = {
    move: true,
    main: true,
    zonesCrossed: 0,
    lost: false,
    interrupting: false,
    spoke: false,
    over: false,
  };
  return table.rig({
    world: {
      ...table.world,
      round: 1,
      initiative: order.map((id, n) => ({ figure: id, score: 20 - n })),
      turns: { [order[0]]: turn },
    },
    flow: {
      ...table.game.flow,
      value: { scene: 'turn' },
      context: { round: 1, acted: [order[0]], active: order[0] },
    },
  });
}

/**
 * Drives the engine through `applyCommand`. Each command takes a script of dice by key, either whole
 * (`attack:ann`) or by purpose (`attack`), and fails if a die is missing or left over. A face written as
 * `'d8:5'` also checks the die's size.
 */
class Table {
  lines = [];
  /** Every question that has been put to a person. */
  asked = [];
  ids = {};

  constructor(state) {
    this.state = state;
  }

  get game() {
    return this.state.world;
  }

  get world() {
    return this.game.world;
  }

  get figures() {
    return this.world.figures;
  }

  get active() {
    return this.game.flow.context.active;
  }

  get prompts() {
    return [...(this.game.paused?.prompts ?? []), ...this.game.jobs.flatMap(({ prompts }) => prompts)];
  }

  get prompt() {
    return this.prompts[0];
  }

  /** The GM's log. */
  get log() {
    return this.lines.filter(({ stream }) => stream === 'gm').map(({ event }) => event);
  }

  get rolls() {
    return this.log.filter(({ type }) => type === 'roll');
  }

  get lastRoll() {
    return this.rolls.at(-1);
  }

  /** The Difficulty of each roll so far whose label has these words. */
  difficulties(words) {
    return this.rolls.filter(({ label }) => label.includes(words)).map(({ difficulty }) => difficulty.total);
  }

  /** The text of what one seat has been told. */
  told(seat = 'gm') {
    return this.lines
      .flatMap(({ stream, event }) => (stream === seat ? [event.text ?? event.label] : []))
      .join('\n');
  }

  rig(changes) {
    this.state = { ...this.state, world: { ...this.game, ...changes } };
    return this;
  }

  view(seat) {
    return readScene(viewTable(section9, this.state, seat, () => true));
  }

  seatOf(id) {
    return this.state.control[this.figures[id]?.puppetOf ?? id] ?? 'gm';
  }

  /** The action card's preview. */
  plan(order, id = this.active) {
    return planOrder(this.view(this.seatOf(id)).world, id, order);
  }

  apply(seat, command, dice) {
    const newId = (key) => `${key}-${(this.ids[key] = (this.ids[key] ?? 0) + 1)}-id`;
    return applyCommand(section9, this.state, seat, command, { dice, newId, now: 0, isOnline: () => true });
  }

  send(seat, command, script = {}) {
    const left = Object.fromEntries(Object.entries(script).map(([key, faces]) => [key, [faces].flat()]));
    const applied = this.apply(seat, command, (key, sides) => {
      const next = (left[key] ?? left[key.split(':')[0]])?.shift();
      const face = Number(typeof next === 'string' ? next.replace(`d${sides}:`, '') : next);
      if (!(face <= sides)) throw new Error(`No d${sides} is scripted for ${key}`);
      return face;
    });
    if (!applied.ok) throw new Error(`Refused: ${applied.reason}`);
    const unused = Object.keys(left).filter((key) => left[key].length > 0);
    if (unused.length > 0) throw new Error(`Unused dice for ${unused.join(', ')}`);
    this.state = applied.state;
    this.lines.push(...applied.lines);
    this.asked.push(...this.prompts.filter(({ ticket }) => !this.asked.some((old) => old.ticket === ticket)));
    return this;
  }

  /** Checks that the command is refused with no die rolled, and returns the reason. */
  refusal(seat, command) {
    const applied = this.apply(seat, command, (key) => expect.unreachable(`${key} was rolled`));
    expect(applied.ok).toBe(false);
    return applied.reason;
  }

  gm(command, script) {
    return this.send('gm', command, script);
  }

  edit(id, changes, script) {
    return this.gm({ type: 'edit-figure', figure: id, changes }, script);
  }

  prefer(seat, topic, policy) {
    return this.send(seat, { type: 'set-standing-answer', topic, policy });
  }

  /** An order to the active figure, unless it names another. */
  play({ figure: id = this.active, ...order }, script) {
    return this.send(this.seatOf(id), { ...order, figure: id }, script);
  }

  whyNot({ figure: id = this.active, ...order }) {
    return this.refusal(this.seatOf(id), { ...order, figure: id });
  }

  endTurn(script) {
    return this.play({ type: 'end-turn' }, script);
  }

  /** Ends turns until the active figure's comes round again. */
  nextRound(script) {
    const { active } = this;
    const others = this.world.initiative.length - 1;
    for (let ended = 0; ended < others; ended += 1) this.endTurn();
    this.endTurn(script);
    expect(this.active).toBe(active);
    return this;
  }

  answer(option, script, { of, ticket } = this.prompt) {
    return this.send(this.state.control[of] ?? 'gm', { type: 'answer', ticket, option }, script);
  }
}
