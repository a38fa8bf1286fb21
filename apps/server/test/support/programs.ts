import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { findServer } from '../../../../scripts/lib/servers.js';

/** The password of both PostgreSQL and Redis, for looking for in logs. */
export const PASSWORD = 'marker-password';

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export function lacks(...programs) {
  return programs.some((program) => !findServer(program));
}

/** Below the range that outgoing connections use, so that it stays free while its program restarts. */
export async function freePort() {
  const [port, server] = [randomInt(20_000, 32_000), createServer()];
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch {
    return freePort();
  }
  await once(server.close(), 'close');
  return port;
}

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'stakeout-test-'));
  chmodSync(folder, 0o755);
  return folder;
}

async function accepts(port) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
}

/** A program that can be stopped and started again. `probe` throws until it is ready. */
async function launch(path, args, folder, probe, { signal = 'SIGTERM' as NodeJS.Signals, user = {} } = {}) {
  let [child, ended]: any[] = [];
  const program = {
    async start() {
      let said = '';
      child = spawn(path, args, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'], ...user });
      ended = once(child, 'exit');
      for (const output of [child.stdout, child.stderr]) output.on('data', (text) => (said += text));
      while (
        await probe().then(
          () => false,
          () => true,
        )
      ) {
        if (child.exitCode !== null) throw new Error(`${path} did not start: ${said}`);
        await sleep(20);
      }
    },
    async stop() {
      child.kill(signal);
      await ended;
    },
    async remove() {
      await program.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await program.start();
  return program;
}

export async function query(url, text) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function startPostgres() {
  const [path, folder, port] = [realpathSync(findServer('postgres')!), newFolder(), await freePort()];
  writeFileSync(join(folder, 'password'), PASSWORD, { mode: 0o644 });
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  await promisify(execFile)(
    join(dirname(path), 'initdb'),
    '-D data -U stakeout -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync'.split(' '),
    { cwd: folder, ...NOBODY },
  );
  const urlOf = (name) => `postgres://stakeout:${PASSWORD}@127.0.0.1:${port}/${name}`;
  const args = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=off`.split(' ');
  const ask = (text) => query(urlOf('postgres'), text);
  let count = 0;
  return {
    ...(await launch(path, args, folder, () => ask('select 1'), { signal: 'SIGINT', user: NOBODY })),
    port,
    async newDatabase(options = '') {
      const name = `test_${(count += 1)}`;
      await ask(`create database ${name} ${options}`);
      return urlOf(name);
    },
  };
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--requirepass', PASSWORD, '--save', ''];
  return {
    ...(await launch(findServer('redis-server'), args, newFolder(), () => accepts(port))),
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
  };
}

/** Runs one of the manual's configurations, with only its ports changed. */
export async function startNginx(name, port, [first, second = first], edit = (text) => text) {
  const folder = newFolder();
  const site = readFileSync(new URL(`../../../../docs/hosting/nginx/${name}.conf`, import.meta.url), 'utf8')
    .replaceAll(/:256([78])\b/g, (_, digit) => `:${digit === '7' ? first : second}`)
    .replace('listen 80;', `listen 127.0.0.1:${port};`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${join(folder, kind)};`,
  );
  const [file, accessLog] = [join(folder, 'nginx.conf'), join(folder, 'access.log')];
  writeFileSync(
    file,
    `${NOBODY ? 'user root;' : ''} daemon off; master_process off; pid ${join(folder, 'pid')}; error_log stderr; events {}
    http { access_log ${accessLog}; ${temporary.join(' ')}\n${edit(site)} }`,
  );
  const args = ['-p', folder, '-e', 'stderr', '-c', file];
  return {
    ...(await launch(findServer('nginx'), args, folder, () => accepts(port))),
    requests: () => readFileSync(accessLog, 'utf8'),
  };
}
