import { readScene } from '@stakeout/engine/department';
import type { Reply, SeatPass } from '@stakeout/protocol';
import { TableClient, type Api, type Snapshot } from '@stakeout/protocol/client';
import { must, type Random } from '@stakeout/rules/core';
import { READY_MADE_OFFICERS } from '@stakeout/rules/department';
import type { Point } from '@stakeout/rules/geometry';
import { timed } from '../figures.ts';
import { WORK, type PlayedTable } from './work.ts';

export const THUG = {
  sex: 'male',
  part: 'minor',
  profile: { prowess: 2, intuition: 2, logic: 2, vitality: 3, moveCm: 10, skills: {}, traits: [] },
  weapons: [],
  gear: [],
  humanity: 'human',
  known: false,
};
/** Every suspect in view walks, each between two spots. */
const WALKERS = WORK.tokens - WORK.hidden - (WORK.seats - 1);

export function accepted<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Error(`Refused: ${reply.reason}`);
  return reply;
}

export async function postFile<Value>(api: Api, route: string, body: Blob, bearer = ''): Promise<Value> {
  const headers = { authorization: `Bearer ${bearer}` };
  const response = await fetch(new URL(`api/${route}`, api.baseUrl), { method: 'POST', headers, body });
  return accepted((await response.json()) as Reply<Value>);
}

export async function connect(api: Api, pass: SeatPass): Promise<TableClient> {
  const client = new TableClient(api, pass);
  const { problem } = await client.until(({ status }) => status !== 'connecting');
  if (problem !== null) throw new Error(problem);
  return client;
}

/** A pen-and-paper game of The Department on a generated street, in an officer's turn, set up by ordinary commands. */
export class OurTable implements PlayedTable {
  readonly host: SeatPass;
  readonly gm: TableClient;
  private readonly passes: readonly SeatPass[];
  private readonly clients: readonly TableClient[];
  private readonly walks: { readonly model: string; readonly spots: Point[] }[] = [];
  private moves = 0;

  private constructor(passes: readonly SeatPass[], clients: readonly TableClient[]) {
    this.host = must(passes[0]);
    this.passes = passes;
    this.clients = clients;
    this.gm = must(clients[0]);
  }

  static async open(api: Api, random: Random): Promise<OurTable> {
    const setup = { mode: 'rpg' };
    const host = accepted(await api.createTable({ game: 'department', setup, name: 'GM', role: 'gm' }));
    const invite = must(accepted(await api.reserveSeat(host)).invite);
    const passes = [host];
    while (passes.length < WORK.seats)
      passes.push(accepted(await api.acceptInvite(invite, `Player ${passes.length}`, 'player')));
    const table = await OurTable.attend(api, passes);
    await table.setUp(random);
    return table;
  }

  private static async attend(api: Api, passes: readonly SeatPass[]): Promise<OurTable> {
    return new OurTable(passes, await Promise.all(passes.map((pass) => connect(api, pass))));
  }

  /** This table as it stands, for the first few of its seats or with the passes to a copy. */
  async reopen(api: Api, passes = this.passes): Promise<OurTable> {
    const table = await OurTable.attend(api, passes);
    table.walks.push(...structuredClone(this.walks));
    return table;
  }

  /** Another table from this one's exported file, which is far quicker than setting one up. */
  async copy(api: Api, file: Blob): Promise<OurTable> {
    const host = await postFile<SeatPass>(api, 'tables/import', file);
    const passes = [host];
    for (const seat of Object.keys(this.view.seats).filter((each) => each !== this.view.table.me))
      passes.push(accepted(await api.reissueSeat(host, seat)));
    return this.reopen(api, passes);
  }

  readonly move = async (): Promise<number> => {
    const { model, spots } = must(this.walks[this.moves++ % this.walks.length]);
    const to = must(spots.reverse()[0]);
    const shown = this.clients.map((client) =>
      client.until(
        ({ snapshot }) => snapshot?.tokens[model]?.x === to.x && snapshot.tokens[model].y === to.y,
      ),
    );
    const [took] = await Promise.all([
      timed(() => Promise.all(shown)),
      this.send({ type: 'gm-move', model, to }),
    ]);
    return took;
  };

  readonly leave = (): void => {
    for (const client of this.clients) client.close();
  };

  get view(): Snapshot {
    return must(this.gm.getState().snapshot);
  }

  async send(command: object): Promise<void> {
    accepted(await this.gm.send(command));
  }

  async setUp(random: Random): Promise<void> {
    const officers = READY_MADE_OFFICERS.slice(0, WORK.seats - 1).map(({ id }) => id);
    for (const [index, character] of officers.entries()) {
      const seat = must(this.clients[index + 1]?.getState().snapshot).table.me;
      await this.send({ type: 'assign', character, seat });
    }
    await this.send({ type: 'open-story' });
    await this.send({ type: 'lay-board', setting: 'street' });
    await this.send({ type: 'ready', officers });
    await this.send({ type: 'end-npc-phase', round: readScene(this.view).round });
    const { terrain, models } = must(readScene(this.view).board);
    /** The server says where there is room. */
    const place = async (command: (spot: Point) => object): Promise<Point> => {
      for (let tries = 0; tries < 200; tries += 1) {
        const spot = { x: random(0, terrain.width), y: random(0, terrain.height) };
        const isApart = [
          ...Object.values(this.view.tokens),
          ...this.walks.flatMap(({ spots }) => spots),
        ].every(({ x = 0, y = 0 }) => Math.hypot(x - spot.x, y - spot.y) > 3 * terrain.baseRadius);
        if (isApart && (await this.gm.send(command(spot))).ok) return spot;
      }
      throw new Error('There is no room on the board.');
    };
    for (let count = WORK.tokens - Object.keys(models).length; count > 0; count -= 1) {
      await this.send({ type: 'add-npc', npc: { ...THUG, name: `Thug ${count}` } });
      const { id } = must((this.view.docs.cast as { id: string }[]).at(-1));
      const hidden = count > WALKERS;
      const first = await place((at) => ({ type: 'bring-on', id, at, hidden }));
      if (count > WALKERS) continue;
      const spots = [first];
      this.walks.push({ model: id, spots });
      spots.unshift(await place((to) => ({ type: 'gm-move', model: id, to })));
    }
    await this.checkWork();
  }

  private async checkWork(): Promise<void> {
    await this.move();
    const [all, seen] = this.clients.map(
      (client) => Object.keys(must(client.getState().snapshot).tokens).length,
    );
    if (all !== WORK.tokens || seen !== WORK.tokens - WORK.hidden || !readScene(this.view).board?.turn)
      throw new Error(`The table is not the agreed work: it has ${all} tokens, and a player sees ${seen}.`);
  }
}
