import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { departmentBot, section9Bot } from '@stakeout/bots';
import { SAVE_FORMAT } from '@stakeout/engine/table';
import { range, seededRandom } from '@stakeout/rules/core';
import { describe, expect, test } from 'vitest';
import { predictable } from './support/chance.ts';
import { post } from './support/files.ts';
import { serve, temporaryFolder } from './support/server.ts';
import { accepted, catchUp, connect } from './support/table.ts';

// These stand for people's saved games. Once a format is released, a failure here calls for a migration.
const FOLDER = join(import.meta.dirname, 'fixtures');
const BOTS = { department: departmentBot, section9: section9Bot };

const read = (format, name) => readFileSync(join(FOLDER, `format-${format}`, name));
const saves = range(1, SAVE_FORMAT).flatMap((format) =>
  JSON.parse(read(format, 'tables.json').toString()).map((table) => ({ ...table, format })),
);

async function expectWholeAndPlayable(tabs, { game, ticket, publicLines }) {
  const [bot, random] = [BOTS[game], seededRandom(1)];
  const openTickets = () => tabs.flatMap(({ scene }) => scene.prompts.map((prompt) => prompt.ticket));
  await catchUp(...tabs);
  expect(Object.values<any>(tabs[0].view.seats).map(({ name }) => name)).toEqual(['Hana', 'Ana', 'Ben']);
  for (const tab of tabs) {
    const log = await tab.loadEverything('log');
    expect(log.filter(({ id }) => id.startsWith('log.everyone.'))).toHaveLength(publicLines);
  }
  expect(openTickets()).toContain(ticket);

  for (let moves = 0; moves < 20 && !tabs.some(({ view }) => bot.result(view)); moves += 1) {
    const move = tabs
      .map((tab) => ({ tab, command: bot.decide(tab.view, random) }))
      .find(({ command }) => command);
    await move.tab.must(move.command);
    await catchUp(...tabs);
  }
  expect(openTickets()).not.toContain(ticket);
}

test('every format has a save of each game', () => {
  expect(readdirSync(FOLDER)).toHaveLength(SAVE_FORMAT);
  expect(saves.map(({ game }) => game)).toEqual(range(1, SAVE_FORMAT).flatMap(() => Object.keys(BOTS)));
});

describe.for(saves)('a $game table saved mid-prompt in format $format', (save) => {
  test('opens from its database, and plays on', async () => {
    const data = temporaryFolder();
    writeFileSync(join(data, 'stakeout.sqlite'), gunzipSync(read(save.format, 'database.gz')));
    const { api, logged } = await serve(predictable(), { data });
    await expectWholeAndPlayable(await Promise.all(save.passes.map((pass) => connect(api, pass))), save);
    expect(logged.join()).not.toMatch(/failed|damaged/);
  });

  test('imports from its file, and plays on', async () => {
    const { api } = await serve(predictable());
    const pass = accepted(await post(api, 'tables/import', '', read(save.format, `${save.game}.zip`)));
    const tabs = [await connect(api, pass)];
    for (const seat of Object.keys(tabs[0]!.view.seats))
      if (seat !== tabs[0]!.seat) tabs.push(await connect(api, accepted(await api.reissueSeat(pass, seat))));
    await expectWholeAndPlayable(tabs, save);
  });
});
