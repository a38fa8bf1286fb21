import { department } from '@stakeout/engine/department';
import { WINDOW } from '@stakeout/protocol';
import { range } from '@stakeout/rules/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { predictable } from './support/chance.ts';
import { proxyTo } from './support/proxy.ts';
import { countRows, openFile, serve } from './support/server.ts';
import { catchUp, connect, createTable, nextMove, startMission } from './support/table.ts';

const numbered = (count, prefix = 'line') => range(1, count).map((n) => `${prefix} ${n}`);
const hasGmLines = ({ view }) => view.log.some(({ id }) => id.includes('.gm.'));

test('a command shows in its sender’s view before it is acknowledged, and reaches the others', async () => {
  const { api } = await serve();
  const { host, join, invite } = await createTable(api);
  const ben = await join('Ben');
  await host.must({ type: 'assign', character: 'calloway', seat: host.seat });
  expect(host.view.table.control).toEqual({ calloway: host.seat });
  await ben.catchUp();
  expect(ben.view.table).toMatchObject({ me: ben.seat, control: { calloway: host.seat } });
  expect(ben.client.getState().links).toEqual({ publicUrl: null, invite: null });
  expect(await api.readInvite(invite!)).toMatchObject({
    people: [
      { name: 'Hana', isHost: true },
      { name: 'Ben', isHost: false },
    ],
  });
});

test('people who join during a burst converge on the same lines', async () => {
  const { api } = await serve();
  const { host, admit } = await createTable(api);
  const passes = await Promise.all(['Ana', 'Ben', 'Cy'].map((name) => admit(name)));
  let joined = false;
  const joining = Promise.all([...passes, host.pass].map((pass) => connect(api, pass))).finally(
    () => (joined = true),
  );
  const sent: string[] = [];
  for (let wave = 0, after = 0; after < 3; wave += 1, after += Number(joined)) {
    const texts = numbered(20, `wave ${wave}`);
    sent.push(...texts);
    await Promise.all(texts.map((text) => host.say(text)));
  }
  expect(host.messages.slice(4)).toEqual(sent);
  for (const tab of await joining) {
    await tab.catchUp();
    expect(await tab.loadEverything('chat')).toEqual(host.view.chat);
    expect(tab.view.seats).toEqual(host.view.seats);
  }
});

test('a view built from patches equals a fresh one, all through a game', async () => {
  const { api } = await serve(predictable());
  const { gm, ana, ben, everyone } = await startMission(api);
  for (let count = 0, move; (move = nextMove([ana, ben])); count += 1) {
    await move.tab.must(move.command);
    await catchUp(...everyone);
    if (count % 15 > 0 && nextMove([ana, ben])) continue;
    for (const tab of [gm, ana]) {
      const fresh = await connect(api, tab.pass);
      await fresh.loadEverything('log');
      expect(fresh.view).toEqual(tab.view);
      fresh.client.close();
    }
  }
  expect(ana.scene.stage).toBe('debrief');
});

test('a view larger than the encoder’s buffers arrives whole, as a patch and as a full state', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const large = Object.fromEntries(range(1, 300).map((n) => [`doc:${n}`, `${n}草`.repeat(800)]));
  const view = (state, viewer) => ({ ...department.view(state, viewer), docs: state.board ? large : {} });
  const { api } = await serve({ findGame: () => ({ ...department, view }) });
  const { host, join } = await createTable(api);
  await host.must({ type: 'assign', character: 'calloway', seat: host.seat });
  await host.must({ type: 'start-mission' });
  for (const tab of [host, await connect(api, host.pass), await join('Ben')])
    expect(tab.view.docs).toEqual(large);
});

test('two tabs of one seat both work, and the seat is online until the last one closes', async () => {
  const { api } = await serve();
  const { host, admit } = await createTable(api);
  const pass = await admit('Ben');
  await host.catchUp();
  expect(Object.values(host.view.seats)).toMatchObject([{ online: true }, { name: 'Ben', online: false }]);

  const [first, second] = [await connect(api, pass), await connect(api, pass)];
  await first.say('one');
  await second.say('two');
  await first.catchUp();
  expect(first.view).toEqual(second.view);

  first.client.close();
  await second.say('three');
  await host.catchUp();
  expect(host.messages.slice(-3)).toEqual(['one', 'two', 'three']);
  expect(host.view.seats[second.seat].online).toBe(true);

  second.client.close();
  await expect.poll(() => host.view.seats[second.seat].online).toBe(false);
});

test('a newcomer gets a window of lines, and pages back with no gap or repeat', async () => {
  const { api } = await serve();
  const { host, admit } = await createTable(api, { role: 'gm' });
  const pass = await admit('Ben');
  await host.catchUp();
  const seat = Object.keys(host.view.seats)[1];
  const texts = numbered(2 * WINDOW.chat + 7);
  // Whispers are a second stream, which paging has to interleave.
  await Promise.all(texts.map((text, index) => host.say(text, index % 3 === 0 ? seat : undefined)));

  const ben = await connect(api, pass);
  expect(ben.messages).toEqual(texts.slice(-WINDOW.chat));
  const [counts] = await Promise.all([
    Promise.all([ben.client.loadEarlier('chat'), ben.client.loadEarlier('chat')]),
    host.say('meanwhile'),
  ]);
  expect(counts).toEqual([WINDOW.chat, 0]);
  await ben.loadEverything('chat');
  expect(ben.messages.slice(2)).toEqual([...texts, 'meanwhile']);
});

describe('a silently dead connection', () => {
  async function seatBehindProxy() {
    const { api, port, data } = await serve();
    const { host, join } = await createTable(api);
    const proxy = await proxyTo(port);
    // Only the heartbeat of the client that joins next runs on this clock.
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    return { host, proxy, sqlite: openFile(data), ben: await join('Ben', 'player', proxy.api) };
  }

  test.for([
    { lost: 'the command', directions: ['up', 'down'] as const },
    { lost: 'only the reply', directions: ['down'] as const },
  ])('goes offline, and having lost $lost applies it once and in order', async ({ directions }) => {
    const { host, ben, proxy, sqlite } = await seatBehindProxy();
    const rows = countRows(sqlite);
    proxy.stopForwarding(...directions);
    const first = ben.say('first');
    await host.catchUp();
    if (directions.length === 1) await host.client.until(() => host.messages.includes('first'));

    vi.advanceTimersByTime(10_000);
    expect(ben.client.getState()).toMatchObject({ status: 'offline', snapshot: expect.anything() });
    await Promise.all([first, ben.say('second')]);
    expect(ben.client.getState()).toMatchObject({ status: 'online', connection: 2 });
    expect(ben.messages.slice(2)).toEqual(['first', 'second']);
    expect(countRows(sqlite)).toBe(rows + 2);
  });

  test('is told from a quiet one', async () => {
    const { ben } = await seatBehindProxy();
    for (const _ of range(1, 10)) {
      vi.advanceTimersToNextTimer();
      await ben.catchUp();
    }
    expect(ben.client.getState()).toMatchObject({ status: 'online', connection: 1 });
  });
});

test('a change of role swaps the whole view, in every tab', async () => {
  const { api } = await serve(predictable());
  const { gm, sam } = await startMission(api);
  const otherTab = await connect(api, gm.pass);
  expect([gm, otherTab, sam].map(hasGmLines)).toEqual([true, true, false]);

  await gm.must({ type: 'set-role', seat: gm.seat, role: 'spectator' });
  await gm.must({ type: 'set-role', seat: sam.seat, role: 'gm' });
  for (const { client } of [otherTab, sam]) await client.until(({ connection }) => connection === 2);
  expect([gm, otherTab, sam].map(hasGmLines)).toEqual([false, false, true]);
  expect(otherTab.scene.board.secrets.humanity).toEqual({});
  expect(sam.scene.board.secrets.humanity).not.toEqual({});
  expect(sam.messages.at(-1)).toBe('Sam took the GM’s seat, and sees every secret.');
});

test('someone removed is told so, hears no more and cannot come back', async () => {
  const { api } = await serve();
  const { host, join } = await createTable(api);
  const ben = await join('Ben');
  await Promise.all([host.must({ type: 'remove-seat', seat: ben.seat }), host.say('behind his back')]);
  const { problem } = await ben.client.until(({ status }) => status === 'closed');
  expect(problem).toBe('The host has removed you from this table.');
  expect(ben.frames.join()).not.toContain('behind his back');
  expect(await ben.client.send({ type: 'chat', text: 'hello?' })).toMatchObject({ code: 'not-allowed' });
  expect(await api.reserveSeat(ben.pass)).toMatchObject({ ok: false, code: 'not-allowed' });
  expect(Object.keys(host.view.seats)).toEqual([host.seat]);
});

test.for(['草薙 素子', 'Бато Ёжиков', '<b>"A" & \'B\'</b>', '🕵️‍♀️ 𠮷田 é\\n'])(
  '%s is unchanged as a name and a message, live and from disk',
  async (text) => {
    const { api, stop, data } = await serve();
    const { host } = await createTable(api, { name: text });
    const long = text.repeat(Math.floor(500 / text.length));
    await host.say(long);
    await stop();
    const again = await connect((await serve({}, { data })).api, host.pass);
    for (const { view, seat } of [host, again]) {
      expect(view.seats[seat].name).toBe(text);
      expect(view.chat.at(-1).event).toMatchObject({ name: text, text: long });
    }
  },
);
