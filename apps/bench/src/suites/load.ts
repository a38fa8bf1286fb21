import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '@stakeout/protocol/client';
import { seededRandom } from '@stakeout/rules/core';
import { percentile, type Figure } from '../figures.ts';
import { MeteredServer, scratchFolder } from '../served/metered-server.ts';
import { accepted, OurTable } from '../served/our-table.ts';

const TABLES = 500;
const EVERY_MS = 2000;
/** Commands for each table, in each spell. The first with every table is a warm-up. */
const SPELL = 10;

export async function measure(seed: number): Promise<Figure[]> {
  using data = scratchFolder();
  await using server = await MeteredServer.stakeout(data.path);
  const [api, random] = [new Api(server.url), seededRandom(seed)];
  const first = await OurTable.open(api, random);
  // With a full log, a table holds all that it ever will.
  for (let count = 0; count < 100; count += 1) await first.move();
  const { file } = accepted(await api.exportTable(first.host));
  const tables = [first];
  const growTo = async (count: number): Promise<void> => {
    while (tables.length < count) tables.push(await first.copy(api, file));
  };

  async function spell(): Promise<{ waits: number[]; megabytes: number }> {
    const [waits, start] = [[] as number[], performance.now()];
    const play = async ({ move }: OurTable): Promise<void> => {
      const offset = random(0, EVERY_MS);
      for (let count = 0; count < SPELL; count += 1) {
        await sleep(Math.max(0, start + offset + count * EVERY_MS - performance.now()));
        waits.push(await move());
      }
    };
    await Promise.all(tables.map(play));
    return { waits, megabytes: (await server.read()).residentBytes / 1e6 };
  }
  await growTo(TABLES / 10);
  const tenth = await spell();
  await growTo(TABLES);
  await spell();
  const [earlier, later] = [await spell(), await spell()];
  for (const { leave } of tables) leave();
  const waits = [...earlier.waits, ...later.waits];
  return [
    {
      key: 'loadP99OfTenth',
      label: `${TABLES / 10} tables: time to all clients, p99`,
      unit: 'ms',
      value: percentile(tenth.waits, 0.99),
    },
    {
      key: 'loadMemoryOfTenth',
      label: `${TABLES / 10} tables: resident memory`,
      unit: 'MB',
      value: tenth.megabytes,
    },
    {
      key: 'loadMedian',
      label: `${TABLES} tables: time to all clients, median`,
      unit: 'ms',
      value: percentile(waits, 0.5),
    },
    {
      key: 'loadP99',
      label: `${TABLES} tables: time to all clients, p99`,
      unit: 'ms',
      value: percentile(waits, 0.99),
      atMost: 50,
    },
    {
      key: 'loadMemory',
      label: `${TABLES} tables: resident memory`,
      unit: 'MB',
      value: later.megabytes,
      atMost: 1000,
    },
    {
      key: 'loadGrowth',
      label: `${TABLES} tables: its growth in 20 s`,
      unit: 'MB',
      value: later.megabytes - earlier.megabytes,
    },
  ];
}
