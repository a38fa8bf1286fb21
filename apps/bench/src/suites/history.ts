import { Api } from '@stakeout/protocol/client';
import { must, seededRandom } from '@stakeout/rules/core';
import { percentile, timed, type Figure } from '../figures.ts';
import { MeteredServer, scratchFolder } from '../served/metered-server.ts';
import { accepted, OurTable } from '../served/our-table.ts';

const COMMANDS = 2000;
const LABELS = { open: 'Opening a table', page: 'Paging its log', rewind: 'Rewinding it' };
type Times = Record<keyof typeof LABELS, number>;

/** A server that has just started has nothing of the table in memory. */
async function timesAfter(data: string, table: OurTable, other: OurTable): Promise<Times> {
  await using server = await MeteredServer.stakeout(data);
  const api = new Api(server.url);
  (await other.reopen(api)).leave();
  let opened = table;
  const open = await timed(async () => (opened = await table.reopen(api, [table.host])));
  const pages: number[] = [];
  while (pages.length < 9) pages.push(await timed(() => opened.gm.loadEarlier('log')));
  const chapter = accepted(await opened.gm.enquire('chapters', {})).chapters.length - 1;
  const rewindTo = async (end: 'first' | 'last'): Promise<number> => {
    const { marks } = accepted(await opened.gm.enquire('marks', { chapter }));
    return timed(() =>
      opened.send({ type: 'rewind', chapter, mark: end === 'first' ? 0 : marks.length - 1 }),
    );
  };
  const rewind = Math.max(await rewindTo('first'), await rewindTo('last'));
  opened.leave();
  return { open, page: percentile(pages, 0.5), rewind };
}

export async function measure(seed: number): Promise<Figure[]> {
  using data = scratchFolder();
  const [random, tables] = [seededRandom(seed), [] as OurTable[]];
  {
    await using server = await MeteredServer.stakeout(data.path);
    const api = new Api(server.url);
    for (const commands of [0, COMMANDS, 10 * COMMANDS]) {
      const whole = await OurTable.open(api, random);
      whole.leave();
      const table = await whole.reopen(api, [whole.host]);
      for (let count = 0; count < commands; count += 1) await table.move();
      table.leave();
      tables.push(table);
    }
  }
  const [short, long] = [
    await timesAfter(data.path, must(tables[1]), must(tables[0])),
    await timesAfter(data.path, must(tables[2]), must(tables[0])),
  ];
  return (Object.keys(LABELS) as (keyof Times)[]).map((key) => ({
    key,
    label: `${LABELS[key]}, after ${COMMANDS} commands`,
    unit: 'ms',
    value: short[key],
    tenfold: long[key],
    atMost: 100,
  }));
}
