import { expect, test } from './support/fixtures.ts';
import { chat, confirm, openPier, piece, speak, tab, zone } from './support/section9.ts';
import { actions, button, card, cardTitle, log } from './support/table.ts';

async function start(page, deed) {
  await button(actions(page), 'More').click();
  await page.getByRole('menuitem', { name: deed }).click();
}

async function use(page, deed) {
  await start(page, deed);
  await confirm(page);
}

test('an agent bugs a zone, scouts with a drone, bandages a wound and fades from sight', async ({
  server,
  newPerson,
}) => {
  const [gm, tekin] = [await newPerson(), await newPerson()];
  await openPier(gm, server.url, [tekin, 'Jonas', 'Selin Tekin']);

  await test.step('the GM hands out the gear', async () => {
    await piece(gm, 'Tekin').click();
    await gm.getByRole('button', { name: 'Edit Tekin' }).click();
    await gm.locator('summary', { hasText: 'Weapons and gear' }).click();
    for (const [list, label] of [
      ['Add a tool', 'Covert Transmitter with video'],
      ['Add a tool', 'Covert Insectron'],
      ['Add a tool', 'Active Bandage'],
      ['Add armor', 'Thermal-optical Camouflage Suit'],
    ]) {
      await gm.getByLabel(list).selectOption({ label });
      await expect(button(gm, `Remove ${label}`)).toBeVisible();
    }
    await gm.keyboard.press('Escape');
  });

  await test.step('the drone finds the hidden Hacker', async () => {
    await use(tekin, 'Launch the');
    await start(tekin, 'Fly the Insectron');
    await card(tekin).getByLabel('To').selectOption({ label: 'Warehouse floor' });
    await confirm(tekin);
    await expect(cardTitle(gm)).toHaveText('What does Tekin’s Insectron pick up?');
    await expect(piece(tekin, 'Hacker')).toBeHidden();
    await confirm(gm);
    await expect(zone(tekin, 'Warehouse floor')).toContainText('Insectron');
    await expect(piece(tekin, 'Hacker')).toBeVisible();
  });

  await test.step('the bug relays the Lookout', async () => {
    await use(tekin, 'Plant the');
    await piece(gm, 'Tekin').click();
    await gm.getByLabel('Place in').selectOption({ label: 'Catwalk' });
    await piece(gm, 'Lookout').click();
    await gm.getByLabel('Place in').selectOption({ label: 'Quay' });
    await speak(gm, 'Lookout: Speech', 'The boat is late');
    await tab(tekin, 'Chat');
    await expect(chat(tekin)).toContainText('Lookout comes into Quay.');
    await expect(chat(tekin)).toContainText(
      /relayed by Video bug.*The boat is late|The boat is late.*relayed by Video bug/,
    );
  });

  await test.step('a wound, a bandage and the suit', async () => {
    await piece(gm, 'Tekin').click();
    for (const strokes of [1, 4]) {
      await gm
        .getByRole('img', { name: /^left arm/ })
        .locator('.markable')
        .first()
        .click();
      await expect(gm.getByRole('img', { name: `left arm: ${strokes} of 6` })).toBeVisible();
    }
    await start(tekin, 'Use the Active Bandage');
    await confirm(tekin);
    await expect(tekin.getByRole('img', { name: 'left arm: 2 of 6' })).toBeVisible();
    await tab(tekin, 'Log');
    await expect(log(tekin)).toContainText('back at 1 HP');
    await use(tekin, 'Switch the camouflage on');
    await expect(piece(gm, 'Tekin')).toContainText('Camouflaged');
  });
});
