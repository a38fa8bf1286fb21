import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { BUILT_SERVER, onLoopback, SERVER_ENV } from '../built-server.ts';
import type { Reading } from './meter.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** On the checkout's own disk, since the system's temporary folder may be memory, where a sync costs nothing. */
export function scratchFolder(): { path: string } & Disposable {
  const path = mkdtempSync(here('../../.bench-'));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true }) };
}

/** A server in a process of its own, on loopback. */
export class MeteredServer implements AsyncDisposable {
  readonly url: string;
  private readonly child: ChildProcess;

  private constructor(child: ChildProcess, { port }: AddressInfo) {
    this.child = child;
    this.url = `http://127.0.0.1:${port}/`;
  }

  static stakeout(data: string): Promise<MeteredServer> {
    return MeteredServer.start(BUILT_SERVER, onLoopback(data));
  }

  static async start(entry: string, args: readonly string[] = []): Promise<MeteredServer> {
    const child = fork(entry, args, {
      env: { ...SERVER_ENV, NODE_ENV: 'production' },
      execArgv: [...process.execArgv, '--import', here('meter.ts')],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const { promise, resolve, reject } = Promise.withResolvers<AddressInfo>();
    child.once('message', resolve).once('exit', () => reject(new Error(`${entry} did not start.`)));
    return new MeteredServer(child, await promise);
  }

  async read(): Promise<Reading> {
    this.child.send('read');
    const [reading] = (await once(this.child, 'message')) as [Reading];
    return reading;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.child.disconnect();
    await once(this.child, 'exit');
  }
}
