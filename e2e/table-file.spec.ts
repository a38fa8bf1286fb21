import { readFile, writeFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.ts';
import { Server } from './support/server.ts';
import { chat, tab } from './support/section9.ts';
import {
  button,
  card,
  cardTitle,
  commit,
  createTable,
  join,
  log,
  pick,
  say,
  tableMenu,
} from './support/table.ts';

async function choose(page, path) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a table file').click();
  await (await chooser).setFiles(path);
}

test('a table moves to another server in mid-mission, and the old one is deleted', async ({
  server,
  newPerson,
}, testInfo) => {
  const [hana, ben] = [await newPerson(), await newPerson()];
  await join(ben, await createTable(hana, server.url, 'Hana'), 'Ben');
  await pick(hana, 'Ines Calloway');
  await pick(ben, 'Ruth Amadi');
  await button(hana, 'Start the mission').click();
  await commit(hana, button(card(hana), 'Ready'));
  await say(ben, 'See you there');
  await tab(hana, 'Chat');
  await expect(chat(hana)).toContainText('See you there');

  await tableMenu(hana, 'File');
  const saved = hana.waitForEvent('download');
  await button(hana, 'Export the table').click();
  const [whole, cut] = [testInfo.outputPath('Стол.STAKEOUT'), testInfo.outputPath('cut.stakeout')];
  await (await saved).saveAs(whole);
  await writeFile(cut, (await readFile(whole)).subarray(0, 900));
  await button(hana, 'Delete the table').click();
  await hana.getByLabel('Type “delete”').fill('delete');
  await button(hana, 'Delete it for good').click();
  await expect(button(hana, 'Create the table')).toBeVisible();
  await expect(hana.getByRole('link', { name: 'Resume' })).toBeHidden();
  await expect(ben.getByRole('heading', { level: 1 })).toContainText('This table was deleted');

  const other = new Server(testInfo.outputPath('other'), 1);
  await other.start();
  try {
    await hana.goto(other.url);
    await button(hana, 'Import a table').click();
    await choose(hana, cut);
    await expect(hana.getByRole('dialog')).toContainText(/cut off|cut short|damaged/);
    await choose(hana, whole);
    await tab(hana, 'Chat');
    await expect(chat(hana)).toContainText('See you there');
    await button(hana, /^Table$/).click();
    await button(hana, 'Change Ben’s seat').click();
    await hana.getByRole('menuitem', { name: 'Make them a new link' }).click();
    await ben.goto(await hana.getByLabel('New link for Ben').inputValue());
    await expect(cardTitle(ben)).toHaveText('Take your place');
    await commit(ben, button(card(ben), 'Ready'));
    await expect(log(ben)).toContainText('takes the Edge');
  } finally {
    await other.kill();
  }
});
