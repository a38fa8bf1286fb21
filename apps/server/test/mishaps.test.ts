import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { department } from '@stakeout/engine/department';
import { expect, onTestFinished, test } from 'vitest';
import { predictable } from './support/chance.ts';
import { apiAt, eventually, healthOf } from './support/processes.ts';
import { countRows, openFile, serve, temporaryFolder } from './support/server.ts';
import { catchUp, connect, createTable, startMission } from './support/table.ts';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

/** A server whose log is a file beside its database, as under `nohup`. */
async function serveWithLogFile(data) {
  const path = join(data, 'log');
  const file = openSync(path, 'a');
  const main = join(import.meta.dirname, '../src/main.ts');
  const child = spawn(process.execPath, [main, '--data', data, '--port', '0'], { stdio: [0, file, file] });
  closeSync(file);
  const ended = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL'), await ended);
  onTestFinished(kill);
  const log = () => readFileSync(path, 'utf8');
  await eventually(log).toMatch(/Games are saved/);
  return {
    api: apiAt(/127\.0\.0\.1:(\d+)/.exec(log())![1]),
    log,
    kill,
    ended,
    limitFilesTo: (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]),
  };
}

test.skipIf(!hasPrlimit)(
  'when neither the database nor the log can be written, commands are refused until they can (needs prlimit)',
  async () => {
    const data = temporaryFolder();
    const { api, log, kill, ended, limitFilesTo } = await serveWithLogFile(data);
    const { host, join: admit } = await createTable(api);
    const ben = await admit('Ben');
    await host.say('before');

    limitFilesTo(0);
    for (const tab of [host, ben, host])
      expect(await Promise.race([tab.client.send({ type: 'chat', text: 'refused' }), ended])).toMatchObject({
        ok: false,
        code: 'unavailable',
        reason: expect.stringMatching(/disk, which may be full/),
      });
    expect(await healthOf(api)).toMatchObject({ status: 503, troubles: ['disk-failing'] });

    limitFilesTo('unlimited');
    await ben.say('after');
    expect(await healthOf(api)).toEqual({ status: 200, ok: true });
    await eventually(log).toMatch(/healthy again/);
    expect(ben.messages.slice(2)).toEqual(['before', 'after']);
    expect(ben.client.getState().connection).toBe(1);

    await kill();
    const again = await connect((await serve({}, { data })).api, ben.pass);
    expect(again.messages).toEqual(ben.messages);
  },
);

test.for([
  {
    what: 'throws when it has done its work',
    bug: () => {
      throw new Error('the suspect is a fabricant');
    },
  },
  {
    what: 'recurses without end',
    bug: function recurse() {
      return [recurse()];
    },
  },
  { what: 'returns nothing', bug: () => undefined },
  {
    what: 'returns a state that cannot be saved',
    bug: (done) => ({ ...done, state: { ...done.state, n: 1n } }),
  },
])('a rule that $what refuses that command, and every table plays on', async ({ bug }) => {
  let isBroken = false;
  const apply = (...args: Parameters<typeof department.apply>) => {
    const done = department.apply(...args);
    return isBroken && args[2].type === 'end-turn' ? bug(done) : done;
  };
  const { api, data, logged } = await serve({ ...predictable(), findGame: () => ({ ...department, apply }) });
  const [{ gm, ana, everyone }, other] = [await startMission(api), await createTable(api)];
  const endTurn = { type: 'end-turn', officer: gm.scene.board.turn.officer };
  const [sqlite, views] = [openFile(data), everyone.map(({ view }) => view)];
  const rows = countRows(sqlite);

  isBroken = true;
  expect(await gm.client.send(endTurn)).toEqual({
    ok: false,
    code: 'unavailable',
    reason: 'The server could not carry that out, and nothing changed. Its log says why.',
  });
  await catchUp(...everyone);
  expect(everyone.map(({ view }) => view)).toEqual(views);
  expect(countRows(sqlite)).toBe(rows);
  expect(logged.map((line) => JSON.parse(line))).toMatchObject([{ table: gm.pass.tableId, err: {} }]);

  await ana.say('still here');
  await other.host.must({ type: 'assign', character: 'sato', seat: other.host.seat });
  isBroken = false;
  await gm.must(endTurn);
  expect(gm.scene.board.turn?.officer).not.toBe(endTurn.officer);
  for (const { client } of [...everyone, other.host]) expect(client.getState().connection).toBe(1);
});
