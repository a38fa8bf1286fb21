import { setTimeout as sleep } from 'node:timers/promises';
import { departmentBot, findPartner, section9Bot } from '@stakeout/bots';
import { STARTER_MISSION_ID } from '@stakeout/engine/section9/public';
import { keysOf, seededDice } from '@stakeout/rules/core';
import { CARE } from '@stakeout/rules/section9';
import { describe, expect, test } from 'vitest';
import { predictable } from './support/chance.ts';
import { countRows, openFile, serve } from './support/server.ts';
import { catchUp, connect, createTable } from './support/table.ts';

function quick(seed = 1) {
  const dice = seededDice(seed);
  return { ...predictable((key, sides) => dice(key, sides)), botPauseMs: 0 };
}
const until = (tab, holds) => tab.client.until(() => holds());
const callBot = (character) => ({ type: 'call-bot', character });
const turnOf = (tab) => tab.scene.board?.turn?.officer;

/** Long enough for a bot with no pause to have acted many times over. */
async function expectQuiet(data) {
  await sleep(60);
  const sqlite = openFile(data);
  const rows = countRows(sqlite);
  await sleep(120);
  expect(countRows(sqlite)).toBe(rows);
}

function sentBy(data, seats) {
  const rows: any[] = openFile(data).prepare('select seat_id, command from journal').all();
  return rows.filter(({ seat_id }) => seats.includes(seat_id)).map(({ command }) => JSON.parse(command));
}

/** Plays the person's part with `decide`, and leaves the rest to the server's bots. */
async function playUntil(tab, decide, done) {
  for (let command; !done();) {
    await until(tab, () => done() || (command = decide(tab.view)));
    if (!done()) await tab.client.send(command);
  }
}

async function soloWithBot(overrides = {}, setup = {}) {
  const server = await serve({ ...quick(), ...overrides });
  const table = await createTable(server.api, { setup: { mission: 'grass-the-neighborhood', ...setup } });
  const { host } = table;
  await host.must({ type: 'assign', character: 'calloway', seat: host.seat });
  await host.must(callBot('amadi'));
  return { ...server, ...table, bot: host.view.table.control.amadi };
}

async function toOwnTurn(host) {
  await host.must({ type: 'start-mission' });
  await playUntil(
    host,
    (view) => departmentBot.decide(view),
    () => turnOf(host) === 'calloway' && !host.scene.prompts[0],
  );
}

test('one person plays a whole campaign turn with two bots, which decide nothing for the team', async () => {
  const { api, data, logged } = await serve(quick(2));
  const { host } = await createTable(api, { setup: { mode: 'campaign', prime: 'nick' } });
  await host.must({ type: 'assign', character: 'calloway', seat: host.seat });
  await host.must(callBot('sato'));
  await host.must(callBot('amadi'));
  const bots = Object.keys(host.view.table.bots);
  const own = (view) => {
    const { step, working } = host.scene;
    if (step !== 'station') return departmentBot.decide(view);
    return working.includes('calloway') && { type: 'station-done', officers: ['calloway'], done: true };
  };
  await playUntil(host, own, () => host.scene.step === 'internalAffairs');
  await expectQuiet(data);
  await host.must({ type: 'next-turn' });
  await expectQuiet(data);

  expect(host.scene).toMatchObject({ step: 'chooseMission', briefing: { file: { history: { length: 1 } } } });
  const sent = sentBy(data, bots);
  const types = new Set(sent.map(({ type }) => type));
  expect([...types]).toEqual(expect.arrayContaining(['ready', 'end-turn', 'station-action', 'station-done']));
  for (const type of [
    'take-mission',
    'start-mission',
    'buy',
    'assign',
    'withdraw',
    'file-report',
    'next-turn',
  ])
    expect(types).not.toContain(type);
  expect(sent.filter(({ price }) => price > 0)).toEqual([]);
  expect(logged.filter((line) => /bot/i.test(line))).toEqual([]);
}, 60_000);

test('a bot agrees to a withdrawal', async () => {
  const { host } = await soloWithBot();
  await toOwnTurn(host);
  await host.must({ type: 'withdraw', officer: 'calloway' });
  await until(host, () => host.scene.stage === 'debrief');
  expect(host.scene.board.ending).toBe('withdrew');
});

test('a person takes back their own step past the bot’s later ones, and nobody is asked', async () => {
  const { host, data, bot } = await soloWithBot();
  await toOwnTurn(host);
  const [before, sent] = [host.scene, sentBy(data, [bot]).length];
  await host.must({ type: 'end-turn', officer: 'calloway' });
  await until(host, () => turnOf(host) === 'calloway' && host.scene.round > before.round);
  await expectQuiet(data);
  expect(sentBy(data, [bot]).length).toBeGreaterThan(sent);
  await host.must({ type: 'undo' });
  expect(host.scene).toEqual(before);
});

test('bots wait through a pause and an empty table, and carry on after a restart', async () => {
  const { host, data, stop } = await soloWithBot({ botPauseMs: 30 });
  await Promise.all([host.must({ type: 'start-mission' }), host.must({ type: 'set-pause', paused: true })]);
  await expectQuiet(data);
  expect(host.scene.deploying).toContain('amadi');
  await host.must({ type: 'set-pause', paused: false });
  host.client.close();
  await expectQuiet(data);
  await stop();

  const { api } = await serve({ ...quick(), botPauseMs: 100 }, { data });
  const back = await connect(api, host.pass);
  expect(back.scene.deploying).toContain('amadi');
  await until(back, () => !back.scene.deploying.includes('amadi'));
});

describe('a bot that goes wrong', () => {
  const faulty = (changes) => ({ findPartner: (game) => ({ ...findPartner(game), ...changes }) });
  const whenWaited = (act) => (view) => findPartner('department')!.pass(view) && act(view);
  const fail = () => {
    throw new Error('SECRET');
  };

  test.for([
    ['throws', fail],
    ['is refused', () => ({ type: 'next-turn' })],
    ['goes round in circles', () => ({ type: 'chat', text: 'Hm.' })],
  ])('and %s passes, and the table is told', async ([, act]) => {
    const { host, data } = await soloWithBot(faulty({ decide: whenWaited(act) }));
    await host.must({ type: 'start-mission' });
    await until(host, () => host.messages.includes('Bot 1 could not work out what to do, and passed.'));
    expect(host.scene.deploying).toEqual(['calloway']);
    await expectQuiet(data);
    expect(host.frames.join()).not.toContain('SECRET');
  });

  test('and cannot even pass says so once, and the host can play for it', async () => {
    const { host, data } = await soloWithBot(faulty({ decide: fail, pass: () => ({ type: 'next-turn' }) }));
    await host.must({ type: 'start-mission' });
    await expectQuiet(data);
    expect(host.messages.filter((text) => text.startsWith('Bot 1 cannot go on'))).toHaveLength(1);
    await host.must({ type: 'ready', officers: ['amadi'] });
  });
});

test('a bot stands in only for somebody away, who keeps the seat, and a bot’s character can be taken', async () => {
  const { api, host, join, bot } = await soloWithBot();
  const [ben, sam] = [await join('Ben'), await join('Sam', 'spectator')];
  const { seat } = ben;
  await ben.must({ type: 'assign', character: 'sato', seat });
  expect(await host.client.send(callBot('sato'))).toMatchObject({
    reason: expect.stringMatching(/Ben is here/),
  });
  expect(await sam.client.send(callBot('reyes'))).toMatchObject({ code: 'not-allowed' });
  expect(await host.client.send(callBot('nobody'))).toMatchObject({ ok: false });
  ben.client.close();
  await until(host, () => !host.view.seats[seat].online);
  await host.must(callBot('sato'));
  expect(host.view.table.bots).toEqual({ [bot]: 'partner', [seat]: 'stand-in' });
  expect(await host.client.send({ type: 'take-from-bot', character: 'sato' })).toMatchObject({ ok: false });

  const back = await connect(api, ben.pass);
  await back.must({ type: 'dismiss-bot', seat });
  await back.must({ type: 'take-from-bot', character: 'amadi' });
  expect(back.view.table).toMatchObject({ control: { sato: seat, amadi: seat } });
  expect(back.view.table.bots).toEqual({});
  expect(back.view.seats).not.toHaveProperty(bot);
});

test('in The Nightclub a bot stays where it started while a person does the job', async () => {
  const { host, data, bot } = await soloWithBot({}, { mission: 'the-nightclub' });
  await toOwnTurn(host);
  const idle = (view) => findPartner('department')!.pass(view);
  await playUntil(host, idle, () => host.scene.round > 3);
  const types = new Set(sentBy(data, [bot]).map(({ type }) => type));
  types.delete('answer');
  expect(types).toEqual(new Set(['ready', 'end-turn']));
});

test('in a match a bot crosses the board and wounds its rival', async () => {
  const { host, logged } = await soloWithBot({}, { mode: 'competitive' });
  await host.must({ type: 'start-mission' });
  await playUntil(host, findPartner('department')!.pass, () => host.scene.stage === 'debrief');
  const { vitality, profile } = host.scene.board.models.calloway;
  expect(vitality).toBeLessThan(profile.vitality);
  expect(logged.filter((line) => /bot/i.test(line))).toEqual([]);
}, 30_000);

test('in pen and paper a bot rolls its called Test, and fights without a board', async () => {
  const { api, logged, data } = await serve(quick());
  const { host: gm } = await createTable(api, { setup: { mode: 'rpg' }, role: 'gm' });
  await gm.must(callBot('calloway'));
  await gm.must({ type: 'open-story' });
  await gm.must({
    type: 'call-test',
    of: ['calloway'],
    ability: 'notice',
    reason: '',
    dice: 0,
    against: { tn: 2 },
  });
  await until(gm, () => gm.view.log.some(({ event }) => event.type === 'roll'));
  expect(gm.view.docs.session.tests).toEqual([]);

  const profile = { prowess: 2, intuition: 2, logic: 2, vitality: 3, moveCm: 6, skills: {}, traits: [] };
  const npc = {
    name: 'Thug',
    sex: 'male',
    part: 'minor',
    profile,
    weapons: [],
    gear: [],
    humanity: 'human',
    known: true,
  };
  await gm.must({ type: 'add-npc', npc });
  const { id } = gm.view.docs.cast[0];
  await gm.must({ type: 'bring-on', id });
  await gm.must({ type: 'start-fight' });
  await gm.must({ type: 'npc-order', id, order: { type: 'subroutine', subroutine: 'hostile' } });
  await gm.must({ type: 'end-npc-phase', round: 1 });
  await playUntil(
    gm,
    () => undefined,
    () => gm.scene.round === 2 || gm.scene.board.models[id].condition !== 'standing',
  );
  expect(sentBy(data, Object.keys(gm.view.table.bots))).toContainEqual(
    expect.objectContaining({ target: id }),
  );
  expect(logged.filter((line) => /bot/i.test(line))).toEqual([]);
});

test('in Section 9 bots sit still in free play, roll when called on, and fight a scene out', async () => {
  const { api, data, logged } = await serve(quick());
  const { host: gm } = await createTable(api, { game: 'section9', setup: { map: 'pier-14' }, role: 'gm' });
  for (const agent of ['imai', 'duarte', 'tekin']) await gm.must(callBot(agent));
  const bots = Object.keys(gm.view.table.bots);
  await gm.must({ type: 'begin' });
  await expectQuiet(data);
  expect(sentBy(data, bots)).toEqual([]);

  await gm.must({
    type: 'call-test',
    by: ['imai'],
    method: 'each',
    trait: 'awareness',
    difficulty: 5,
    secrecy: 'open',
  });
  expect(gm.scene.prompts).toHaveLength(1);
  await until(gm, () => gm.scene.prompts.length === 0);

  await playUntil(
    gm,
    (view) => section9Bot.decide(view),
    () => gm.scene.world.round > 3 || section9Bot.result(gm.view),
  );
  await catchUp(gm);
  expect(sentBy(data, bots).map(({ type }) => type)).toContain('attack');
  expect(logged.filter((line) => /bot/i.test(line))).toEqual([]);
}, 30_000);

test('in a Section 9 mission a bot shares its clue, and holds up neither Downtime nor the Denouement', async () => {
  const { api, logged } = await serve(quick());
  const setup = { mission: STARTER_MISSION_ID };
  const { host: gm, join } = await createTable(api, { game: 'section9', setup, role: 'gm' });
  const ana = await join('Ana');
  await ana.must({ type: 'assign', character: 'duarte', seat: ana.seat });
  await gm.must(callBot('imai'));
  await gm.must({ type: 'begin' });
  await gm.must({ type: 'set-phase', phase: 'investigation' });
  await gm.must({ type: 'improvise-clue', kind: 'clue', title: 'Stub', text: 'Torn.', to: ['imai'] });
  await until(ana, () => ana.scene.missions.current?.clues.some(({ title }) => title === 'Stub'));

  await gm.must({ type: 'set-phase', phase: 'downtime' });
  await gm.must({ type: 'take-rest', hours: 8, care: { imai: keysOf(CARE)[0] } });
  await until(gm, () => gm.scene.prompts.length === 0);
  await gm.must({ type: 'set-phase', phase: 'denouement' });
  await gm.must({ type: 'reward-team', requisition: 1, advancing: ['imai'] });
  await gm.must({ type: 'file-mission', epilogue: 'Done.' });
  expect(gm.scene.missions.past).toHaveLength(1);
  expect(logged.filter((line) => /bot/i.test(line))).toEqual([]);
});
