import { Protocol } from '@colyseus/sdk';
import { range } from '@stakeout/rules/core';
import { suspects } from '@stakeout/rules/department';
import { expect, test } from 'vitest';
import { raid } from './section9/raid.ts';
import { predictable } from './support/chance.ts';
import { countRows, openFile, serve } from './support/server.ts';
import { accepted, catchUp, connect, createTable, startMission } from './support/table.ts';

const at = { x: 500, y: 700 };
const [PING, RULER] = [
  { kind: 'ping', at },
  { kind: 'ruler', from: at, to: { x: 900, y: 900 } },
];
const walk = (figure) => ({ kind: 'plan', figure, path: [at] });
const goTo = (figure, zone) => ({ kind: 'plan', figure, zone });

/** Names those whose sockets carried anything at all besides their own replies. */
async function whoGets(tabs, sender, gesture) {
  const all = Object.values<any>(tabs);
  await catchUp(...all);
  const marks = all.map(({ frames }) => frames.length);
  expect(await sender.client.point(gesture)).toEqual({ ok: true });
  await catchUp(...all);
  const isReply = (frame) => frame.codePointAt(0) === Protocol.ROOM_RESPONSE;
  return Object.keys(tabs)
    .filter((_, index) => !all[index].frames.slice(marks[index]).every(isReply))
    .join(' ');
}

function heardBy(tab) {
  const heard = [];
  tab.client.onGesture((seen) => heard.push(seen));
  return heard;
}

async function mission(overrides = {}) {
  const { api, data } = await serve({ ...predictable(), ...overrides });
  const { gm, ana, ben, sam } = await startMission(api);
  const tabs = { gm, ana, ben, sam };
  return { ...tabs, api, data, who: (sender, gesture) => whoGets(tabs, sender, gesture) };
}

test('gestures reach the table with their sender, and nothing is saved', async () => {
  const { ana, ben, data, who } = await mission();
  const file = openFile(data);
  const rows = () => ['journal', 'lines'].map((table) => countRows(file, table));
  const [before, heard, all] = [rows(), heardBy(ben), [PING, RULER, walk('calloway')]];
  for (const gesture of all) expect(await who(ana, gesture)).toBe('gm ben sam');
  expect(heard).toEqual(all.map((gesture) => ({ from: ana.seat, gesture })));
  expect(rows()).toEqual(before);
});

test('a plan goes when its sender does', async () => {
  const { ana, ben } = await mission();
  const heard = heardBy(ben);
  await ana.client.point(walk('calloway'));
  ana.client.close();
  await ben.client.until(({ snapshot }) => !snapshot.seats[ana.seat].online);
  expect(heard.at(-1).gesture).toEqual({ kind: 'withdraw', what: 'plan' });
});

test('the GM’s ruler, and a plan for a hidden suspect, reach nobody; nor does putting them away', async () => {
  const { gm, who } = await mission();
  const { id } = suspects(gm.scene.board)[0];
  const withdraw = { kind: 'withdraw', what: 'plan' };
  expect(await who(gm, walk(id))).toBe('ana ben sam');
  expect(await who(gm, withdraw)).toBe('ana ben sam');
  await gm.must({ type: 'gm-hide', model: id, hidden: true });
  for (const gesture of [walk(id), withdraw, RULER]) expect(await who(gm, gesture)).toBe('');
});

test('nobody plans for another’s figure, or points off the board', async () => {
  const { gm, ana, who } = await mission();
  const offBoard = { kind: 'ping', at: { x: 900_000, y: 0 } };
  for (const gesture of [walk('amadi'), walk(suspects(gm.scene.board)[0].id), walk('constructor'), offBoard])
    expect(await who(ana, gesture)).toBe('');
});

test('a malformed gesture is refused, and so is one from a GM viewing as a player', async () => {
  const { gm, ana, api } = await mission();
  const tooLong = { ...walk('calloway'), path: range(0, 80).map(() => at) };
  for (const gesture of [
    null,
    { kind: 'shout' },
    { ...PING, from: gm.seat },
    { kind: 'ping', at: { x: 0.5, y: NaN } },
    tooLong,
  ])
    expect(await ana.client.point(gesture)).toMatchObject({ code: 'malformed' });
  const watcher = await connect(api, { ...gm.pass, viewAs: ana.seat });
  expect(await watcher.client.point(PING)).toMatchObject({ code: 'not-allowed' });
});

test('a flurry of pings is cut short, for that seat and for a moment', async () => {
  let now = 0;
  const { ana, ben } = await mission({ now: () => now });
  const heard = heardBy(ben);
  const replies = await Promise.all(range(1, 12).map(() => ana.client.point(PING)));
  await ben.catchUp();
  expect(heard).toHaveLength(5);
  expect(replies.at(-1)).toMatchObject({ reason: 'You are pointing too fast. Wait a moment.' });
  accepted(await ben.client.point(PING));
  now = 400;
  accepted(await ana.client.point(PING));
});

test('without pre-measuring no ruler is relayed', async () => {
  const { host, join } = await createTable((await serve()).api);
  const ben = await join('Ben');
  await host.must({ type: 'set-options', options: { preMeasuring: false } });
  await host.must({ type: 'assign', character: 'calloway', seat: host.seat });
  await host.must({ type: 'start-mission' });
  expect([await whoGets({ ben }, host, RULER), await whoGets({ ben }, host, PING)]).toEqual(['', 'ben']);
});

test('in a match a team points among itself, whoever is hidden', async () => {
  const { host: gm, join } = await createTable((await serve(predictable())).api, {
    role: 'gm',
    setup: { mode: 'competitive' },
  });
  const [blue, red, sam] = [await join('Ana'), await join('Ben'), await join('Sam', 'spectator')];
  await blue.must({ type: 'assign', character: 'calloway', seat: blue.seat });
  await red.must({ type: 'assign', character: 'brandt', seat: red.seat });
  await gm.must({ type: 'start-mission' });
  const tabs = { gm, blue, red, sam };
  for (const gesture of [PING, RULER, walk('brandt')]) expect(await whoGets(tabs, red, gesture)).toBe('gm');
  await gm.must({ type: 'ready', officers: ['calloway', 'brandt'] });
  await gm.must({ type: 'gm-hide', model: 'brandt', hidden: true });
  await blue.catchUp();
  expect(Object.keys(blue.view.tokens)).toEqual(['calloway']);
  expect(await whoGets(tabs, red, walk('brandt'))).toBe('gm');
  expect(await whoGets(tabs, gm, walk('brandt'))).toBe('red');
  expect(await whoGets(tabs, gm, PING)).toBe('blue red sam');
});

async function pier() {
  const table = await raid();
  const { gm, ana, ben, sam } = table;
  const who = async (sender, gesture) => {
    await sender.client.point({ kind: 'withdraw', what: 'plan' });
    return whoGets({ gm, ana, ben, sam }, sender, gesture);
  };
  return { ...table, who };
}

test('in Section 9 a plan reaches only those who know both the figure and the zone', async () => {
  const { gm, ana, who, lookout, hacker, edit, editZone } = await pier();
  expect(await who(ana, goTo('imai', 'bay'))).toBe('gm ben sam');
  expect(await who(ana, goTo('duarte', 'bay'))).toBe('');
  expect(await who(gm, goTo(lookout, 'quay'))).toBe('ana ben sam');
  expect(await who(gm, goTo(hacker, 'quay'))).toBe('');
  await edit(lookout, { hidden: true });
  expect(await who(gm, goTo(lookout, 'quay'))).toBe('');
  await editZone('bay', { hidden: true });
  for (const sender of [gm, ana]) expect(await who(sender, goTo('imai', 'bay'))).toBe('');
});

test('in Section 9 a plan never says who is behind a puppet', async () => {
  const { gm, ana, who, lookout, hacker, access, exploit } = await pier();
  for (const [figure, victim] of [
    ['imai', lookout],
    [hacker, 'duarte'],
  ]) {
    await access(figure, victim, 'puppet');
    await exploit(figure, victim, { power: 'control' });
  }
  expect(await who(ana, goTo(lookout, 'quay'))).toBe('gm');
  expect(await who(gm, goTo('duarte', 'bay'))).toBe('');
});

test('the GM’s ping in a hidden zone stays there, and a player’s over the same blank space does not', async () => {
  const { gm, ana, who, editZone } = await pier();
  const { x, y } = gm.scene.world.zones.bay;
  const ping = { kind: 'ping', at: { x: x + 20, y: y + 20 } };
  expect(await who(gm, ping)).toBe('ana ben sam');
  await editZone('bay', { hidden: true });
  expect(await who(gm, ping)).toBe('');
  expect(await who(ana, ping)).toBe('gm ben sam');
});
