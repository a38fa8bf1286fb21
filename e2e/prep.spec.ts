import { readdir, readFile } from 'node:fs/promises';
import { STARTER_MISSION } from '../packages/engine/src/section9/content/starter/index.ts';
import { openLobby, press } from './support/agents.ts';
import { expect, test } from './support/fixtures.ts';
import { turnTo } from './support/mission.ts';
import { createSection9 } from './support/section9.ts';
import { button, join, log, pick } from './support/table.ts';

const desk = (page) => page.getByRole('dialog');
const mission = (page) => desk(page).getByRole('article', { name: 'The Salt Ledger' });
const region = (page, name) => desk(page).getByRole('region', { name, exact: true });

async function write(page, fields) {
  for (const [name, text] of Object.entries(fields))
    await desk(page).getByRole('textbox', { name, exact: true }).first().fill(text);
}

async function add(page, shelf, one, fields) {
  await press(desk(page), new RegExp(`^${shelf}`), `Add a ${one}`);
  await expect(button(desk(page), `New ${one}`)).toBeVisible();
  await write(page, fields);
}

async function load(page, text) {
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Load a mission file');
  await (
    await choosing
  ).setFiles({ name: 'salt.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('[S-RUN-3] a mission is written by clicking, saved, deleted, restored, and run at another table', async ({
  server,
  newPerson,
}) => {
  const [sam, priya] = [await newPerson(), await newPerson()];
  await openLobby(sam, server.url);
  await press(sam, 'Prepare', 'NPC templates');
  await desk(sam).getByLabel('Or copy').selectOption({ label: 'Thug' });
  await write(sam, { Name: 'Bookkeeper', Summary: 'Counts' });
  await press(sam, 'Barrier: more');
  await expect(region(sam, 'This template').locator('.stepper').first()).toHaveText('5');

  await press(desk(sam), /^Missions$/, 'New mission');
  await write(sam, { Title: 'The Salt Ledger', 'Briefing, for the players': 'A ledger is missing.' });
  await add(sam, 'Locations', 'location', { Name: 'The counting house' });
  await press(sam, 'Known from the start');
  await add(sam, 'Scenes', 'scene', { Title: 'The cellar', 'Read aloud': 'It smells of brine.' });
  await press(desk(sam), /^Action$/, 'Draw a map');
  await write(sam, { 'New zone': 'Strongroom' });
  await press(sam, 'Add, linked');
  await press(region(sam, 'Strongroom'), 'Strongroom');
  await desk(sam).getByLabel('Place an NPC').selectOption({ label: 'Bookkeeper: Counts' });
  await write(sam, { 'True name': 'Odile Marsh' });
  await expect(button(region(sam, 'Strongroom'), 'Bookkeeper')).toBeVisible();
  await press(sam, 'Remove this scene', 'Put back “The cellar”');
  await expect(region(sam, 'This scene')).toBeVisible();
  await add(sam, 'Clues', 'clue', { Title: 'Wet ink' });
  await expect(button(desk(sam), 'No trail leads here')).toBeVisible();
  await press(region(sam, 'Found at'), 'The counting house');
  await press(region(sam, 'Leads to'), 'The cellar');
  await expect(button(desk(sam), 'Wet ink No Test')).toBeVisible();

  await press(sam, 'All missions');
  await press(mission(sam), 'Delete');
  await expect(mission(sam)).toBeHidden();
  await sam.reload();
  await press(sam, 'Prepare', 'Restore');
  const downloading = sam.waitForEvent('download');
  await press(mission(sam), 'Save to a file');
  const saved = await readFile(await (await downloading).path(), 'utf8');
  expect(JSON.parse(saved).mission.scenes[0]).toMatchObject({
    readAloud: 'It smells of brine.',
    map: { cast: [{ trueName: 'Odile Marsh' }] },
  });

  await join(priya, await createSection9(sam, server.url, 'Your own missions'), 'Priya');
  await expect(button(priya, 'Prepare')).toBeHidden();
  await press(sam, 'Prepare');
  await load(sam, saved.replace('"start": "entrance"', '"start": "roof"'));
  await expect(desk(sam).getByRole('alert')).toContainText(
    'There is no zone “roof” (mission.scenes.0.map.start).',
  );
  await load(sam, `\uFEFF${saved.replaceAll('\n', '\r\n')}`);
  await expect(mission(sam)).toContainText('1 scene · 1 location · 1 clue');
  await press(desk(sam), 'Close');
  await pick(priya, 'Kaede Imai');
  await press(sam, 'Begin');
  await press(sam.getByRole('article', { name: 'The Salt Ledger' }), 'Start');
  await expect(log(priya)).toContainText('The Salt Ledger');
  await press(sam, 'NPC, device', 'Bookkeeper');
  await expect(log(priya)).toContainText('Bookkeeper arrives.');
  await turnTo(sam, 'Run sheet');
  await press(sam, 'Prepare');
  await press(mission(sam), 'Edit');
  await write(sam, { Title: 'Typed at the last moment' });
  const again = sam.waitForEvent('download');
  await press(sam, 'Save to a file');
  expect((await again).suggestedFilename()).toBe('typed-at-the-last-moment.json');
});

test('the client’s bundle holds none of the starter mission', async () => {
  const folder = new URL('../apps/web/dist/assets/', import.meta.url);
  const scripts = (await readdir(folder)).filter((name) => /\.(?:js|map)$/u.test(name));
  const bundle = (await Promise.all(scripts.map((name) => readFile(new URL(name, folder), 'utf8')))).join('');
  // Runs of plain words, which no bundler would escape.
  const phrases = JSON.stringify(STARTER_MISSION).match(/[a-z][a-z ]{40,}/giu);
  expect(phrases.length).toBeGreaterThan(100);
  expect(bundle).toContain(STARTER_MISSION.title);
  expect([...phrases, 'Varga', 'Ansah'].filter((phrase) => bundle.includes(phrase))).toEqual([]);
});
