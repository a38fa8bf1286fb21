import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './folders.js';

/**
 * A hash of the names and contents of every file under some paths of the checkout.
 * @param {string[]} paths
 * @param {RegExp} [skip] Paths to leave out.
 * @returns {string}
 */
export function fingerprint(paths, skip) {
  const hash = createHash('sha256');
  /** @type {(path: string) => void} */
  const add = (path) => {
    if (skip?.test(path)) return;
    const file = join(ROOT, path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(file));
    if (stats?.isDirectory()) for (const name of readdirSync(file).toSorted()) add(`${path}/${name}`);
  };
  for (const path of paths) add(path);
  return hash.digest('hex');
}
