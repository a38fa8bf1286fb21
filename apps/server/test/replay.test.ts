import { STARTER_MISSION_TITLE } from '@stakeout/engine/section9/public';
import { patched } from '@stakeout/engine/table';
import { suspects } from '@stakeout/rules/department';
import { expect, test } from 'vitest';
import { startRaid } from './section9/raid.ts';
import { predictable } from './support/chance.ts';
import { serve } from './support/server.ts';
import { accepted, catchUp, startMission } from './support/table.ts';

const sceneOf = ({ view: { tokens, turnOrder, docs } }) => ({ tokens, turnOrder, docs });
const replayOf = (tab, declassified = false) => tab.client.enquire('replay', { chapter: 1, declassified });
const scenesIn = ({ frames }) =>
  frames.reduce((all, { patch }) => [...all, patched(all.at(-1) ?? {}, patch)], []);

async function withdraw({ gm, playerOf, everyone }) {
  await gm.catchUp();
  const { officer } = gm.scene.board.turn;
  await playerOf(officer).must({ type: 'withdraw', officer });
  await gm.catchUp();
  await gm.must({ type: 'answer', ticket: gm.scene.prompts[0].ticket, option: 'withdraw' });
  await catchUp(...everyone);
}

test('a replay is what its viewer was sent, frame by frame', async () => {
  const table = await startMission((await serve(predictable())).api);
  const { gm, ana, playerOf } = table;
  const { officer } = gm.scene.board.turn;
  const seen = [sceneOf(ana)];
  await playerOf(officer).must({ type: 'face', officer, facing: 77 });
  await ana.catchUp();
  seen.push(sceneOf(ana));
  const replay = accepted(await replayOf(ana));
  expect(scenesIn(replay).slice(-2)).toEqual(seen);
  expect(replay.frames.flatMap(({ log }) => log.map(({ id }) => id))).toEqual(
    ana.view.log.map(({ id }) => id),
  );
});

test('its secrets come out with the debrief, or when a GM who held them back releases them', async () => {
  const table = await startMission((await serve(predictable())).api);
  const { gm, ana } = table;
  await gm.must({ type: 'hold-secrets', hold: true });
  expect(await replayOf(ana, true)).toMatchObject({ code: 'not-allowed' });
  await withdraw(table);
  await gm.must({ type: 'new-mission' });
  expect(await replayOf(ana, true)).toMatchObject({ code: 'not-allowed' });
  expect(await ana.client.send({ type: 'release', chapter: 1 })).toMatchObject({ code: 'not-allowed' });
  await gm.must({ type: 'release', chapter: 1 });
  const told = (replay) => replay.frames.flatMap(({ log }) => log.map(({ text }) => text)).join(' ');
  expect(told(accepted(await replayOf(ana, true)))).toMatch(/is secretly/);
  expect(scenesIn(accepted(await replayOf(ana, true)))[0].docs.situation.secrets.humanity).not.toEqual({});
  expect(told(accepted(await replayOf(ana)))).not.toMatch(/is secretly/);
});

test('a replay names those who played then', async () => {
  const { gm, ana, ben } = await startMission((await serve(predictable())).api);
  const { control } = ana.view.table;
  await gm.must({ type: 'remove-seat', seat: ben.seat });
  const [{ people }, ...rest] = accepted(await replayOf(ana)).frames;
  expect([people.control, people.seats[ben.seat].name]).toEqual([control, 'Ben']);
  expect(rest.at(-1).people.seats[ben.seat]).toBeUndefined();
});

test('going back into a chapter takes it up again, without the secrets of the one that was left', async () => {
  const table = await startMission((await serve(predictable())).api);
  const { gm, ana } = table;
  const chapters = async () =>
    accepted(await ana.client.enquire('chapters', {})).chapters.map(({ label, isUndone }) => [
      label,
      isUndone,
    ]);
  await withdraw(table);
  const debrief = sceneOf(ana);
  await gm.must({ type: 'new-mission' });
  await gm.must({ type: 'choose-mission', mission: 'bust-the-dealer' });
  await gm.must({ type: 'start-mission' });
  for (let undos = 0; undos < 3; undos += 1) await gm.must({ type: 'undo' });
  expect(await chapters()).toEqual([
    ['The lobby', false],
    ['Grass the Neighborhood', false],
    ['The lobby', true],
    ['Bust the Dealer', true],
  ]);
  const replay = accepted(await replayOf(ana, true));
  expect(scenesIn(accepted(await replayOf(ana))).at(-1)).toEqual(debrief);
  expect(JSON.stringify(replay)).not.toContain('bust-the-dealer');
});

test('two tables that differ only in secrets give a player the same past, and the same frames through an undo', async () => {
  const record = async (face, secretMoves) => {
    const { api, stop } = await serve(
      predictable((key) => (key.startsWith('true-humanity') ? face : undefined)),
    );
    const { gm, ana, ben } = await startMission(api);
    const [{ id, at }] = suspects(gm.scene.board);
    await gm.must({ type: 'gm-hide', model: id, hidden: true });
    for (const by of secretMoves) {
      await gm.must({ type: 'gm-move', model: id, to: { x: at.x + by, y: at.y } });
      await gm.say('They are a fabricant', ben.seat);
    }
    if (secretMoves.length > 0) await gm.must({ type: 'undo' });
    await ana.catchUp();
    const { enquire } = ana.client;
    const past = [
      await replayOf(ana),
      await enquire('chapters', {}),
      await enquire('marks', { chapter: 1 }),
      await enquire('search', { query: 'fabricant' }),
      ana.view,
    ];
    const ours = await gm.client.enquire('search', { query: 'FABRICANT' });
    await stop();
    return { past, ours };
  };
  const [one, other] = [await record(6, []), await record(1, [1, 2])];
  expect(one.past).toEqual(other.past);
  expect([one.ours.lines.length, other.ours.lines.length > 2]).toEqual([0, true]);
});

test('a released Section 9 replay shows who was hiding, but no private note and no prepared mission', async () => {
  const { gm, ana, ben, lookout, edit } = await startRaid((await serve()).api);
  await edit(lookout, { hidden: true, trueName: 'MARKER-name' });
  await ben.must({ type: 'set-notes', figure: 'duarte', notes: 'MARKER-diary' });
  const asSeen = JSON.stringify(accepted(await replayOf(ana)));
  await gm.must({ type: 'release', chapter: 1 });
  const released = JSON.stringify(accepted(await replayOf(ana, true)));
  expect(JSON.stringify(gm.view)).toContain(STARTER_MISSION_TITLE);
  expect(asSeen).not.toContain('MARKER');
  expect(released).toContain('MARKER-name');
  for (const secret of ['MARKER-diary', STARTER_MISSION_TITLE]) expect(released).not.toContain(secret);
});

test('a release covers neither what follows it nor the GM’s notes on an agent', async () => {
  const { gm, ana, lookout, edit } = await startRaid((await serve()).api);
  const released = async () => JSON.stringify(accepted(await replayOf(ana, true)));
  await edit('duarte', { gmNotes: 'MARKER-mole' });
  await gm.must({ type: 'release', chapter: 1 });
  const before = await released();
  await edit(lookout, { hidden: true, trueName: 'MARKER-name' });
  expect(before).not.toContain('MARKER');
  expect(await released()).toBe(before);

  await gm.must({ type: 'release', chapter: 1 });
  expect(await released()).toContain('MARKER-name');
  await gm.must({ type: 'release', chapter: 0 });
  const { chapters } = accepted(await gm.client.enquire('chapters', {}));
  expect(chapters.map(({ isReleased }) => isReleased)).toEqual([true, false]);
});

test('the search ignores case and accents, in any script', async () => {
  const { ana, ben } = await startMission((await serve()).api);
  for (const text of ['Café Мост at nine', '草薙 was here', 'nothing']) await ben.say(text);
  const find = async (query) =>
    accepted(await ana.client.enquire('search', { query })).lines.map(({ text }) => text);
  expect(await find('мост CAFE')).toEqual(['Ben: Café Мост at nine']);
  expect(await find('草薙')).toEqual(['Ben: 草薙 was here']);
  expect(await find('takes the edge')).toEqual([expect.stringMatching(/wins initiative/)]);
});
