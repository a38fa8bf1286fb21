import { department } from '@stakeout/engine/department';
import { suspects } from '@stakeout/rules/department';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { predictable } from './support/chance.ts';
import { explainsTooMuch, showsGmScene, tellsEveryone } from './support/leaky-games.ts';
import { proxyTo } from './support/proxy.ts';
import { serve } from './support/server.ts';
import { catchUp, connect, openTab, startMission } from './support/table.ts';

const MARKERS = ['MARKER-humanity', 'MARKER-name', 'MARKER-whisper'];
const markersIn = (text) => MARKERS.filter((marker) => text.includes(marker));

/** Adds a command that writes markers into the real secrets, and a rule and a view that throw them. */
function withMarkers(game, faults) {
  return {
    ...game,
    commands: z.union([game.commands, z.object({ type: z.enum(['plant', 'throw']), id: z.string() })]),
    apply(state, actor, command, context) {
      if (command.type === 'throw') throw new Error(JSON.stringify(state));
      if (command.type !== 'plant') return game.apply(state, actor, command, context);
      const board = structuredClone(state.board);
      board.secrets.humanity[command.id] = 'MARKER-humanity';
      board.models[command.id].name = 'MARKER-name';
      return { ok: true, state: { ...state, board }, events: [] };
    },
    view(state, viewer) {
      if (faults.viewThrows) throw new Error(JSON.stringify(state));
      return game.view(state, viewer);
    },
  };
}

/** Everyone but the GM and Ben goes through one proxy, which keeps every HTTP body and socket frame. */
async function playWithMarkers(game) {
  const faults = { viewThrows: false };
  const { api, port, logged } = await serve({
    ...predictable((key) => (key.startsWith('notice:') ? 1 : undefined)),
    findGame: () => withMarkers(game, faults),
  });
  const proxy = await proxyTo(port);
  const { gm, ana, ben, everyone, playerOf, join, admit, invite } = await startMission(api, {}, proxy.api);
  const { id } = suspects(gm.scene.board)[0]!;
  await gm.must({ type: 'gm-hide', model: id, hidden: true });
  await gm.must({ type: 'plant', id });
  await ben.say('MARKER-whisper', gm.seat);
  await gm.say('MARKER-whisper', ben.seat);

  while (gm.scene.round < 4) {
    const { officer } = gm.scene.board.turn;
    await playerOf(officer).must({ type: 'notice', officer, target: id });
    for (const type of ['shoot', 'arrest', 'scan'])
      expect(await ana.client.send({ type, officer: 'calloway', target: id })).toMatchObject({ ok: false });
    await gm.must({ type: 'end-turn', officer });
  }
  expect(await ana.client.send({ type: 'throw', id })).toMatchObject({ ok: false, code: 'unavailable' });

  await gm.say('the end');
  const late = await join('Lee', 'player', proxy.api);
  await proxy.api.readInvite(invite!);
  await connect(proxy.api, ana.pass);
  for (const feed of ['log', 'chat']) {
    await late.loadEverything(feed);
    const foreign = [...gm.view[feed], ...ben.view[feed]].filter((line) => !line.id.includes('.everyone.'));
    for (const { id: before } of foreign)
      expect(await ana.request('history', { feed, before })).toEqual({ ok: true, lines: [] });
    await ana.request('history', { feed, before: ana.view[feed].at(-1).id });
  }

  const pass = await admit('Kim');
  // Colyseus prints each failed join.
  for (const level of ['error', 'warn'] as const) vi.spyOn(console, level).mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  faults.viewThrows = true;
  const unlucky = openTab(proxy.api, pass);
  await unlucky.client.until(({ status }) => status === 'offline');
  await ana.client.send({ type: 'chat', text: 'anybody there?' });
  faults.viewThrows = false;
  await unlucky.client.until(({ status }) => status === 'online');

  await catchUp(...everyone);
  return { outsiders: proxy.everythingReceived(), gm: gm.frames.join(), log: logged.join() };
}

test('markers planted in secrets reach the GM and the server’s log, and nobody else', async () => {
  const { outsiders, gm, log } = await playWithMarkers(department);
  expect(outsiders).toContain('"reservation"');
  expect(outsiders).toContain('drops out of sight');
  expect(markersIn(outsiders)).toEqual([]);
  expect(markersIn(gm)).toEqual(MARKERS);
  expect(markersIn(log)).toContain('MARKER-humanity');
});

test.for([
  { leak: 'the GM’s scene', game: showsGmScene, found: ['MARKER-humanity', 'MARKER-name'] },
  { leak: 'the GM’s events', game: tellsEveryone, found: ['MARKER-name'] },
  { leak: 'a secret in a refusal', game: explainsTooMuch, found: ['MARKER-humanity'] },
])('the markers are found when a game leaks $leak', async ({ game, found }) => {
  expect(markersIn((await playWithMarkers(game)).outsiders)).toEqual(found);
});
