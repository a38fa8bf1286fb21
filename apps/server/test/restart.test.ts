import { expect, test } from 'vitest';
import { serveInChild } from './support/command-line.ts';
import { countRows, openFile, temporaryFolder } from './support/server.ts';
import { catchUp, startMission } from './support/table.ts';

test('after kill -9 in the middle of a prompt, everyone is back where they were and can answer it', async () => {
  const data = temporaryFolder();
  const first = await serveInChild(data);
  const { gm, ana, ben, everyone, playerOf } = await startMission(first.api);
  // Whatever the dice do, the second round's initiative then has to ask.
  for (const player of [ana, ben])
    await player.must({ type: 'set-standing-answer', topic: 'fate-initiative', policy: 'ask' });
  await ana.must({ type: 'chat', text: 'only once' }, 'command-1');
  await ben.say('psst', gm.seat);
  while (gm.scene.prompts.length === 0)
    await gm.must({ type: 'end-turn', officer: gm.scene.board.turn.officer });
  await catchUp(...everyone);
  const views = everyone.map(({ view }) => view);
  const [prompt] = gm.scene.prompts;

  expect(await first.kill('SIGKILL')).toMatchObject({ signal: 'SIGKILL' });
  for (const { client } of everyone) await client.until(({ status }) => status === 'offline');
  const retry = ana.must({ type: 'chat', text: 'only once' }, 'command-1');
  const sqlite = openFile(data);
  const rows = countRows(sqlite);

  await serveInChild(data, first.port);
  for (const { client } of everyone) await client.until(({ status }) => status === 'online');
  await retry;
  await catchUp(...everyone);
  for (const tab of everyone) await tab.loadEverything('log');
  expect(everyone.map(({ view }) => view)).toEqual(views);
  expect(countRows(sqlite)).toBe(rows);

  await playerOf(prompt.of).must({ type: 'answer', ticket: prompt.ticket, option: prompt.fallback });
  await gm.catchUp();
  expect(gm.scene.prompts.map(({ ticket }) => ticket)).not.toContain(prompt.ticket);
  expect(JSON.stringify(gm.view.log)).not.toContain('starts again');
});
