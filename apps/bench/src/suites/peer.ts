import { closeSync, fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Api } from '@stakeout/protocol/client';
import { must, range, seededRandom } from '@stakeout/rules/core';
import { percentile, timed, type Figure } from '../figures.ts';
import type { Reading } from '../served/meter.ts';
import { MeteredServer, scratchFolder } from '../served/metered-server.ts';
import { OurTable } from '../served/our-table.ts';
import { openPeerTable } from '../served/peer-table.ts';
import { WORK, type PlayedTable } from '../served/work.ts';

const TABLES = 20;
/** The two servers take turns, so that whatever else the machine is doing falls on both. */
const TURNS = 5;
/** For each table, in each turn. Warming up fills the log and lets the compiler settle, on both sides. */
const MOVES = { warming: 120, together: 120, alone: 10 };

interface Costs {
  readonly cpu: number;
  readonly bytes: number;
  readonly latency: number;
}

interface Side {
  readonly server: MeteredServer;
  readonly tables: readonly PlayedTable[];
}

async function sideOf(server: MeteredServer, open: (index: number) => Promise<PlayedTable>): Promise<Side> {
  return { server, tables: await Promise.all(range(1, TABLES).map(open)) };
}

function playTogether({ tables }: Side, moves: number): Promise<unknown> {
  return Promise.all(
    tables.map(async ({ move }) => {
      for (let count = 0; count < moves; count += 1) await move();
    }),
  );
}

async function costsOf(sides: readonly Side[]): Promise<Costs[]> {
  const inTurns = async (play: (side: Side, place: number) => Promise<unknown>): Promise<void> => {
    for (let turn = 0; turn < TURNS; turn += 1)
      for (const [place, side] of sides.entries()) await play(side, place);
  };
  const read = (): Promise<Reading[]> => Promise.all(sides.map(({ server }) => server.read()));
  await inTurns((side) => playTogether(side, MOVES.warming));
  const before = await read();
  await inTurns((side) => playTogether(side, MOVES.together));
  const after = await read();
  const waits = sides.map((): number[] => []);
  await inTurns(async ({ tables }, place) => {
    for (let count = 0; count < MOVES.alone; count += 1)
      for (const { move } of tables) must(waits[place]).push(await move());
  });
  for (const { leave } of sides.flatMap(({ tables }) => tables)) leave();
  const perCommand = (place: number, key: keyof Reading): number =>
    (must(after[place])[key] - must(before[place])[key]) / (TURNS * MOVES.together * TABLES);
  return waits.map((own, place) => ({
    cpu: perCommand(place, 'cpuMicros'),
    bytes: perCommand(place, 'bytes') / WORK.seats,
    latency: percentile(own, 0.5),
  }));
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
  const costs = await costsOf([
    await sideOf(server, () => OurTable.open(new Api(server.url), random)),
    await sideOf(rival, (index) => openPeerTable(rival.url, `match-${index}`, random)),
  ]);
  const [ours, peers] = [must(costs[0]), must(costs[1])];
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
