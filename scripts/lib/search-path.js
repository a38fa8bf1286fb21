import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const WINDOWS = process.platform === 'win32';

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, WINDOWS ? `${program}.exe` : program))
    .find(existsSync);
}

/**
 * @param {string[]} folders
 * @returns {void}
 */
export function putFirstOnPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}
