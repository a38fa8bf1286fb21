import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fetchOnce } from './downloads.js';
import { RUNTIME } from './folders.js';
import { run } from './processes.js';
import { findOnPath, putFirstOnPath, WINDOWS } from './search-path.js';

/** The programs that the hosting tests start, each with its packages. */
const SERVERS = {
  postgres: { conda: 'postgresql', debian: 'postgresql' },
  'redis-server': { conda: 'redis-server', debian: 'redis-server' },
  nginx: { conda: 'nginx', debian: 'nginx-light' },
};
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** @typedef {keyof typeof SERVERS} Server */

/**
 * @param {Server} program
 * @returns {string | undefined}
 */
export function findServer(program) {
  // The tests stop and pause programs with signals.
  if (WINDOWS) return undefined;
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = ['/usr/sbin', ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'))];
  return findOnPath(program) ?? folders.map((folder) => join(folder, program)).find(existsSync);
}

/** @returns {Server[]} */
function missingServers() {
  return /** @type {Server[]} */ (Object.keys(SERVERS)).filter((program) => !findServer(program));
}

/**
 * Installs what it can, and returns what is still missing.
 * @param {{ mayUseApt: boolean }} options Debian's packages start services, so they are for throwaway machines.
 * @returns {Promise<Server[]>}
 */
export async function provideServers({ mayUseApt }) {
  if (findOnPath('micromamba') && !WINDOWS)
    for (const program of missingServers()) await installFromConda(program).catch(report);
  const packages = missingServers().map((program) => SERVERS[program].debian);
  if (packages.length > 0 && mayUseApt) await installFromDebian(packages).catch(report);
  return missingServers();
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function report(error) {
  console.error(error instanceof Error ? error.message : error);
}

/**
 * @param {Server} program
 * @returns {Promise<void>}
 */
async function installFromConda(program) {
  // PostgreSQL will not run as root, and the user that it runs as instead may not be able to read root's checkout.
  const cache = process.getuid?.() === 0 ? '/var/cache/stakeout' : RUNTIME;
  const path = await fetchOnce(cache, program, async (folder) => {
    chmodSync(folder, 0o755);
    await run(
      `micromamba create -y -q -p ./conda --override-channels -c conda-forge ${SERVERS[program].conda}`,
      {
        cwd: folder,
      },
    );
    return join(folder, 'conda/bin');
  });
  putFirstOnPath(path);
}

/**
 * @param {string[]} packages
 * @returns {Promise<void>}
 */
async function installFromDebian(packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get update -qq', { env });
  await run(`apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`, { env });
}
