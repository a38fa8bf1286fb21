import { fileURLToPath } from 'node:url';
import { PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { openPier, piece, tab } from './support/section9.ts';
import {
  button,
  card,
  cardTitle,
  commit,
  createTable,
  join,
  log,
  pick,
  playUntil,
  tableMenu,
} from './support/table.ts';

const PICTURE = fileURLToPath(new URL('../docs/images/station.png', import.meta.url));
const dialog = (page) => page.getByRole('dialog');

async function choosePicture(page, label) {
  const chooser = page.waitForEvent('filechooser');
  await button(dialog(page), label).click();
  await (await chooser).setFiles(PICTURE);
}

test('a bot takes an absent player’s seat, plays a turn and is taken back', async ({ server, newPerson }) => {
  const [hana, ben] = [await newPerson(), await newPerson(PHONE)];
  await join(ben, await createTable(hana, server.url, 'Hana'), 'Ben');
  await button(hana, 'Grass the Neighborhood').click();
  await pick(hana, 'Ines Calloway');
  await pick(ben, 'Ruth Amadi');
  await button(hana, 'Let a bot play Sato').click();
  await expect(ben.getByRole('list', { name: 'At the table' })).toContainText('Bot 1');
  await button(hana, 'Calloway’s portrait').click();
  await choosePicture(hana, 'Choose a picture');
  await expect(ben.locator('.pick img.portrait')).toBeVisible();
  await button(dialog(hana), 'Close').click();
  await button(hana, /^Start/).click();
  await expect(ben.locator('[data-token="Calloway"] image')).toBeVisible();

  const seat = ben.url();
  await ben.goto('about:blank');
  await commit(hana, button(card(hana), 'Ready'));
  await button(card(hana), 'Let a bot play Amadi').click();
  await playUntil(
    [hana],
    async () =>
      (await cardTitle(hana).textContent()).includes('Ben’s bot (Amadi)') &&
      (await log(hana).textContent()).includes('Round 2'),
  );
  await expect(log(hana)).toContainText(/Amadi (runs|moves)/);

  await ben.goto(seat);
  await button(ben, 'Take back my seat').click();
  await playUntil([hana], async () => (await cardTitle(hana).textContent()).includes('Ben (Amadi)'));
  await expect(cardTitle(ben)).not.toContainText('Waiting');
  await tableMenu(hana, 'Characters');
  await button(dialog(hana), 'Take Sato from the bot').click();
  await tab(hana, 'People');
  await expect(dialog(hana).getByRole('list', { name: 'At the table' })).not.toContainText('Bot 1');
});

test('a picture handout reaches one player only, and a map’s picture everyone', async ({
  server,
  newPerson,
}) => {
  const [gm, ana, ben] = [await newPerson(), await newPerson(PHONE), await newPerson()];
  await openPier(gm, server.url, [ana, 'Ana', 'Kaede Imai'], [ben, 'Ben', 'Rui Duarte']);
  await tab(gm, 'Handouts');
  await button(gm, 'New handout').click();
  await dialog(gm).getByLabel('Title').fill('The <b>ledger</b>');
  await dialog(gm).getByLabel('Text').fill('Found in the harbour office.');
  await choosePicture(gm, 'Add a picture');
  await expect(dialog(gm).getByRole('img')).toBeVisible();
  await button(gm, 'Keep it, unseen').click();
  const handout = gm.getByRole('article', { name: 'The <b>ledger</b>' });
  await expect(handout).toContainText('Not given');
  await button(handout, 'Ana').click();

  await expect(ana.getByRole('tab', { name: 'Handouts' })).toHaveText('Handouts1');
  await tab(ana, 'Handouts');
  await button(ana, 'The <b>ledger</b>').click();
  await expect(dialog(ana).getByRole('img')).toHaveJSProperty('complete', true);
  await expect(handout).toContainText('Opened by Ana.');
  await expect(ben.getByRole('tab', { name: 'Handouts' })).toHaveCount(0);

  await button(gm, 'Map picture').click();
  await expect(dialog(gm)).toContainText('A hidden zone that is drawn on the picture will show.');
  await choosePicture(gm, 'Choose a picture');
  await expect(ben.getByTestId('backdrop')).toBeVisible();
  await button(dialog(gm), 'Close').click();
  await button(ben, 'Duarte’s portrait').click();
  await choosePicture(ben, 'Choose a picture');
  await expect(piece(gm, 'Duarte').locator('image')).toBeVisible();

  await button(handout, 'Ana').click();
  await expect(dialog(ana)).toHaveCount(0);
  await expect(ana.getByText('ledger')).toHaveCount(0);
});
