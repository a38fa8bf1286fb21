import { setTimeout as sleep } from 'node:timers/promises';
import { blueprintFrom, readMapFile, suggestedCellCm } from '@stakeout/engine/department/maps';
import type { Upload } from '@stakeout/protocol';
import { Api } from '@stakeout/protocol/client';
import { must, range, seededRandom, type Random } from '@stakeout/rules/core';
import sharp from 'sharp';
import { timed, type Figure } from '../figures.ts';
import { MeteredServer, scratchFolder } from '../served/metered-server.ts';
import { accepted, OurTable, postFile } from '../served/our-table.ts';

/** About a campaign's worth. */
const COMMANDS = 2000;
const MAP_MB = 10;
/** Ten times the usual is past the limit on a map file, so this is near the limit instead. */
const LARGE_MAP_MB = 60;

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
  while ((await Promise.race([working, sleep(10)])) === undefined) wait = Math.max(wait, await other.move());
  return { took: await working, wait };
}

export async function measure(seed: number): Promise<Figure[]> {
  using data = scratchFolder();
  await using server = await MeteredServer.stakeout(data.path);
  const [api, random] = [new Api(server.url), seededRandom(seed)];
  const [whole, other] = [await OurTable.open(api, random), await OurTable.open(api, random)];
  whole.leave();
  const table = await whole.reopen(api, [whole.host]);
  const { host } = table;
  const waits: number[] = [];
  const besideOther = async (work: () => Promise<unknown>): Promise<number> => {
    const { took, wait } = await beside(other, work);
    waits.push(wait);
    return took;
  };
  const importMap = async (megabytes: number): Promise<number> => {
    const text = await mapFile(megabytes, random);
    const started = performance.now();
    const { file } = accepted(readMapFile(text));
    const picture = new Blob([Buffer.from(must(file.image), 'base64')]);
    const map = blueprintFrom(file, 'Imported', suggestedCellCm(file), 'door');
    const reading = performance.now() - started;
    const sending = await besideOther(async () => {
      const { upload } = await postFile<{ upload: Upload }>(
        api,
        'pictures',
        picture,
        `${host.tableId}.${host.token}`,
      );
      await table.send({ type: 'add-map', id: `map-${megabytes}`, map: { ...map, picture: upload.id } });
    });
    return reading + sending;
  };
  const exportAfter = async (commands: number): Promise<number> => {
    for (let count = 0; count < commands; count += 1) await table.move();
    return besideOther(async () => accepted(await api.exportTable(host)));
  };
  const usual = { map: await importMap(MAP_MB), file: await exportAfter(COMMANDS) };
  const large = { file: await exportAfter(9 * COMMANDS), map: await importMap(LARGE_MAP_MB) };
  for (const { leave } of [table, other]) leave();
  const [unit, atMost] = ['ms', 2000];
  return [
    { key: 'mapImport', label: `Importing a ${MAP_MB} MB map`, unit, value: usual.map, atMost },
    { key: 'largeMapImport', label: `Importing a ${LARGE_MAP_MB} MB map`, unit, value: large.map },
    {
      key: 'export',
      label: `Exporting a table with ${COMMANDS} commands`,
      unit,
      value: usual.file,
      tenfold: large.file,
      atMost,
    },
    {
      key: 'waitBesideFiles',
      label: 'Another table’s longest wait meanwhile',
      unit,
      value: Math.max(...waits.slice(0, 2)),
      tenfold: Math.max(...waits.slice(2)),
    },
  ];
}
