import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from './fingerprint.js';
import { ROOT } from './folders.js';
import { run } from './processes.js';
import { setUpWorkspace } from './workspace.js';

const INPUTS = [
  'apps',
  'packages',
  'package.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'tsconfig.base.json',
  'turbo.json',
];
const NOT_INPUTS = /^\w+\/[^/]+\/(node_modules|dist|test|\.turbo)$/;
const OUTPUTS = ['apps/server/dist', 'apps/web/dist'];

// Inside node_modules, so that deleting the dependencies also forgets the build.
const STAMP = join(ROOT, 'node_modules/.stakeout-build');

/**
 * Builds the client and the server in a workspace that is set up.
 * @returns {Promise<void>}
 */
export async function build() {
  const inputs = fingerprint(INPUTS, NOT_INPUTS);
  // Turbo restores a cached build on top of whatever is there, and the leftovers would be packed.
  for (const output of OUTPUTS) rmSync(join(ROOT, output), { recursive: true, force: true });
  await run('turbo run build --output-logs errors-only');
  writeFileSync(STAMP, inputs + fingerprint(OUTPUTS));
}

/**
 * Sets up and builds, unless both the sources and the output are as the last build left them.
 * @returns {Promise<void>}
 */
export async function buildIfStale() {
  const current = fingerprint(INPUTS, NOT_INPUTS) + fingerprint(OUTPUTS);
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === current) return;
  await setUpWorkspace();
  await build();
}
