import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const BUNDLE = join(ROOT, 'apps/server/dist/main.js');

/** Where a checkout keeps the Node and pnpm it fetched. */
export const RUNTIME = join(ROOT, '.runtime');

/**
 * Where an installed copy keeps its Node, since its own folder may be read-only.
 * @returns {string}
 */
export function userCache() {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (LOCALAPPDATA) return join(LOCALAPPDATA, 'stakeout', 'Cache');
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME || usual, 'stakeout');
}
