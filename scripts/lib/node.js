import { join } from 'node:path';
import { fetchOnce, installFromNpm } from './downloads.js';
import { run } from './processes.js';
import { findOnPath, WINDOWS } from './search-path.js';

const MAJOR = 24;

/**
 * The path of a Node that can build and run Stakeout: this one, or one fetched into `cache`.
 * @param {string} cache
 * @returns {Promise<string>}
 */
export async function findNode(cache) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // The narrowest `engines` among the dependencies.
  if (major >= 26 || (major === 24 && minor >= 11) || (major === 22 && minor >= 18)) return process.execPath;
  try {
    return await fetchOnce(cache, `node-${MAJOR}`, installNode);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Install the latest Node ${MAJOR}. Fetching it did not work: ${reason}`, {
      cause,
    });
  }
}

/**
 * @param {string} folder
 * @returns {Promise<string>}
 */
async function installNode(folder) {
  if (findOnPath('micromamba')) {
    try {
      await run(`micromamba create -y -q -p ./conda --override-channels -c conda-forge nodejs=${MAJOR}`, {
        cwd: folder,
      });
      return join(folder, 'conda', WINDOWS ? 'node.exe' : 'bin/node');
    } catch {
      console.error('conda-forge did not supply Node. Trying npm.');
    }
  }
  await installFromNpm(folder, 'node', String(MAJOR));
  return join(folder, 'node_modules/node/bin', WINDOWS ? 'node.exe' : 'node');
}
