import { Client } from '@colyseus/sdk';
import { range } from '@stakeout/rules/core';
import pg from 'pg';
import sharp from 'sharp';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { expectOneLine } from './support/command-line.ts';
import { apiAt, eventually, healthOf, launch } from './support/processes.ts';
import {
  freePort,
  lacks,
  PASSWORD,
  query,
  startNginx,
  startPostgres,
  startRedis,
} from './support/programs.ts';
import { accepted, catchUp, connect, MISSION, nextMove, startMission } from './support/table.ts';

describe.skipIf(lacks('postgres', 'redis-server', 'nginx'))('two processes behind nginx', () => {
  const [a, b]: any[] = [{ name: 'a' }, { name: 'b' }];
  const printed: { stderr: string }[] = [];
  let postgres, redis, nginx, front, env, key;

  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    env = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
    for (const node of [a, b]) node.api = apiAt((node.port = await freePort()));
    const port = await freePort();
    nginx = await startNginx('two-processes', port, [a.port, b.port]);
    front = apiAt(port, '/games/');
  });

  // Starts whichever is not running.
  beforeEach(async () => {
    const stopped = [a, b].filter((node) => !node.process?.isRunning());
    await Promise.all(
      stopped.map(async (node) => {
        const args = ['--port', String(node.port), '--public-url', front.baseUrl];
        node.process = launch({ ...env, STAKEOUT_NAME: node.name }, ...args);
        printed.push(node.process.output);
        key = (await node.process.started()).split('#/key/')[1];
      }),
    );
  });

  afterAll(async () => {
    await Promise.all([a.process?.kill(), b.process?.kill()]);
    await Promise.all([nginx?.remove(), redis?.remove(), postgres?.remove()]);
  });

  const ask = (text) => query(env.DATABASE_URL, text);
  const rowOf = async ({ tableId }) => (await ask(`select * from tables where id = '${tableId}'`))[0];
  const newPass = async () =>
    accepted(await front.createTable({ ...MISSION, name: 'Hana', role: 'player', key }));
  const holderOf = async (pass, api = front) => accepted(await api.reserveSeat(pass)).reservation.processId;

  /** nginx, except that a new table is first asked for at this process. */
  function loadingAt(node) {
    const api = Object.create(front);
    api.createTable = async (table) => {
      const pass = accepted(await front.createTable({ ...table, key }));
      expect(await holderOf(pass, node.api)).toBe(node.name);
      return pass;
    };
    return api;
  }

  async function play(tabs, moves) {
    for (const _ of range(1, moves)) {
      const { tab, command } = nextMove(tabs);
      await tab.must(command);
      await catchUp(...tabs);
    }
  }

  test('twenty simultaneous joins make one room', async () => {
    const pass = await newPass();
    const { invite } = await rowOf(pass);
    const replies = await Promise.all(
      range(1, 20).map((n) => [a, b][n % 2].api.acceptInvite(invite, `Guest ${n}`, 'spectator')),
    );
    const tabs = await Promise.all(replies.map((reply) => connect(front, accepted(reply))));
    await tabs[0]!.say('all here?');
    await catchUp(...tabs);
    for (const { messages } of tabs) expect(messages.at(-1)).toBe('all here?');
    expect(await rowOf(pass)).toMatchObject({ epoch: 1, seq: 22 });
  });

  test('both processes get tables', async () => {
    const holders = new Set();
    await eventually(async () => holders.add(await holderOf(await newPass())).size).toBe(2);
  });

  test('every route works from the process that does not have the table', async () => {
    const { gm, ana, ben, invite, tableId } = await startMission(loadingAt(a));
    const post = async (route, bearer, body) => {
      const init = { method: 'POST', headers: { authorization: `Bearer ${bearer}` }, body };
      return accepted(await (await fetch(`${b.api.baseUrl}api/${route}`, init)).json());
    };
    expect(await b.api.readInvite(invite)).toMatchObject({ tableId, people: { length: 4 } });
    expect(await holderOf({ ...gm.pass, viewAs: ana.seat }, b.api)).toBe('a');
    expect(await b.api.reserveSeat({ ...ana.pass, viewAs: gm.seat })).toMatchObject({ code: 'not-allowed' });

    const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    const { upload } = await post('pictures', `${tableId}.${gm.pass.token}`, png);
    expect(accepted(await b.api.readPicture(gm.pass, upload.id)).file.type).toBe('image/webp');
    expect(await b.api.readPicture(ana.pass, upload.id)).toMatchObject({
      reason: 'There is no such picture.',
    });

    const copy = await post('tables/import', key, accepted(await b.api.exportTable(gm.pass)).file);
    await gm.catchUp();
    expect(gm.messages.at(-1)).toMatch(/exported the table/);
    expect((await connect(front, copy)).scene).toEqual(gm.scene);
    accepted(await a.api.readPicture(copy, upload.id));

    const reissued = accepted(await b.api.reissueSeat(gm.pass, ben.seat));
    await ben.client.until(({ status }) => status === 'closed');
    expect((await connect(front, reissued)).seat).toBe(ben.seat);

    expect(await b.api.deleteTable(ana.pass)).toMatchObject({ code: 'not-allowed' });
    expect(await rowOf(gm.pass)).toMatchObject({ epoch: 1 });
    accepted(await b.api.deleteTable(gm.pass));
    await ana.client.until(({ status }) => status === 'closed');
    expect(await rowOf(gm.pass)).toBeUndefined();
  });

  test('a process paused inside a transaction loses the table, and cannot write when it wakes', async () => {
    const pass = await newPass();
    expect(await holderOf(pass, a.api)).toBe('a');
    const sleeper = await connect(reservingAt(a), pass);
    // A lock on the journal holds the command inside its transaction until the process is paused.
    const blocker = new pg.Client(env.DATABASE_URL);
    await blocker.connect();
    await blocker.query('begin; lock table journal in share mode');
    void sleeper
      .request('command', { id: 'sent-only-once', command: { type: 'chat', text: 'stale' } })
      .catch(() => {});
    await eventually(() => ask('select 1 from pg_locks where not granted')).toHaveLength(1);
    a.process.signal('SIGSTOP');
    onTestFinished(() => void a.process.signal('SIGCONT'));
    await blocker.end();
    await eventually(() =>
      ask(`select 1 from pg_stat_activity where state = 'idle in transaction'`),
    ).toHaveLength(1);
    // This one waits in the paused process's socket.
    void sleeper
      .request('command', { id: 'sent-while-paused', command: { type: 'chat', text: 'stale' } })
      .catch(() => {});

    const awake = await connect(b.api, pass);
    await awake.say('fresh');
    a.process.signal('SIGCONT');
    await sleeper.client.until(({ connection, status }) => connection > 1 && status === 'online');
    await sleeper.say('rejoined');
    expect(sleeper.messages.slice(1)).toEqual(['fresh', 'rejoined']);
    expect(await rowOf(pass)).toMatchObject({ epoch: 2, seq: 3 });
    expect(await holderOf(pass, a.api)).toBe('b');
  });

  /** Asks one process for its seat, and opens its socket through nginx. */
  function reservingAt(node) {
    return Object.assign(Object.create(front), { reserveSeat: (pass) => node.api.reserveSeat(pass) });
  }

  test('a room that has lost its lease sends its clients on, though none of them writes', async () => {
    const pass = await newPass();
    const tab = await connect(front, pass);
    const { reservation } = accepted(await front.reserveSeat(pass));
    await ask(`update tables set epoch = epoch + 1, room = null where id = '${pass.tableId}'`);
    await tab.client.until(({ connection }) => connection === 2);
    expect(await rowOf(pass)).toMatchObject({ epoch: 3, seq: 1 });
    await expect(new Client(`${front.baseUrl}socket`).consumeSeatReservation(reservation)).rejects.toThrow(
      /expired/,
    );
  });

  test('without Redis play goes on and no table is taken, and the processes recover by themselves', async () => {
    const pass = await newPass();
    const tab = await connect(reservingAt(a), pass);
    await redis.stop();
    try {
      await tab.say('still here');
      await (await connect(a.api, pass)).say('and joining');
      expect(await b.api.reserveSeat(pass)).toMatchObject({
        reason: expect.stringMatching(/cannot reach Redis/),
      });
      expect(await healthOf(b.api)).toMatchObject({ status: 503, troubles: ['redis-unreachable'] });
      const late = await launch({ ...env, STAKEOUT_NAME: 'c' }, '--port', '0').ended;
      expectOneLine(late, /Cannot reach Redis at 127\.0\.0\.1:\d+: .*ECONNREFUSED/);
    } finally {
      await redis.start();
    }
    for (const { api } of [a, b]) await eventually(() => healthOf(api)).toEqual({ status: 200, ok: true });
    expect(await holderOf(pass, b.api)).toBe('a');
    expect(await rowOf(pass)).toMatchObject({ epoch: 1 });
    expect(a.process.output.stderr).toMatch(/"process":"a".*Lost Redis[^]*Redis is back/);
  });

  test('after SIGKILL a table resumes on the other process within ten seconds, with nothing lost', async () => {
    const { gm, ana, ben, everyone } = await startMission(loadingAt(a));
    await play([ana, ben], 3);
    await gm.catchUp();
    const [scene, lines] = [gm.scene, range(1, 30).map((n) => `line ${n}`)];
    const said = lines.map((line) => gm.say(line));
    await said[4];
    await a.process.kill();
    const killedAt = performance.now();
    for (const { client } of everyone) await client.until(({ connection }) => connection === 2);
    expect(performance.now() - killedAt).toBeLessThan(10_000);

    await Promise.all(said);
    await catchUp(...everyone);
    for (const { messages } of everyone)
      expect(messages.filter((text) => /^line \d/.test(text))).toEqual(lines);
    expect(gm.scene).toEqual(scene);
    expect(await holderOf(gm.pass)).toBe('b');
    await play([ana, ben], 1);
  });

  test('a process that is stopped hands its tables on, and nothing that was logged is secret', async () => {
    const { gm, invite } = await startMission(loadingAt(b));
    expect(await b.process.kill('SIGTERM')).toMatchObject({ code: 0, stdout: '' });
    await gm.say('moved');
    expect(await holderOf(gm.pass)).toBe('a');
    expect(a.process.output.stderr).not.toContain('did not answer');

    // The link for the operator is printed once, and is not a line of the log.
    const logs = printed.map(({ stderr }) => stderr.replace(/Open \S+/, '')).join() + nginx.requests();
    const invites = (await ask('select invite from tables')).map((row) => row.invite);
    for (const secret of [PASSWORD, key, invite, ...invites, gm.pass.token])
      expect(logs).not.toContain(secret);
  });
});
