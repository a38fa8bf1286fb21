import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.ts';
import { actions, button, card, commit, createTable, join, log, pick, playUntil } from './support/table.ts';

const request = (page) => page.getByRole('alert', { name: 'Going back' });
const round = (page) => page.getByRole('heading', { level: 1 });

async function startMission(newPerson, url, mode) {
  const [hana, ben] = [await newPerson(), await newPerson()];
  await join(ben, await createTable(hana, url, 'Hana', mode), 'Ben <b>');
  if (!mode) await pick(hana, 'Ines Calloway');
  await pick(ben, 'Ruth Amadi');
  await button(hana, 'Start the mission').click();
  for (const page of mode ? [ben] : [hana, ben]) await commit(page, button(card(page), 'Ready'));
  return [hana, ben];
}

test('a player takes back a turn with the other’s consent', async ({ server, newPerson }) => {
  const pages = await startMission(newPerson, server.url);
  await expect(log(pages[0])).toContainText('takes the Edge');
  const isHanas = await button(actions(pages[0]), 'End turn').isEnabled();
  const [first, second] = isHanas ? pages : pages.toReversed();
  await commit(first, button(actions(first), 'End turn'));
  await expect(button(actions(second), 'End turn')).toBeEnabled();
  await button(first, 'Undo').click();
  await expect(request(first)).toContainText('Waiting for');
  await expect(request(second)).toContainText(/asks to undo: “\w+ holds position”/);
  await button(request(second), 'Allow').click();
  await expect(button(actions(first), 'End turn')).toBeEnabled();
  await expect(log(second)).toContainText('undid an action');
  await expect(log(second).getByRole('group', { name: 'Undone' })).toContainText('holds position');
});

test('the GM rewinds and comes forward again, and a player replays, searches and saves a report', async ({
  server,
  newPerson,
}) => {
  const [gm, ben] = await startMission(newPerson, server.url, 'I am the GM');
  await playUntil([ben], async () => (await round(ben).textContent()) === 'Round 3');
  const rewindTo = async (mark) => {
    await button(gm, 'History').click();
    await button(gm.getByRole('group', { name: 'Go back to' }), mark).click();
    await button(gm, 'Rewind to').click();
  };
  await rewindTo('Round 1');
  await expect(round(ben)).toHaveText('Round 1');
  await rewindTo(/^Round 3.*before the rewind/);
  await expect(round(ben)).toHaveText('Round 3');

  await button(ben, 'History').click();
  const saved = ben.waitForEvent('download');
  await button(ben, 'Report').click();
  const report = await readFile(await (await saved).path(), 'utf8');
  expect(report).toContain('Amadi wins initiative');
  expect(report).not.toContain('secretly');
  await ben.getByLabel('Search').fill('ben <B>');
  await expect(ben.getByRole('list', { name: 'Results' })).toContainText('Ben <b> took a seat.');
  await ben.getByLabel('Search').fill('');
  await button(ben, /^Replay$/).click();
  await expect(round(ben)).toHaveText('Deployment');
  await ben.getByLabel('Moment').fill('3');
  await expect(round(ben)).toHaveText(/Round/);
  await button(ben, 'Play').focus();
  await ben.keyboard.press('Escape');
  await expect(round(ben)).toHaveText('Round 3');
});

test('anyone pauses the game or adds a Line, unnamed', async ({ server, newPerson }) => {
  const [gm, ben] = await startMission(newPerson, server.url, 'I am the GM');
  await button(ben, 'Pause the game').click();
  await button(ben, 'Lines and Veils').click();
  await ben.getByLabel('Subject').fill('Harm to animals');
  await button(ben, 'Add as a Line').click();
  await button(gm, 'Lines and Veils').click();
  await expect(gm.getByRole('region', { name: 'Lines' })).toContainText('Harm to animals');
  await button(gm, 'Close').click();
  await button(gm, 'Carry on').click();
  await expect(ben.getByText('The game is paused.')).toBeHidden();
});
