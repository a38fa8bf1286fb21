import { departmentBot, section9Bot } from '@stakeout/bots';
import { undoneAmong } from '@stakeout/engine/table';
import { range, seededDice, seededRandom } from '@stakeout/rules/core';
import { describe, expect, test } from 'vitest';
import { startRaid } from './section9/raid.ts';
import { predictable } from './support/chance.ts';
import { serve } from './support/server.ts';
import { accepted, catchUp, connect, createTable, startMission } from './support/table.ts';

const sceneOf = ({ view: { tokens, turnOrder, docs } }) => ({ tokens, turnOrder, docs });
const headings = (tab) => tab.view.log.flatMap(({ event }) => (event.type === 'heading' ? [event.text] : []));
const undoneIn = (tab) => [...undoneAmong(tab.view.log)].toReversed();
const idsIn = (tab) => tab.view.log.map(({ id }) => id);
const UNDO = { type: 'undo' };
const agree = (yes = true) => ({ type: 'answer-undo', agree: yes });

/** Two players and no GM, in the first officer's turn. `first` runs that officer. */
async function coop(overrides = predictable()) {
  const server = await serve(overrides);
  const { host, join } = await createTable(server.api);
  const ben = await join('Ben');
  await host.must({ type: 'assign', character: 'calloway', seat: host.seat });
  await ben.must({ type: 'assign', character: 'amadi', seat: ben.seat });
  await host.must({ type: 'start-mission' });
  await host.must({ type: 'ready', officers: ['calloway'] });
  await ben.must({ type: 'ready', officers: ['amadi'] });
  await catchUp(host, ben);
  const { officer } = host.scene.board.turn;
  const [first, second] = officer === 'calloway' ? [host, ben] : [ben, host];
  const { x, y } = host.scene.board.models[officer].at;
  const middle = host.scene.board.terrain.width / 2;
  const towardsMiddle = { x: x + Math.sign(middle - x) * 50, y: y + Math.sign(middle - y) * 50 };
  return { ...server, host, ben, first, second, officer, step: { type: 'move', officer, to: towardsMiddle } };
}

describe.for([
  { bot: departmentBot, options: { setup: { mission: 'the-murder-sweep' } } },
  { bot: section9Bot, options: { game: 'section9', setup: { map: 'pier-14' } } },
])('in $bot.game', ({ bot, options }) => {
  test.for([1, 2])('acting and then undoing restores what every seat saw, with seed %i', async (seed) => {
    const dice = seededDice(seed);
    const { api } = await serve(predictable((key, sides) => dice(key, sides)));
    const { host: gm, join } = await createTable(api, { ...options, role: 'gm' });
    const tabs = [await join('Ana'), await join('Ben'), gm];
    const random = seededRandom(seed);
    let [before, undone] = [undefined, 0];
    for (const _ of range(1, 70)) {
      await catchUp(...tabs);
      const next = tabs.map((tab) => ({ tab, command: bot.decide(tab.view) })).find(({ command }) => command);
      if (!next || bot.result(gm.view)) break;
      if (next.command.type !== 'answer')
        before =
          next.command.type === 'assign' || next.command.type === 'say' ? undefined : tabs.map(sceneOf);
      await next.tab.must(next.command);
      if (!before || random(1, 3) > 1) continue;
      await gm.must(UNDO);
      await catchUp(...tabs);
      expect(tabs.map(sceneOf)).toEqual(before);
      [before, undone] = [undefined, undone + 1];
    }
    expect(undone).toBeGreaterThan(8);
  });
});

describe('without a GM', () => {
  test('moves that showed no die are taken back freely, one by one, and the chat stays', async () => {
    const { first, second, officer, step } = await coop();
    const start = sceneOf(first);
    await first.must(step);
    const moved = sceneOf(first);
    await first.must({ type: 'face', officer, facing: 123 });
    await second.say('Wrong way');
    await first.must(UNDO);
    expect(sceneOf(first)).toEqual(moved);
    await first.must(UNDO);
    await second.catchUp();
    expect([sceneOf(first), sceneOf(second)]).toEqual([start, start]);
    expect([second.messages.at(-1), headings(first).at(-1)]).toEqual([
      'Wrong way',
      expect.stringMatching(/^Undone: \w+ moves/),
    ]);
  });

  test('a run that spent Fate takes every player, and then its costs go back with it', async () => {
    const { first, second, officer, step } = await coop();
    const start = sceneOf(first);
    await first.must({ ...step, type: 'run', runDice: 1 });
    expect(first.scene.board.models[officer].fate).toBe(1);
    await first.must(UNDO);
    expect(await first.client.send(agree())).toMatchObject({ ok: false });
    await second.must(agree(false));
    await first.catchUp();
    expect([first.scene.board.models[officer].fate, first.messages.at(-1)]).toEqual([
      1,
      expect.stringMatching(/rather not/),
    ]);
    await first.must(UNDO);
    await second.must(agree());
    await first.catchUp();
    expect(sceneOf(first)).toEqual(start);
  });

  test('nobody undoes another’s action, one that another has built on, or anything during a pause', async () => {
    const { first, second, officer, step } = await coop();
    await first.must(step);
    expect(await second.client.send(UNDO)).toMatchObject({
      reason: 'You have no action of your own to undo.',
    });
    await second.must({ type: 'set-pause', paused: true });
    expect(await first.client.send(UNDO)).toMatchObject({ reason: 'The game is paused.' });
    await second.must({ type: 'set-pause', paused: false });
    await first.must({ type: 'end-turn', officer });
    await second.must({ type: 'withdraw', officer: officer === 'amadi' ? 'calloway' : 'amadi' });
    expect(await second.client.send(UNDO)).toMatchObject({
      reason: expect.stringMatching(/waiting for an answer/),
    });
    await first.must({ type: 'answer', ticket: second.scene.prompts[0].ticket, option: 'stay' });
    expect(await first.client.send(UNDO)).toMatchObject({
      reason: 'You have no action of your own to undo.',
    });
  });

  test('the host rewinds by consent, and it all survives a restart', async () => {
    const { host, ben, first, step, stop, data } = await coop();
    await first.must(step);
    const rewind = { type: 'rewind', chapter: 1, mark: 0 };
    expect(await ben.client.send(rewind)).toMatchObject({ code: 'not-allowed' });
    await host.must(rewind);
    await stop();
    const { api } = await serve({}, { data });
    const back = await connect(api, ben.pass);
    await back.must(agree());
    expect(back.scene.stage).toBe('deployment');
  });
});

describe('with a GM', () => {
  test('every undo is the GM’s to allow, and other players are not told of the request', async () => {
    const { gm, sam, playerOf, everyone } = await startMission((await serve()).api);
    const { officer } = gm.scene.board.turn;
    const [player, start] = [playerOf(officer), sceneOf(sam)];
    await player.must({ type: 'face', officer, facing: 123 });
    await player.must(UNDO);
    await catchUp(...everyone);
    expect([gm.view.undo.motion.label, sam.view.undo.motion]).toEqual(['change of facing', null]);
    await gm.must(agree());
    await sam.catchUp();
    expect(sceneOf(sam)).toEqual(start);
  });

  test('a run that spent Fate and set off an event goes back whole, and nothing is rolled again', async () => {
    const rolled = [];
    const { api } = await serve(
      predictable((key) => (rolled.push(key), key.startsWith('crowd') ? 6 : undefined)),
    );
    const { gm, playerOf } = await startMission(api, { setup: { mission: 'bust-the-dealer' } });
    const { turn, crowds } = gm.scene.board;
    const { officer } = turn;
    const [player, [crowd]] = [playerOf(officer), crowds];
    const southOfCrowd = (cm) => ({ x: crowd.x, y: crowd.y + cm * 100 });
    await gm.must({ type: 'gm-move', model: officer, to: southOfCrowd(11) });
    const start = sceneOf(gm);
    const gains = () => [gm.scene.board.models[officer].fate, gm.scene.board.evidence.people];
    const [fate, people] = gains();
    await player.must({ type: 'run', officer, to: southOfCrowd(8), runDice: 1 });
    await gm.catchUp();
    expect(gains()).toEqual([fate - 1, people + 1]);
    const dice = rolled.length;
    await gm.must(UNDO);
    expect([gains(), sceneOf(gm), rolled.length]).toEqual([[fate, people], start, dice]);
  });

  test('a request names the action in the log’s words', async () => {
    const { gm, ben } = await startRaid((await serve()).api);
    await ben.must({ type: 'set-mode', figure: 'duarte', closed: true });
    await ben.must(UNDO);
    await gm.catchUp();
    expect(gm.view.undo.motion.label).toBe('“Duarte enters Closed Mode”');
  });

  test('the GM goes back to any turn on the timeline, and forward again', async () => {
    const { gm, playerOf } = await startMission((await serve(predictable())).api);
    const [start, linesAtStart] = [sceneOf(gm), idsIn(gm).length];
    const { officer } = gm.scene.board.turn;
    await playerOf(officer).must({ type: 'end-turn', officer });
    await gm.catchUp();
    const [later, turn] = [sceneOf(gm), idsIn(gm).slice(linesAtStart)];
    const labels = async () =>
      accepted(await gm.client.enquire('marks', { chapter: 1 })).marks.map(({ label }) => label);
    expect(await labels()).toEqual([
      'Grass the Neighborhood',
      'Deployment',
      'Round 1',
      expect.any(String),
      expect.any(String),
    ]);
    await gm.must({ type: 'rewind', chapter: 1, mark: 2 });
    expect(sceneOf(gm)).toEqual(start);
    expect([turn.length > 0, undoneIn(gm)]).toEqual([true, turn]);
    const mark = (await labels()).findIndex((label) => /^Round 1, \w+, before the rewind$/.test(label));
    await gm.must({ type: 'rewind', chapter: 1, mark });
    expect([sceneOf(gm), undoneIn(gm)]).toEqual([later, []]);
    expect(await gm.client.send({ type: 'rewind', chapter: 1, mark: 99 })).toMatchObject({
      reason: 'The timeline has no such moment.',
    });
  });
});
