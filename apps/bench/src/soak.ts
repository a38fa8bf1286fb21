import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '@stakeout/protocol/client';
import { range, seededRandom, type Random } from '@stakeout/rules/core';
import type { Ledger } from './ledger.ts';
import { Party, PLANS, type Plan } from './party.ts';
import { ServerProcess } from './server-process.ts';
import { Wire } from './wire.ts';

/** The most commands between one mishap and the next. Counting them suits a machine of any speed. */
const LONGEST_CALM = 60;
const PATIENCE_MS = 45_000;

interface SoakOptions {
  /** The server's main file, and an empty folder for its data. */
  readonly entry: string;
  readonly data: string;
  readonly kills: number;
  readonly seed: number;
  readonly onKill?: (kills: number, commands: number) => void;
}

interface Outcome {
  kills: number;
  cuts: number;
  /** Games played to their end. */
  games: number;
  readonly ledgers: Ledger[];
  readonly problems: string[];
}

/** Bots play both games while the server is killed and their connections are cut. */
export class Soak {
  private readonly options: SoakOptions;
  private readonly outcome: Outcome = { kills: 0, cuts: 0, games: 0, ledgers: [], problems: [] };
  private readonly parties = new Set<Party>();
  private readonly wire = new Wire(() => this.server.port);
  private server: ServerProcess;
  private commands = 0;
  private isOver = false;

  constructor(options: SoakOptions) {
    this.options = options;
    this.server = new ServerProcess(options.entry, options.data);
  }

  async run(): Promise<Outcome> {
    const { seed } = this.options;
    const api = new Api(await this.wire.open());
    const playing = PLANS.map((plan, index) =>
      this.keepPlaying(api, plan, seededRandom(~(seed + index))).catch((error: unknown) =>
        this.outcome.problems.push(`${plan.bot.game}: ${String(error)}`),
      ),
    );
    try {
      await this.wreakHavoc(seededRandom(seed));
      this.isOver = true;
      await this.waitFor(() => this.parties.size === 0);
    } catch (error) {
      this.outcome.problems.push(String(error));
    }
    this.isOver = true;
    for (const party of this.parties) party.leave();
    // Even the last one gets no chance to tidy up.
    await this.kill().catch((error: unknown) => this.outcome.problems.push(String(error)));
    this.wire.close();
    await Promise.all(playing);
    return this.outcome;
  }

  private async wreakHavoc(random: Random): Promise<void> {
    const { entry, data, kills, onKill } = this.options;
    for (const kill of range(1, kills)) {
      // Now and then it dies while it is starting, or as its tables load.
      if (kill > 1 && random(1, 10) === 1) {
        if (random(0, 1) === 1) await this.server.port;
        await sleep(random(0, 300));
      } else {
        await this.calm(random);
        this.outcome.cuts += await this.wire.cut(random);
        await this.calm(random);
      }
      await this.kill();
      this.server = new ServerProcess(entry, data);
      this.outcome.kills += 1;
      onKill?.(kill, this.commands);
    }
    await this.calm(random);
  }

  private async calm(random: Random): Promise<void> {
    const until = this.commands + random(1, LONGEST_CALM);
    await this.waitFor(() => this.commands >= until);
    await sleep(random(0, 20));
  }

  private async waitFor(isDone: () => boolean): Promise<void> {
    for (const started = performance.now(); !isDone(); await sleep(2))
      if (performance.now() - started > PATIENCE_MS) throw new Error('Play has come to a halt.');
  }

  private async kill(): Promise<void> {
    await this.server.kill('SIGKILL');
    this.outcome.problems.push(...this.server.errors);
  }

  private async keepPlaying(api: Api, plan: Plan, random: Random): Promise<void> {
    while (!this.isOver) {
      const gathered = await Party.gather(api, plan);
      if (!gathered.ok) {
        if (gathered.code !== 'unavailable') throw new Error(gathered.reason);
        await sleep(100);
        continue;
      }
      const { party } = gathered;
      this.parties.add(party);
      this.outcome.ledgers.push(party.ledger);
      try {
        const goOn = (): boolean => ((this.commands += 1), !this.isOver);
        if (!this.isOver && (await party.play(random, goOn))) this.outcome.games += 1;
      } finally {
        party.leave();
        this.parties.delete(party);
        this.outcome.problems.push(...party.problems);
      }
    }
  }
}
