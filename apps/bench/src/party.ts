import { setTimeout as sleep } from 'node:timers/promises';
import { departmentBot, section9Bot, type Bot } from '@stakeout/bots';
import { FEEDS } from '@stakeout/engine/table';
import type { Reply, SeatPass } from '@stakeout/protocol';
import { TableClient, type Api, type Snapshot } from '@stakeout/protocol/client';
import { must, type Random } from '@stakeout/rules/core';
import { digestView, type Ledger, type Sent } from './ledger.ts';

export interface Plan {
  readonly bot: Bot;
  readonly setup: object;
}

export const PLANS: readonly Plan[] = [
  { bot: departmentBot, setup: { mode: 'campaign', prime: 'rmb-0' } },
  { bot: section9Bot, setup: { map: 'pier-14' } },
];

const GUESTS = ['Ana', 'Ben'];
/** Keeps a seat well under the server's limit on messages. */
const PAUSE_MS = 20;
/** A seat that is never kept waiting still has to let the GM end the scene. */
const LONGEST_RUN = 10;
/** After this many seats in a row have done nothing, the game is stuck. */
const MOST_IDLE = 30;

type Command = { readonly type: string } & Readonly<Record<string, unknown>>;

/** Three bots at one table, each on a socket of its own. */
export class Party {
  readonly ledger: Ledger;
  readonly passes: readonly SeatPass[];
  readonly problems: string[] = [];
  private readonly bot: Bot;
  private readonly clients: readonly TableClient[];

  private constructor(api: Api, bot: Bot, passes: readonly SeatPass[]) {
    const [tableId, tokens] = [must(passes[0]).tableId, passes.map(({ token }) => token)];
    this.ledger = { tableId, game: bot.game, tokens, sent: [], lines: new Map() };
    this.bot = bot;
    this.passes = passes;
    this.clients = passes.map((pass) => this.watch(new TableClient(api, pass)));
  }

  /** A seat whose grant was lost on the way would hold the game up, so any failure gives the table up. */
  static async gather(api: Api, { bot, setup }: Plan): Promise<Reply<{ party: Party }>> {
    const role = bot.needsGm ? 'gm' : 'player';
    const host = await api.createTable({ game: bot.game, setup, name: 'Hana', role });
    if (!host.ok) return host;
    const admission = await api.reserveSeat(host);
    if (!admission.ok) return admission;
    const passes = [host];
    for (const name of GUESTS) {
      const guest = await api.acceptInvite(must(admission.invite), name, 'player');
      if (!guest.ok) return guest;
      passes.push(guest);
    }
    return { ok: true, party: new Party(api, bot, passes) };
  }

  /** Plays until the game ends, or `goOn` says no to the next command. Returns whether it ended. */
  async play(random: Random, goOn: (next: Command) => boolean): Promise<boolean> {
    for (let [turn, idle] = [0, 0]; idle < MOST_IDLE; turn += 1) {
      const client = must(this.clients[turn % this.clients.length]);
      const { status, problem } = await client.until(
        ({ status }) => status === 'online' || status === 'closed',
      );
      if (status === 'closed') return this.fail(problem ?? 'A client was closed.');
      idle += 1;
      // The answer to a line of chat follows every earlier change, so the view is then up to date.
      let next: Command | undefined = { type: 'chat', text: `Line ${turn}` };
      for (let run = 0; next && run <= LONGEST_RUN; run += 1) {
        if (!goOn(next)) return false;
        if (!(await this.send(client, next))) break;
        if (run > 0) idle = 0;
        if (this.bot.result(viewOf(client))) return true;
        next = this.bot.decide(viewOf(client), random);
      }
    }
    return this.fail('No bot has a move.');
  }

  leave(): void {
    for (const client of this.clients) client.close();
  }

  private fail(problem: string): false {
    this.problems.push(`${this.bot.game}: ${problem}`);
    return false;
  }

  private async send(client: TableClient, command: Command): Promise<boolean> {
    const pause = sleep(PAUSE_MS);
    const [seat, id] = [viewOf(client).table.me, `command-${this.ledger.sent.length}`];
    const sent: Sent = { seat, id, command: JSON.stringify(command), outcome: 'unanswered' };
    this.ledger.sent.push(sent);
    const before = client.getState();
    const reply = await client.send(command, id);
    const after = client.getState();
    if (after.status === 'closed') return false;
    sent.outcome = reply.ok ? 'acknowledged' : 'refused';
    sent.wasResent = before.status === 'online' && after.connection !== before.connection;
    if (reply.ok) sent.view = digestView(viewOf(client));
    else this.fail(`${command.type} was refused: ${reply.reason}`);
    await pause;
    return reply.ok;
  }

  private watch(client: TableClient): TableClient {
    const noted = new WeakSet<object>();
    client.subscribe(() => {
      const { snapshot } = client.getState();
      for (const feed of FEEDS) {
        const lines = snapshot?.[feed] ?? [];
        for (const line of lines.slice(lines.findLastIndex((each) => noted.has(each)) + 1)) {
          noted.add(line);
          const versions = this.ledger.lines.get(line.id) ?? new Set();
          this.ledger.lines.set(line.id, versions.add(JSON.stringify(line.event)));
        }
      }
    });
    return client;
  }
}

function viewOf(client: TableClient): Snapshot {
  return must(client.getState().snapshot);
}
