import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fetchOnce, installFromNpm } from './downloads.js';
import { ROOT, RUNTIME } from './folders.js';
import { findNode } from './node.js';
import { run } from './processes.js';
import { putFirstOnPath } from './search-path.js';

/**
 * Puts the right Node and pnpm on the PATH, and installs the dependencies.
 * @returns {Promise<void>}
 */
export async function setUpWorkspace() {
  const node = await findNode(RUNTIME);
  const pnpmFolder = await findPnpm();
  // pnpm goes ahead of Node, whose folder may hold another version of it.
  putFirstOnPath(join(ROOT, 'node_modules/.bin'), pnpmFolder, dirname(node));
  process.env.TURBO_TELEMETRY_DISABLED = '1';
  // Without scripts, because the only one is our own `prepare`, which may be what is running.
  await run('pnpm install --frozen-lockfile --ignore-scripts');
}

/** @returns {Promise<string>} The folder that holds the `pnpm` command. */
async function findPnpm() {
  const manifest = readFileSync(join(ROOT, 'package.json'), 'utf8');
  const version = /"packageManager": "pnpm@([\d.]+)/.exec(manifest)?.[1];
  if (!version) throw new Error('package.json must name a pnpm version as its packageManager.');
  return fetchOnce(RUNTIME, `pnpm-${version}`, async (folder) => {
    await installFromNpm(folder, 'pnpm', version);
    return join(folder, 'node_modules/.bin');
  });
}
