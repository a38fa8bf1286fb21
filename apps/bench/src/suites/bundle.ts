import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { Api } from '@stakeout/protocol/client';
import { must, sum } from '@stakeout/rules/core';
import { cityBlueprint, MISSIONS, READY_MADE_OFFICERS } from '@stakeout/rules/department';
import { launch, newPage, seatLink } from '../browsed/chromium.ts';
import { openCrowdedTable } from '../browsed/crowded-table.ts';
import type { Figure } from '../figures.ts';
import { MeteredServer, scratchFolder } from '../served/metered-server.ts';
import { accepted, connect } from '../served/our-table.ts';

const BOARD = '[data-testid="board"]';
const OFFICERS = {
  game: 'department',
  role: 'player',
  character: READY_MADE_OFFICERS[0]?.id,
  start: 'start-mission',
  ready: BOARD,
} as const;
const TABLES = [
  { ...OFFICERS, key: 'department', name: 'Department', setup: { mission: must(MISSIONS[0]).id } },
  { ...OFFICERS, key: 'finale', name: 'finale’s', setup: { mission: 'operation-facelift' } },
  {
    ...OFFICERS,
    key: 'campaign',
    name: 'campaign’s',
    setup: { mode: 'campaign' },
    start: 'open-case',
    ready: '.frame.case',
  },
  {
    key: 'section9',
    name: 'Section 9',
    game: 'section9',
    setup: { map: 'pier-14' },
    role: 'gm',
    character: 'duarte',
    start: 'begin',
    ready: BOARD,
  },
] as const;

/** Every script fetched until `ready` shows and the network is quiet, each gzipped by itself. */
async function kilobytesTo(browser: Browser, link: string, ready: string): Promise<number> {
  await using page = await newPage(browser);
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.goto(link);
  await page.locator(ready).first().waitFor();
  for (let seen = 0; seen < sizes.length; await page.waitForTimeout(500)) seen = sizes.length;
  return sum(await Promise.all(sizes)) / 1000;
}

export async function measure(): Promise<Figure[]> {
  using data = scratchFolder();
  await using server = await MeteredServer.stakeout(data.path);
  await using browser = await launch();
  const api = new Api(server.url);
  const figures: Figure[] = [];
  async function add(key: string, to: string, link: string, ready: string, atMost = 300): Promise<void> {
    const value = await kilobytesTo(browser, link, ready);
    figures.push({ key, label: `JavaScript to ${to}, gzipped`, unit: 'KB', value, atMost });
  }

  await add('homeKb', 'the home page', server.url, '.game-card', 120);
  for (const { key, name, game, setup, role, character, start, ready } of TABLES) {
    const pass = accepted(await api.createTable({ game, setup, name: 'Host', role }));
    const link = seatLink(server.url, pass);
    await add(`${key}LobbyKb`, `a ${name} lobby`, link, '.lobby-chat');
    const client = await connect(api, pass);
    const invite = must(accepted(await api.reserveSeat(pass)).invite);
    const friend = await connect(api, accepted(await api.acceptInvite(invite, 'Friend', 'player')));
    const seat = must(friend.getState().snapshot).table.me;
    accepted(await friend.send({ type: 'assign', character, seat }));
    friend.close();
    accepted(await client.send({ type: start }));
    client.close();
    await add(`${key}BoardKb`, `a ${name} board`, link, ready);
  }
  const { pass, player } = await openCrowdedTable(api, 1, 0, cityBlueprint('Streets', 1, '15mm'));
  player.close();
  await add('penAndPaperBoardKb', 'a pen-and-paper board', seatLink(server.url, pass), BOARD);
  return figures;
}
