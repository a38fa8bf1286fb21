// Installs Stakeout outside the checkout, from a tarball and from a git URL, and uses each copy.
// It runs on whichever Node starts it, with an empty cache, so an old one tests the launcher too.
import { equal, match, ok } from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './lib/folders.js';
import { packageScript } from './lib/script.js';

const ONE_PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const scratch = mkdtempSync(join(tmpdir(), 'stakeout-install-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

const env = {
  ...process.env,
  // npm has put the checkout's own tools there.
  PATH: process.env.PATH?.split(':')
    .filter((folder) => !folder.startsWith(ROOT))
    .join(':'),
  XDG_CACHE_HOME: join(scratch, 'cache'),
  DATABASE_URL: '',
  REDIS_URL: '',
};

/** @type {(cwd: string, program: string, ...args: string[]) => string} */
const output = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

/**
 * Loads the client, makes a table and uploads a picture, which between them need both native modules.
 * @param {string} url
 * @returns {Promise<void>}
 */
async function visit(url) {
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  ok(script, 'The page names no script.');
  equal((await fetch(new URL(script, url))).status, 200);
  const table = { game: 'section9', setup: { map: 'pier-14' }, name: 'Hana', role: 'gm' };
  const created = await fetch(`${url}api/tables`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(table),
  });
  const { tableId, token } = JSON.parse(await created.text());
  const uploaded = await fetch(`${url}api/pictures`, {
    method: 'POST',
    headers: { authorization: `Bearer ${tableId}.${token}` },
    body: Buffer.from(ONE_PIXEL, 'base64'),
  });
  match(await uploaded.text(), /"ok":true/);
}

/**
 * @param {string} name
 * @param {string} source What `npm install` is given.
 * @returns {Promise<void>}
 */
async function installAndUse(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  output(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  const stakeout = join(folder, 'node_modules/.bin/stakeout');
  ok(!existsSync(join(folder, 'node_modules/stakeout/packages')), 'The sources came along.');
  equal(JSON.parse(output(folder, stakeout, 'odds', '1D', 'TN1', '--json')).success, 0.5);

  const server = spawn(stakeout, ['--port', '0', '--data', 'data'], { cwd: folder, env });
  const ended = once(server, 'close');
  try {
    let said = '';
    /** @type {string} */
    const url = await new Promise((resolve, reject) => {
      server.stderr.on('data', (text) => {
        const link = /Open (\S+)\n/.exec((said += String(text)))?.[1];
        if (link) resolve(link);
      });
      void ended.then(() => reject(new Error(said)));
    });
    await visit(url);
    const backup = output(folder, stakeout, 'backup', 'copy.sqlite', '--data', 'data', '--json');
    match(backup, /"tables":1,"pictures":1/);
  } finally {
    server.kill('SIGTERM');
    await ended;
  }
  equal(server.exitCode, 0);

  // PostgreSQL's driver is loaded only on demand. It gets as far as looking for a socket in this folder.
  const DATABASE_URL = `postgres:///stakeout?host=${encodeURIComponent(folder)}`;
  const tables = spawn(stakeout, ['tables'], { cwd: folder, env: { ...env, DATABASE_URL } });
  match((await tables.stderr.toArray()).join(''), /Cannot open PostgreSQL.+ENOENT/);
  console.error(`The ${name} install works on Node ${process.versions.node}.`);
}

await packageScript(async () => {
  output(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '';
  await installAndUse('tarball', join(scratch, tarball));
  await installAndUse('git', `git+${pathToFileURL(ROOT).href}`);
});
