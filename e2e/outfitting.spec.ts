import { audit, PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, createTable, join, pick, token } from './support/table.ts';

const dialog = (page) => page.getByRole('dialog');
const kit = (page, name) => page.getByRole('group', { name: `Kit of ${name}` });
const warrant = (page, name) => button(page.getByRole('group', { name: 'Warrants' }), name);
const budgetLeft = (page) => page.locator('main .budget-left');
const close = (page) => button(dialog(page), /^Close$/).click();

test('two people share the basket, set house rules and start the mission', async ({ server, newPerson }) => {
  const [host, guest] = [await newPerson(), await newPerson(PHONE)];
  await join(guest, await createTable(host, server.url, 'Sam'), 'Priya');
  await button(host, 'Bust the Dealer').click();
  await expect(guest.getByRole('heading', { level: 1 })).toContainText('Bust the Dealer');
  await pick(host, 'Ines Calloway');
  await pick(guest, 'Teo Brandt');
  await expect(budgetLeft(host)).toHaveText('88');

  await button(kit(guest, 'Brandt'), 'Gear and backup').click();
  await button(dialog(guest), 'Shotgun').click();
  await button(dialog(guest), 'State police').click();
  await audit(guest, 'armory');
  await close(guest);
  await expect(kit(host, 'Brandt')).toContainText('Trooper Dunn');
  await button(kit(host, 'Calloway'), 'Return Light armor').click();
  await warrant(host, 'Enhanced Surveillance').click();
  await warrant(guest, /^Humanity/).click();
  await expect(host.getByText('4+ is human.')).toBeVisible();
  await expect(warrant(guest, /^Arrest/)).toContainText('A mission allows two warrants.');
  for (const page of [host, guest]) await expect(budgetLeft(page)).toHaveText('84');
  await audit(guest, 'outfitting');

  for (const page of [host, guest]) {
    await button(page, 'House rules').click();
    await page.getByRole('tab', { name: 'Stat blocks' }).click();
    await button(dialog(page), 'State police').click();
  }
  await button(host, 'Prowess: more').click();
  await expect(dialog(guest)).toContainText('Stakeout’s is 2');
  await expect(button(guest, 'Prowess: more')).toBeDisabled();
  await host.getByRole('tab', { name: 'Traits' }).click();
  await button(host, 'Add a trait').click();
  await dialog(host).getByLabel('Name').fill('<b>Hawk</b>');
  await button(host, 'Save the trait').click();
  await guest.getByRole('tab', { name: 'Traits' }).click();
  await expect(dialog(guest)).toContainText('<b>Hawk</b>1 point. Notice: +1D.');
  for (const page of [host, guest]) await close(page);

  await button(host, 'Start the mission').click();
  await expect(token(guest, 'Trooper Dunn')).toBeAttached();
});
