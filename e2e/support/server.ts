import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BUNDLE = fileURLToPath(new URL('../../apps/server/dist/main.js', import.meta.url));
const SEEDED_DICE = new URL('seeded-dice.ts', import.meta.url).href;

/** The built `stakeout` command in a process of its own. It restarts on the same port and data. */
export class Server {
  url = '';
  link = '';
  #port = '0';
  #child;
  #data;
  #seed;

  constructor(data, seed) {
    this.#data = data;
    this.#seed = seed;
  }

  async start(...options) {
    const args = ['--import', SEEDED_DICE, BUNDLE, '--port', this.#port, '--data', this.#data, ...options];
    const child = spawn(process.execPath, args, {
      env: { ...process.env, DICE_SEED: String(this.#seed++) },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child;
    let printed = '';
    this.link = await new Promise((resolve, reject) => {
      child.stderr.on('data', (chunk) => {
        printed += chunk;
        const link = /Open (\S+)\n/.exec(printed)?.[1];
        if (link) resolve(link);
      });
      child.on('exit', () => reject(new Error(`The server stopped: ${printed}`)));
    });
    this.#port = new URL(this.link).port;
    this.url = `http://127.0.0.1:${this.#port}/`;
  }

  /** From now on every roll comes to this, by explosions if its die is smaller. */
  async loadDice(face) {
    this.#child.send(face);
    await once(this.#child, 'message');
  }

  async kill() {
    const exited = once(this.#child, 'exit');
    if (this.#child.kill('SIGKILL')) await exited;
  }
}
