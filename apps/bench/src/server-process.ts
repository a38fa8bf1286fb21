import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { onLoopback, SERVER_ENV } from './built-server.ts';

/** Pino's level for an error. */
const LOGGED_ERROR = /^\{"level":(50|60|"error"|"fatal").*/gm;

/** A real server in a process of its own, on loopback. */
export class ServerProcess {
  /** Nothing, if it ended before it listened. */
  readonly port: Promise<number | undefined>;
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;
  private log = '';

  constructor(entry: string, data: string) {
    const child = spawn(process.execPath, [entry, ...onLoopback(data)], {
      env: SERVER_ENV,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const abandon = (): void => void child.kill('SIGKILL');
    process.once('exit', abandon);
    this.child = child;
    this.ended = once(child, 'close').then(() => process.off('exit', abandon));
    this.port = new Promise((resolve) => {
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        this.log += text;
        const port = /Open http:\/\/127\.0\.0\.1:(\d+)\//.exec(this.log)?.[1];
        if (port) resolve(Number(port));
      });
      void this.ended.then(() => resolve(undefined));
    });
  }

  get errors(): string[] {
    return this.log.match(LOGGED_ERROR) ?? [];
  }

  /** Throws if it has already ended by itself. */
  async kill(signal: NodeJS.Signals): Promise<void> {
    const wasRunning = this.child.kill(signal);
    await this.ended;
    if (!wasRunning) throw new Error(`The server ended by itself. Its log:\n${this.log}`);
  }
}
