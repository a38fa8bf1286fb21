import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Api } from '@stakeout/protocol/client';
import { expect } from 'vitest';

const MAIN = fileURLToPath(new URL('../../src/main.ts', import.meta.url));

/** A server process with its own environment, which may outlive a test. */
export function launch(env, ...args) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  return {
    output,
    ended,
    signal: (signal) => child.kill(signal),
    isRunning: () => child.exitCode === null && child.signalCode === null,
    kill: (signal: NodeJS.Signals = 'SIGKILL') => {
      child.kill(signal);
      return ended;
    },
    /** Resolves to the link that it prints. */
    started: () =>
      new Promise<string>((resolve, reject) => {
        child.stderr.on('data', () => {
          const match = /Open (\S+)\n/.exec(output.stderr);
          if (match) resolve(match[1]!);
        });
        void ended.then(({ stderr }) => reject(new Error(stderr)));
      }),
  };
}

export const apiAt = (port, path = '/') => new Api(`http://127.0.0.1:${port}${path}`);

export async function healthOf(api) {
  const response = await fetch(new URL('healthz', api.baseUrl));
  return { status: response.status, ...((await response.json()) as object) };
}

export function eventually(read) {
  return expect.poll(read, { timeout: 30_000, interval: 25 });
}
