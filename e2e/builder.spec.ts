import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, createTable, token } from './support/table.ts';

const step = (page, name) => page.getByRole('dialog').getByRole('region', { name, exact: true });
const points = (page) => page.getByRole('status', { name: 'Points' });
const recordCard = (page) => page.getByRole('article', { name: 'Record card' });

async function press(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

async function load(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Load an officer');
  await (await chooser).setFiles(file);
}

test('an officer is built by clicking, saved to a file, and played at another table', async ({
  server,
  newPerson,
}, testInfo) => {
  const sam = await newPerson();
  await createTable(sam, server.url, 'Sam');
  await press(sam, 'Build an officer', 'Save the officer');
  await expect(step(sam, 'The officer').getByRole('alert')).toHaveText('Give the officer a surname.');
  await sam.getByLabel('First name').fill('Zoë');
  await sam.getByLabel('Surname').fill('Wycowski');
  await press(sam, 'Logic: more');
  await expect(points(sam)).toHaveText('Points 14 of 50 left');

  await press(step(sam, 'Training'), /^Pacification/, '+1 Melee Attack', '+1 Ranged Attack');
  await expect(step(sam, 'Training')).toContainText('are one perk');
  await press(step(sam, 'Training'), '+1 Melee Attack', '+1 Intimidate', '−1 Question');
  await press(step(sam, 'Special traits'), /^Fabricant/, /^Tough/);
  await expect(step(sam, 'Special traits').getByRole('alert')).toContainText('cannot be Tough');
  await press(step(sam, 'Special traits'), /^Tough/, /^Personal Sidearm/, /^Blaster pistol/);
  await press(sam, 'Ranged Dodge: more', 'Ranged Dodge: more');
  await expect(step(sam, 'Skills').getByRole('alert')).toContainText('2 over the limit');
  await sam.screenshot({ path: testInfo.outputPath('over.png') });
  await press(sam, 'Ranged Dodge: less', 'Ranged Attack: more');
  await expect(points(sam)).toHaveText('Points 0 of 50 left');
  await expect(recordCard(sam)).toContainText('Vitality4');

  await sam.keyboard.press('Escape');
  await press(sam, 'Keep going');
  const downloading = sam.waitForEvent('download');
  await press(sam.getByRole('dialog'), 'Save to a file');
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('officer-zoë-wycowski.json');
  await press(sam, 'Save the officer');
  await expect(sam.getByRole('dialog')).toBeHidden();

  const priya = await newPerson();
  await createTable(priya, server.url, 'Priya');
  await load(priya, { name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
  await expect(priya.getByRole('alert')).toContainText('notes.json: This is not an officer file');
  await load(priya, await download.path());
  await expect(button(priya, 'Zoë Wycowski')).toHaveAttribute('aria-pressed', 'true');
  await press(priya, 'Start the mission');
  await expect(token(priya, 'Wycowski')).toBeAttached();
});

test('on a phone, a draft survives a reload and prints as a card alone', async ({ server, newPerson }) => {
  const page = await newPerson({ viewport: { width: 360, height: 740 }, hasTouch: true });
  await createTable(page, server.url, 'Sam');
  await press(page, 'Build an officer');
  await page.getByLabel('Surname').fill('Doyle');
  await page.reload();
  await press(page, 'Build an officer');
  await expect(page.getByLabel('Surname')).toHaveValue('Doyle');
  await audit(page, 'officer-builder');

  await page.evaluate(() => (window.print = () => {}));
  await press(page.getByRole('dialog'), 'Print the record card');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printed-card')).toBeVisible();
  await expect(page.locator('.printed-card')).toContainText('Doyle');
  await expect(page.locator('.workbench')).toBeHidden();
});
