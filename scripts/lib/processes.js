import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { ROOT } from './folders.js';
import { WINDOWS } from './search-path.js';

/** @import { ChildProcess, SpawnOptions } from 'node:child_process' */

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Waits for a child, passing on any request to stop.
 * @param {ChildProcess} child
 * @returns {Promise<{ code: number, stoppedBy: NodeJS.Signals | undefined }>}
 */
async function supervise(child) {
  /** @type {NodeJS.Signals | undefined} */
  let stoppedBy;
  /** @type {(signal: NodeJS.Signals) => void} */
  const forward = (signal) => {
    stoppedBy = signal;
    // A Windows console tells the child itself, and `kill` there allows no clean-up.
    if (!WINDOWS) child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  try {
    await once(child, 'exit');
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  }
  return { code: child.signalCode ? exitCodeOf(child.signalCode) : (child.exitCode ?? 1), stoppedBy };
}

/**
 * @param {NodeJS.Signals} signal
 * @returns {number}
 */
function exitCodeOf(signal) {
  return 128 + constants.signals[signal];
}

/**
 * Runs a tool from the PATH, by default with all its output on standard error. Throws if it fails.
 * @param {string} command Words with no quoting.
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(command, options) {
  const [program = '', ...args] = command.split(' ');
  /** @type {SpawnOptions} */
  const settings = { cwd: ROOT, stdio: ['ignore', 2, 2], ...options };
  // On Windows npm and pnpm are batch files, which only a shell can start.
  const child = WINDOWS ? spawn(command, { ...settings, shell: true }) : spawn(program, args, settings);
  const { code, stoppedBy } = await supervise(child);
  if (stoppedBy) process.exit(exitCodeOf(stoppedBy));
  if (code !== 0) throw new Error(`\`${command}\` failed with exit code ${code}.`);
}

/**
 * Gives a program the terminal, and takes its exit code as ours.
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {Promise<void>}
 */
export async function handOver(program, args, cwd) {
  const { code } = await supervise(spawn(program, args, { cwd, stdio: 'inherit' }));
  process.exitCode = code;
}
