import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { run } from './processes.js';

/**
 * Fetches a program the first time it is wanted. Each attempt has its own folder and is recorded only once
 * it is whole, so an interrupted or simultaneous one does no harm.
 * @param {string} cache
 * @param {string} name
 * @param {(folder: string) => Promise<string>} install Fills the folder, and returns the path to remember.
 * @returns {Promise<string>}
 */
export async function fetchOnce(cache, name, install) {
  const record = join(cache, `${name}.path`);
  const known = existsSync(record) && readFileSync(record, 'utf8');
  if (known && existsSync(join(cache, known))) return join(cache, known);

  console.error(`Fetching ${name} into ${cache}`);
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, `${name}-`));
  /** @type {() => void} */
  const discard = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', discard);
  const path = await install(folder);
  writeFileSync(record, relative(cache, path));
  process.off('exit', discard);
  return path;
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {string} version
 * @returns {Promise<void>}
 */
export async function installFromNpm(folder, name, version) {
  const manifest = { dependencies: { [name]: version }, allowScripts: { [name]: true } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down in the environment.
  await run('npm install --prefix . --no-global --no-dry-run --no-audit --no-fund --loglevel error', {
    cwd: folder,
  });
}
