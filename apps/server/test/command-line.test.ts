import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectOneLine, run, serveInChild } from './support/command-line.ts';
import { serve, temporaryFolder } from './support/server.ts';
import { createTable } from './support/table.ts';

test('odds --json prints one object', async () => {
  const { code, stdout, stderr } = await run('odds', '2D', 'TN1', '--json');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(JSON.parse(stdout)).toEqual({ reading: '2D TN1', success: expect.closeTo(0.75, 12) });
});

test('simulate --json reports whole games, and the same seed plays the same ones', async () => {
  const [first, again, other] = await Promise.all(
    ['7', '7', '8'].map(async (seed) => {
      const { code, stdout, stderr } = await run(
        ...'simulate department --mission grass-the-neighborhood --players 2 --runs 3 --json'.split(' '),
        `--seed=${seed}`,
      );
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return JSON.parse(stdout);
    }),
  );
  expect(first).toMatchObject({ runs: 3, stuck: 0, errors: 0, commands: { 'start-mission': 3 } });
  expect(first.won + first.lost).toBe(3);
  expect(first).toEqual({ ...again, ms: expect.any(Number) });
  expect(other.commands).not.toEqual(first.commands);
});

test('simulate --campaign plays a whole case, and adds its length', { timeout: 60_000 }, async () => {
  const { code, stdout, stderr } = await run(
    ...'simulate department --campaign rmb-0 --runs 1 --json'.split(' '),
  );
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ runs: 1, stuck: 0, errors: 0, commands: { 'open-case': 1 } });
  expect(report.won + report.lost).toBe(1);
  expect(report.turns).toBe(report.commands['start-mission'] + (report.commands['desk-turn'] ?? 0));
});

test.for([
  { args: ['simulate', 'department', '--campaign', 'moriarty'], message: /tom-droga/ },
  {
    args: ['simulate', 'department', '--campaign', 'nick', '--mission', 'dragnet'],
    message: /--campaign.* cannot be used with .*--mission/,
  },
  { args: ['simulate', 'section9', '--campaign', 'nick'], message: /is for department/ },
  { args: ['odds', 'banana'], message: /Write it like/ },
  { args: ['simulate', 'chess'], message: /no game 'chess'/ },
  { args: ['simulate', 'department', '--mission', 'none'], message: /grass-the-neighborhood/ },
  { args: ['simulate', 'department', '--players', '0'], message: /from 1 to 6/ },
])('$args gets one clear line', async ({ args, message }) => {
  expectOneLine(await run(...args), message);
});

test.for([
  { args: ['smiulate'], message: /unknown command 'smiulate'/ },
  { args: ['--prot', '80'], message: /unknown option '--prot'/ },
  { args: ['--port', '99999'], message: /from 0 to 65535/ },
  { args: ['--public-url', 'games.example.org'], message: /must look like https:/ },
])('serving with $args gets one clear line', async ({ args, message }) => {
  expectOneLine(await run('--port', '0', '--data', temporaryFolder(), ...args), message);
});

test('a file that is not a database gets one clear line', async () => {
  const data = temporaryFolder();
  writeFileSync(join(data, 'stakeout.sqlite'), 'not a database, though long enough to be taken for one');
  expectOneLine(await run('--port', '0', '--data', data), /Cannot open .+stakeout\.sqlite/);
});

test('a port in use gets one clear line', async () => {
  const { port } = await serve();
  expectOneLine(await run('--port', String(port), '--data', temporaryFolder()), /is in use.+--port/);
});

test('SIGINT stops a server in use with exit code 0, having printed nothing to standard output', async () => {
  const data = temporaryFolder();
  const { api, kill } = await serveInChild(data);
  const { host } = await createTable(api);
  await host.say('hello');
  expect(await kill('SIGINT')).toEqual({
    code: 0,
    signal: null,
    stdout: '',
    stderr: expect.stringMatching(/^Stakeout is running\..+\n.+\nGames are saved in .+stakeout\.sqlite\n$/),
  });
  expect(await host.client.until(({ status }) => status !== 'online')).toMatchObject({ status: 'offline' });
});
