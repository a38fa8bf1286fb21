import { expect, test } from './support/fixtures.ts';
import { button, createTable, join } from './support/table.ts';

test('the host replaces the invite, and then hands the table over', async ({ server, newPerson }) => {
  const [host, guest] = [await newPerson(), await newPerson()];
  const first = await createTable(host, server.url, 'Sam');
  await button(host, 'Replace the link').click();
  await expect(host.getByLabel('Invite link')).not.toHaveValue(first);
  await expect(host.getByText('The old one no longer works.')).toBeVisible();
  const second = await host.getByLabel('Invite link').inputValue();

  await guest.goto(first);
  await expect(guest.getByText('This invite does not lead to a table')).toBeVisible();
  await join(guest, second, 'Kit');

  await test.step('a menu is worked by keyboard, and hands focus back', async () => {
    await button(host, 'Change Kit’s seat').press('Enter');
    for (const [key, name] of [
      ['ArrowUp', 'Remove from'],
      ['Enter', 'Yes, remove'],
      ['ArrowDown', 'Watch'],
      ['m', 'a new link'],
    ]) {
      await host.keyboard.press(key);
      await expect(host.getByRole('menuitem', { name })).toBeFocused();
    }
    await host.keyboard.press('Escape');
    await expect(host.getByRole('menu')).toBeHidden();
    await expect(button(host, 'Change Kit’s seat')).toBeFocused();
  });

  await button(host, 'Change Kit’s seat').click();
  await host.getByRole('menuitem', { name: 'Make them the host' }).click();
  await host.getByRole('menuitem', { name: 'Yes, hand over' }).click();
  await expect(guest.getByRole('log', { name: 'Chat' })).toContainText('Sam made Kit the host.');
  await expect(guest.getByLabel('Invite link')).toHaveValue(second);
  await expect(host.getByLabel('Invite link')).toBeHidden();
  await expect(button(host, 'Change Kit’s seat')).toBeHidden();
});
