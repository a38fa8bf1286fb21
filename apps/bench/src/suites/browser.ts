import type { Browser } from '@playwright/test';
import { Api, type TableClient } from '@stakeout/protocol/client';
import { must, sum } from '@stakeout/rules/core';
import { cityBlueprint, MAP_LIMITS, middleOf, officerOf, type Blueprint } from '@stakeout/rules/department';
import { ahead, bearing, CM, rounded, type Point } from '@stakeout/rules/geometry';
import { launch, newPage, seatLink } from '../browsed/chromium.ts';
import { boardOf, openCrowdedTable } from '../browsed/crowded-table.ts';
import { perform, watchWalk, type Frames } from '../browsed/gestures.ts';
import type { Figure } from '../figures.ts';
import { warren } from '../rules/warren.ts';
import { MeteredServer, scratchFolder } from '../served/metered-server.ts';
import { accepted } from '../served/our-table.ts';

/** A cast holds no more, and a table keeps no larger picture, so only the walls can be multiplied. */
const TOKENS = 200;
const FRAME_MS = 16.7;

/** As far that way as there is room to stand, or else another way, since the seed decides where the crowd is. */
async function walk(player: TableClient, officer: string, from: Point, towards: Point): Promise<void> {
  for (const turn of [0, 45, -45, 90, -90, 135, -135, 180]) {
    for (let cm = 10; cm > 0; cm -= 1) {
      const to = rounded(ahead(from, bearing(from, towards) + turn, cm * CM));
      if ((await player.send({ type: 'move', officer, to })).ok) return;
    }
  }
  throw new Error('The officer has nowhere to walk.');
}

async function figuresAt(browser: Browser, url: string, seed: number, map: Blueprint): Promise<Figure[]> {
  const { pass, player } = await openCrowdedTable(new Api(url), seed, TOKENS, map);
  await using page = await newPage(browser);
  await page.goto(seatLink(url, pass));
  await page
    .locator('[data-token]')
    .nth(TOKENS - 1)
    .waitFor({ state: 'attached' });
  for (const part of ['.scenery image', '.reach']) await page.locator(part).waitFor({ state: 'attached' });
  const devtools = await page.context().newCDPSession(page);
  // The thread's own CPU time, which other work on the machine does not inflate.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return must(metrics.find(({ name }) => name === 'TaskDuration')).value * 1000;
  };

  const figures: Figure[] = [];
  async function add(key: string, label: string, work: () => Promise<Frames>): Promise<void> {
    const before = await busyMs();
    const { count, ms } = await work();
    const value = ((await busyMs()) - before) / count;
    figures.push(
      {
        key: `${key}Fps`,
        label: `${label}: frames a second`,
        unit: '',
        value: Math.round((1000 * count) / ms),
        atLeast: 60,
      },
      { key: `${key}Ms`, label: `${label}: main thread, each frame`, unit: 'ms', value, atMost: FRAME_MS },
    );
  }

  await page.evaluate(perform, ['hover', 20] as const);
  for (const [gesture, label, frames] of [
    ['hover', 'Path under the pointer', 90],
    ['pick', 'A click on a new suspect, and the way there', 30],
    ['aim', 'Odds on a new target', 30],
    ['pan', `Pan, ${TOKENS} tokens`, 90],
    ['zoom', `Zoom, ${TOKENS} tokens`, 120],
  ] as const) {
    if (gesture === 'aim') await page.keyboard.press('s');
    await add(gesture, label, () => page.evaluate(perform, [gesture, frames] as const));
    await page.keyboard.press('Escape');
    await page.keyboard.press('0');
  }
  await add('walk', `A walk and the new reach, ${TOKENS} tokens`, async () => {
    const walks: Frames[] = [];
    while (walks.length < 3) {
      const board = boardOf(player);
      const { id: officer, name, at } = officerOf(board, must(board.turn).officer);
      const watching = page.evaluate(watchWalk, name);
      await page.evaluate(() => undefined);
      const [frames] = await Promise.all([watching, walk(player, officer, at, middleOf(board.terrain))]);
      walks.push(frames);
      accepted(await player.send({ type: 'end-turn', officer }));
    }
    return { count: sum(walks.map(({ count }) => count)), ms: sum(walks.map(({ ms }) => ms)) };
  });
  player.close();
  return figures;
}

export async function measure(seed: number): Promise<Figure[]> {
  using data = scratchFolder();
  await using server = await MeteredServer.stakeout(data.path);
  await using browser = await launch();
  const usual = await figuresAt(browser, server.url, seed, cityBlueprint('Streets', seed, '15mm'));
  const walled = await figuresAt(browser, server.url, seed, warren(MAP_LIMITS.walls, seed));
  return [
    ...usual,
    ...walled.map(({ key, label, unit, value }) => ({
      key: `${key}Walled`,
      label: `${label}, with the most walls`,
      unit,
      value,
    })),
  ];
}
