import { Api } from '@stakeout/protocol/client';
import { expect, onTestFinished } from 'vitest';
import { launch } from './processes.ts';

function launchForTest(...args) {
  const child = launch({}, ...args);
  onTestFinished(async () => void (await child.kill()));
  return child;
}

export function run(...args) {
  return launchForTest(...args).ended;
}

export function expectOneLine({ code, stdout, stderr }, message) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^error: .+\n$/);
  expect(stderr).toMatch(message);
}

export async function serveInChild(data, port = 0) {
  const { kill, started } = launchForTest('--data', data, '--port', String(port));
  const link = await started();
  return { kill, port: Number(new URL(link).port), api: new Api(link) };
}
