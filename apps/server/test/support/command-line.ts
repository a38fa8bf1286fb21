import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Api } from '@stakeout/protocol/client';
import { expect, onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../../src/main.ts', import.meta.url));

function launch(args) {
  const child = spawn(process.execPath, [MAIN, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  const kill = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await kill('SIGKILL')));
  return { child, output, ended, kill };
}

export function run(...args) {
  return launch(args).ended;
}

export function expectOneLine({ code, stdout, stderr }, message) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^error: .+\n$/);
  expect(stderr).toMatch(message);
}

export async function serveInChild(data, port = 0) {
  const { child, output, ended, kill } = launch(['--data', data, '--port', String(port)]);
  const link = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', () => {
      const match = /Open (\S+)\n/.exec(output.stderr);
      if (match) resolve(match[1]!);
    });
    void ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { kill, port: Number(new URL(link).port), api: new Api(link) };
}
