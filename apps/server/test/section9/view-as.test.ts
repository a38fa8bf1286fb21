import { WINDOW } from '@stakeout/protocol';
import { range } from '@stakeout/rules/core';
import { expect, test } from 'vitest';
import { catchUp, connect, openTab } from '../support/table.ts';
import { raid, refusal } from './raid.ts';

const isClosed = ({ status }) => status === 'closed';

test('the GM viewing as a player gets exactly that player’s view, lines and frames, lies included', async () => {
  const { api, gm, ana, ben, access, exploit, hacker } = await raid();
  await access(hacker, 'imai');
  await exploit(hacker, 'imai', { power: 'phantom', name: 'Stranger', zone: 'bay' });
  await exploit(hacker, 'imai', { power: 'forge', name: 'Duarte', channel: 'brain', text: 'A lie' });
  await ben.say('Not for Ana', gm.seat);
  for (const n of range(1, WINDOW.chat)) await gm.say(`filler ${n}`);
  const [watcher, fresh] = [
    await connect(api, { ...gm.pass, viewAs: ana.seat }),
    await connect(api, ana.pass),
  ];
  for (const tab of [watcher, fresh]) await tab.loadEverything('chat');
  expect(watcher.messages).toContain('A lie');

  await gm.must({ type: 'start-scene' });
  await gm.must({
    type: 'call-test',
    by: ['imai'],
    method: 'each',
    trait: 'muscle',
    difficulty: 5,
    secrecy: 'open',
  });
  // A watcher's commands are refused outside the queue, so paging is its barrier.
  for (const tab of [watcher, fresh]) await tab.loadEverything('log');
  expect(watcher.scene.prompts).toHaveLength(1);
  expect(watcher.view).toEqual(fresh.view);
  expect(watcher.frames).toEqual(fresh.frames);
  for (const secret of ['Not for Ana', 'forged', 'Goro Maddox', hacker])
    expect(watcher.frames.join('')).not.toContain(secret);
});

test('it is not that player’s presence, and nobody is sent a byte about it', async () => {
  const { api, gm, ana, ben } = await raid();
  const { seat } = ana;
  ana.client.close();
  await ben.client.until(({ snapshot }) => !snapshot!.seats[seat]!.online);
  await ben.catchUp();
  const seen = ben.frames.length;
  const watcher = await connect(api, { ...gm.pass, viewAs: seat });
  await ben.catchUp();
  expect(watcher.view.seats[seat].online).toBe(false);
  expect(ben.frames.slice(seen)).toEqual([expect.stringContaining('no command of that type')]);
  await connect(api, ana.pass);
  await watcher.client.until(({ snapshot }) => snapshot!.seats[seat]!.online);
});

test('it takes no commands, neither the player’s nor the GM’s', async () => {
  const { api, gm, ana } = await raid();
  const watcher = await connect(api, { ...gm.pass, viewAs: ana.seat });
  const before = gm.view;
  for (const command of [
    { type: 'chat', text: 'hello' },
    { type: 'set-mode', figure: 'imai', closed: true },
    { type: 'start-scene' },
  ])
    expect(await refusal(watcher, command)).toMatch(/only viewing/);
  await gm.catchUp();
  expect(gm.view).toEqual(before);
});

test('it is refused to a player, a spectator and a host who is not the GM, and for a seat that is not there', async () => {
  const { api, gm, ana, ben, sam } = await raid();
  const expectRefused = async (pass, viewAs) => {
    const tab = openTab(api, { ...pass, viewAs });
    expect(await tab.client.until(isClosed)).toMatchObject({ problem: expect.stringMatching(/Only the GM/) });
    expect(tab.frames).toEqual([]);
  };
  for (const viewAs of [ben.seat, gm.seat, ana.seat]) await expectRefused(ana.pass, viewAs);
  await expectRefused(sam.pass, ana.seat);
  for (const viewAs of ['nobody', '', '__proto__']) await expectRefused(gm.pass, viewAs);
  await gm.must({ type: 'set-role', seat: gm.seat, role: 'player' });
  await expectRefused(gm.pass, ana.seat);
});

test.for(['the GM’s role goes', 'the player is removed'])(
  'it closes when %s, and gets nothing more',
  async (why) => {
    const { api, gm, ana, ben } = await raid();
    const watcher = await connect(api, { ...gm.pass, viewAs: ana.seat });
    await gm.must(
      why === 'the player is removed'
        ? { type: 'remove-seat', seat: ana.seat }
        : { type: 'set-role', seat: gm.seat, role: 'spectator' },
    );
    await ben.must({ type: 'say', as: 'duarte', channel: 'brain', text: 'AFTERWARDS' });
    await watcher.client.until(isClosed);
    await catchUp(ben);
    expect(ben.frames.join('')).toContain('AFTERWARDS');
    expect(watcher.frames.join('')).not.toContain('AFTERWARDS');
  },
);
