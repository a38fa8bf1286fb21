import { setTimeout as sleep } from 'node:timers/promises';
import { readMapFile } from '@stakeout/engine/department/maps';
import { Api } from '@stakeout/protocol/client';
import { must, range, seededRandom, type Random } from '@stakeout/rules/core';
import sharp from 'sharp';
import { timed, type Figure } from '../figures.ts';
import { MeteredServer, scratchFolder } from '../served/metered-server.ts';
import { accepted, OurTable, postFile } from '../served/our-table.ts';

/** About a campaign's worth. */
const COMMANDS = 2000;

/** A grainy picture, which is the slowest kind to encode, under 400 walls. */
async function mapFile(megabytes: number, random: Random): Promise<string> {
  const side = Math.round(1750 * Math.sqrt(megabytes / 10));
  const noise = { type: 'gaussian', mean: 128, sigma: 20 } as const;
  const picture = sharp({ create: { width: side, height: side, channels: 3, background: 'gray', noise } });
  const point = (): object => ({ x: random(0, 40), y: random(0, 40) });
  return JSON.stringify({
    resolution: { map_size: { x: 40, y: 40 } },
    line_of_sight: range(1, 400).map(() => [point(), point()]),
    portals: [],
    image: (await picture.png().toBuffer()).toString('base64'),
  });
}

/** How long the work takes, and the longest that another table waits for a move meanwhile. */
async function beside(
  other: OurTable,
  work: () => Promise<unknown>,
): Promise<{ took: number; wait: number }> {
  let wait = 0;
  const working = timed(work);
  while ((await Promise.race([working, sleep(10)])) === undefined)
    wait = Math.max(wait, await timed(other.move));
  return { took: await working, wait };
}

export async function measure(seed: number): Promise<Figure[]> {
  using data = scratchFolder();
  await using server = await MeteredServer.stakeout(data.path);
  const [api, random] = [new Api(server.url), seededRandom(seed)];
  const [table, other] = [await OurTable.open(api, random), await OurTable.open(api, random)];
  const { host } = table;
  for (let count = 0; count < COMMANDS; count += 1) await table.move();
  const text = await mapFile(10, random);
  let picture = new Blob([]);
  const reading = await timed(() => {
    picture = new Blob([Buffer.from(must(accepted(readMapFile(text)).file.image), 'base64')]);
  });
  const upload = await beside(other, () =>
    postFile(api, 'pictures', picture, `${host.tableId}.${host.token}`),
  );
  const exported = await beside(other, async () => accepted(await api.exportTable(host)));
  for (const { leave } of [table, other]) leave();
  const size = (text.length / 1e6).toFixed(0);
  return [
    {
      key: 'mapImport',
      label: `Importing a ${size} MB map`,
      unit: 'ms',
      value: reading + upload.took,
      atMost: 2000,
    },
    {
      key: 'export',
      label: `Exporting it with ${COMMANDS} commands`,
      unit: 'ms',
      value: exported.took,
      atMost: 2000,
    },
    {
      key: 'waitBesideFiles',
      label: 'Another table’s longest wait meanwhile',
      unit: 'ms',
      value: Math.max(upload.wait, exported.wait),
    },
  ];
}
