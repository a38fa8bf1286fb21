import { seededDice, seededRandom } from '@stakeout/rules/core';
import { ALL_LOCATIONS, HAZARDS, READY_MADE_AGENTS, TIERS } from '@stakeout/rules/section9';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { MAP_TITLES, STANDING_TOPICS } from '../../src/section9/public/index.ts';
import { diff, patched } from '../../src/table/index.ts';
import { lobby } from './scene.ts';

const TEAM = READY_MADE_AGENTS.map(({ id }) => id).slice(0, 3);
const SEEDS = Number(process.env.FUZZ_SEEDS ?? 12);
const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Mostly from the right seat about the right figure, so that play gets somewhere. */
function randomCommand({ world, prompts, state }, random) {
  const pick = (items) => items[random(0, Math.max(0, items.length - 1))];
  const odds = (one) => random(1, one) === 1;
  const flag = () => odds(2);
  const anyone = () => (odds(30) ? pick(['nobody', '__proto__']) : pick(Object.keys(world.figures)));
  const zone = () => (odds(30) ? 'constructor' : pick(Object.keys(world.zones)));
  const seatOf = (id) => (odds(10) ? pick(['gm', ...TEAM]) : TEAM.includes(id) ? state.control[id] : 'gm');
  const figure = (odds(6) ? undefined : pick(Object.keys(world.turns))) ?? anyone();
  const near = Object.values(world.figures).filter((other) => other.zone === world.figures[figure]?.zone);
  const target = () => (flag() ? pick(near)?.id : undefined) ?? anyone();
  const weapon = () => pick([...(world.figures[figure]?.weapons ?? []), 'unarmed']);
  const beside = (id) => pick([undefined, anyone(), world.zones[id]?.covers?.[0]?.id]);
  const place = (id) => ({ zone: id, beside: beside(id) });
  const upgrades = odds(5) ? random(1, 2) : 0;

  const prompt = pick(prompts);
  if (prompt && flag()) {
    const option = [pick(prompt.options), ...(prompt.toggles ?? []).filter(() => odds(4))].join(' ');
    return odds(25)
      ? ['gm', { type: 'cancel', ticket: prompt.ticket }]
      : [seatOf(prompt.of), { type: 'answer', ticket: prompt.ticket, option }];
  }
  const access = pick(world.intrusions);
  if (access && odds(5)) {
    const exploit = pick([
      ...['freeze', 'control', 'control', 'release', 'burn', 'withdraw'].map((power) => ({ power })),
      { power: pick(['mask', 'dispel']), figure: anyone() },
      { power: 'phantom', name: 'Ghost', zone: zone() },
      { power: 'forge', name: 'Chief', channel: 'brain', text: 'Fall back' },
    ]);
    return [
      seatOf(access.hacker),
      { type: 'exploit', figure: access.hacker, victim: access.victim, exploit },
    ];
  }
  if (odds(15)) {
    const { id, policies } = pick(STANDING_TOPICS);
    return [
      pick(['gm', ...TEAM]),
      { type: 'set-standing-answer', topic: id, policy: pick(Object.keys(policies)) },
    ];
  }
  if (state.world.paused ? !odds(4) : odds(5)) {
    const wounds = { [pick(ALL_LOCATIONS)]: { lethal: random(0, 6), nonLethal: random(0, 1) } };
    const changes = pick([
      { wounds },
      { wounds: {}, fate: 'up' },
      { fate: pick(['unconscious', 'dead']) },
      { whispers: random(0, 6) },
      {
        weapons: pick([
          [],
          ['frag-grenade', 'frag-grenade', 'flash-bang', 'gas-grenade'],
          ['sword', 'submachine-gun'],
        ]),
      },
      { [pick(['hidden', 'unaware', 'helpless', 'closed', 'jamming', 'inCover'])]: flag() },
    ]);
    const hazard = pick([null, ...Object.keys(HAZARDS)]);
    const by = [...new Set([anyone(), anyone()])];
    const [method, secrecy] = [
      pick(['each', 'best', 'assist', 'challenge']),
      pick(['open', 'hidden', 'blind']),
    ];
    const edit = pick([
      { type: 'edit-figure', figure: anyone(), changes },
      { type: 'edit-figure', figure: anyone(), changes },
      {
        type: 'add-figure',
        template: pick(['thug', 'commando', 'hacker', 'bug']),
        zone: zone(),
        hidden: odds(4),
      },
      { type: 'add-figure', template: pick(TEAM), zone: zone(), hidden: false },
      { type: 'remove-figure', figure: anyone() },
      { type: 'place', figure: anyone(), ...place(zone()) },
      { type: 'add-zone', name: 'Annex', from: zone() },
      { type: 'edit-zone', zone: zone(), changes: pick([{ hazard }, { hidden: flag() }, { covers: [] }]) },
      { type: 'remove-zone', zone: zone() },
      {
        type: 'set-link',
        a: zone(),
        b: zone(),
        name: 'Way',
        move: flag(),
        sight: flag(),
        sound: flag(),
        drop: random(0, 2),
      },
      { type: 'set-access', figure: anyone(), victim: anyone(), tier: pick(TIERS) },
      { type: pick(['refresh-turn', 'trigger-readied', 'move-earlier']), figure: anyone() },
      { type: 'bargain', figure: anyone(), price: random(1, 5), text: 'A way out' },
      { type: 'fall', figure: anyone(), zones: random(1, 3) },
      { type: 'call-test', by, method, secrecy, trait: 'muscle', difficulty: 6 },
      { type: pick(['start-scene', 'next-round', 'rest', odds(3) ? 'end-scene' : 'next-round']) },
      world.round === 0 && odds(2)
        ? { type: 'load-map', map: pick(Object.keys(MAP_TITLES)) }
        : { type: 'start-scene' },
    ]);
    return [seatOf('gm'), edit];
  }
  const victim = target();
  const attack = { type: 'attack', weapon: weapon(), targets: [victim], upgrades };
  const order = pick([
    attack,
    attack,
    { ...attack, targets: [victim, pick([victim, target()])], offHand: odds(3) ? weapon() : undefined },
    {
      ...attack,
      ...pick([{ called: pick(ALL_LOCATIONS) }, { pulled: true }, { targets: [], zone: zone() }]),
    },
    { type: 'move', ...place(zone()) },
    { type: 'move', zone: world.figures[victim]?.zone, beside: victim },
    { type: 'hack', target: anyone(), upgrades },
    { type: pick(['aim', 'first-aid', 'offer-access']), target: victim },
    { type: 'plug', target: victim, force: flag() },
    {
      type: 'ready',
      weapon: weapon(),
      trigger: pick([
        { when: 'enters', zone: zone() },
        { when: 'acts', figure: anyone() },
        { when: 'described', text: 'Now' },
      ]),
    },
    pick([{ type: 'set-mode', closed: flag() }, { type: 'clear-jam', weapon: weapon() }, { type: 'unplug' }]),
    { type: 'end-turn' },
    { type: 'end-turn' },
  ]);
  const command = odds(25)
    ? { type: 'say', as: figure, channel: 'speech', text: 'Go' }
    : { ...order, figure };
  return [seatOf(world.figures[figure]?.puppetOf ?? figure), viaJson(command)];
}

/** The GM's way forward, which must always be open. */
function wayOn({ prompt, game, world, active }) {
  if (prompt) return { type: 'answer', ticket: prompt.ticket, option: prompt.fallback };
  if (game.flow.value === 'freePlay') return { type: 'start-scene' };
  return active !== null && world.turns[active]
    ? { type: 'end-turn', figure: active }
    : { type: 'next-round' };
}

function isSound({ world, game }) {
  const exists = (id) => Object.hasOwn(world.figures, id);
  return (
    Object.values(world.figures).every(
      ({ zone, whispers, puppetOf }) =>
        zone in world.zones && whispers >= 0 && (puppetOf === null || exists(puppetOf)),
    ) &&
    world.initiative.every(({ figure }) => exists(figure)) &&
    Object.keys(world.turns).every(exists) &&
    world.intrusions.every(({ hacker, victim }) => exists(hacker) && exists(victim)) &&
    [game.paused ?? [], ...game.jobs].flat().every(({ prompts }) => prompts.length > 0)
  );
}

/** Sends random commands. `check` sees the table before each accepted one, with a way to send it again. */
function fuzz(seed, commands, check) {
  const random = seededRandom(seed);
  const table = lobby(TEAM, Object.keys(MAP_TITLES)[seed % 3]).gm({ type: 'begin' });
  // Starting among the enemy, and being asked about everything, makes the most pauses to interfere with.
  const { zone } = Object.values(table.figures).find(({ kind }) => kind === 'npc');
  for (const figure of TEAM) table.gm({ type: 'place', figure, zone });
  for (const seat of seed % 2 === 0 ? ['gm', ...TEAM] : [])
    for (const { id, policies } of STANDING_TOPICS)
      table.prefer(seat, id, 'ask' in policies ? 'ask' : 'always');
  for (let sent = 0; sent < commands; sent += 1) {
    const [seat, command] = sent === 0 ? ['gm', { type: 'start-scene' }] : randomCommand(table, random);
    const [roll, ids] = [random(0, 2 ** 30), { ...table.ids }];
    const apply = (state) =>
      Object.assign(table, { state, ids: { ...ids } }).apply(seat, command, seededDice(roll));
    try {
      const before = table.state;
      const applied = apply(before);
      if (!applied.ok) continue;
      table.state = applied.state;
      check(table, { before, applied, apply, command });
    } catch (error) {
      throw new Error(`Seed ${seed}, command ${sent}: ${JSON.stringify(command)}`, { cause: error });
    }
  }
}

describe('random commands, legal or not, from players and the GM', () => {
  it('never throw, break the world or leave the GM without a way on', () => {
    const midPrompt = new Set();
    for (let seed = 1; seed <= SEEDS; seed += 1) {
      fuzz(seed, 400, (table, { before, command }) => {
        if (before.world.paused) midPrompt.add(command.type);
        expect(isSound(table)).toBe(true);
        expect(table.view(TEAM[0]).world).not.toBeNull();
        expect(table.apply('gm', wayOn(table), seededDice(seed)).reason).toBeUndefined();
      });
    }
    expect([...midPrompt]).toEqual(
      expect.arrayContaining(['answer', 'edit-figure', 'remove-figure', 'call-test']),
    );
  });

  it('play the same from JSON, and can be rebuilt from journal patches', () => {
    let resumed = 0;
    for (let seed = 101; seed <= 100 + SEEDS / 3; seed += 1) {
      fuzz(seed, 400, (table, { before, applied, apply, command }) => {
        const [saved, after] = [viaJson(before), viaJson(applied.state)];
        if (command.type === 'answer') resumed += 1;
        expect(isDeepStrictEqual(patched(saved, viaJson(diff(before, applied.state))), after)).toBe(true);
        const again = apply(saved);
        expect(isDeepStrictEqual(viaJson([again.state, again.lines]), [after, viaJson(applied.lines)])).toBe(
          true,
        );
        table.state = applied.state;
      });
    }
    expect(resumed).toBeGreaterThan(50);
  });
});
