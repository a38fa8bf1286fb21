import { expect, test } from 'vitest';
import { serveInChild } from '../support/command-line.ts';
import { temporaryFolder } from '../support/server.ts';
import { catchUp } from '../support/table.ts';
import { answer, logOf, startRaid } from './raid.ts';

test('kill -9 with a defense card and a called Test open brings both back, to be answered', async () => {
  const data = temporaryFolder();
  const first = await serveInChild(data);
  const { gm, ana, ben, cy, everyone, edit, place, passTo, rifleman } = await startRaid(first.api);
  for (const player of [ana, ben, cy])
    await player.must({ type: 'set-standing-answer', topic: 'whisper-own', policy: 'never' });
  await place(rifleman, 'bay');
  await gm.must({ type: 'start-scene' });
  if (gm.scene.active !== rifleman) await passTo(rifleman);
  // The dice are real here, so the shot is taken until it hits.
  while (gm.scene.prompts.length === 0) {
    await edit(rifleman, { jammedWeapons: [] });
    await gm.must({ type: 'refresh-turn', figure: rifleman });
    await gm.must({ type: 'attack', figure: rifleman, weapon: 'rifle', targets: ['imai'], difficulty: 2 });
  }
  await gm.must({
    type: 'call-test',
    by: ['duarte'],
    method: 'each',
    trait: 'presence',
    difficulty: 5,
    secrecy: 'open',
  });
  await catchUp(...everyone);
  const views = everyone.map(({ view }) => view);
  expect(gm.scene.prompts.map(({ body }) => body.title)).toEqual(['You’re hit. React?', 'Presence Test']);

  expect(await first.kill('SIGKILL')).toMatchObject({ signal: 'SIGKILL' });
  for (const { client } of everyone) await client.until(({ status }) => status === 'offline');
  await serveInChild(data, first.port);
  for (const { client } of everyone) await client.until(({ status }) => status === 'online');
  await catchUp(...everyone);
  expect(everyone.map(({ view }) => view)).toEqual(views);

  const attacks = () => logOf(ana).match(/Rifleman attacks/g).length;
  const before = attacks();
  await answer(ben, 'roll');
  await answer(ana, 'dodge');
  expect(logOf(ana)).toMatch(/Duarte: Presence[^]*Imai: Dodge/);
  expect(attacks()).toBe(before);
});
