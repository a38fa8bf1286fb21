import { closeSync, fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Api } from '@stakeout/protocol/client';
import { must, seededRandom } from '@stakeout/rules/core';
import { percentile, timed, type Figure } from '../figures.ts';
import { MeteredServer, scratchFolder } from '../served/metered-server.ts';
import { OurTable } from '../served/our-table.ts';
import { openPeerTable } from '../served/peer-table.ts';
import { WORK, type PlayedTable } from '../served/work.ts';

const TABLES = 20;
/** For each table. Warming up also fills the log, on both sides. */
const MOVES = { warming: 110, together: 100, alone: 25 };

interface Costs {
  readonly cpu: number;
  readonly bytes: number;
  readonly latency: number;
}

async function costsOf(server: MeteredServer, open: (index: number) => Promise<PlayedTable>): Promise<Costs> {
  const tables = await Promise.all(Array.from({ length: TABLES }, (_, index) => open(index)));
  const playTogether = (moves: number): Promise<unknown> =>
    Promise.all(
      tables.map(async ({ move }) => {
        for (let count = 0; count < moves; count += 1) await move();
      }),
    );
  await playTogether(MOVES.warming);
  const before = await server.read();
  await playTogether(MOVES.together);
  const after = await server.read();
  const waits: number[] = [];
  while (waits.length < MOVES.alone * TABLES)
    waits.push(await timed(must(tables[waits.length % TABLES]).move));
  for (const { leave } of tables) leave();
  const commands = MOVES.together * TABLES;
  return {
    cpu: (after.cpuMicros - before.cpuMicros) / commands,
    bytes: (after.bytes - before.bytes) / commands / WORK.seats,
    latency: percentile(waits, 0.5),
  };
}

async function syncTime(folder: string): Promise<number> {
  const [file, page, times] = [openSync(join(folder, 'sync'), 'w'), Buffer.alloc(4096, 1), [] as number[]];
  while (times.length < 200)
    times.push(await timed(() => [writeSync(file, page, 0, page.length, 0), fdatasyncSync(file)]));
  closeSync(file);
  return percentile(times, 0.5);
}

export async function measure(seed: number): Promise<Figure[]> {
  using data = scratchFolder();
  await using server = await MeteredServer.stakeout(data.path);
  await using rival = await MeteredServer.start(
    fileURLToPath(new URL('../served/peer-server.ts', import.meta.url)),
  );
  const random = seededRandom(seed);
  const ours = await costsOf(server, () => OurTable.open(new Api(server.url), random));
  const peers = await costsOf(rival, (index) => openPeerTable(rival.url, `match-${index}`, random));
  const compared = (key: keyof Costs, label: string, unit: string, atLeast: number): Figure[] => [
    { key, label: `${label}: Stakeout`, unit, value: ours[key] },
    { key: `${key}OfPeer`, label: `${label}: boardgame.io`, unit, value: peers[key] },
    {
      key: `${key}Ratio`,
      label: `${label}: peer ÷ Stakeout`,
      unit: '×',
      value: peers[key] / ours[key],
      atLeast,
    },
  ];
  return [
    ...compared('cpu', 'Server CPU per command', 'µs', 2),
    ...compared('bytes', 'Bytes per client per command', 'B', 50),
    ...compared('latency', 'Median time to all clients', 'ms', 1),
    { key: 'diskSync', label: 'The disk’s sync time', unit: 'ms', value: await syncTime(data.path) },
  ];
}
