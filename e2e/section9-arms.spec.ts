import { expect, test } from './support/fixtures.ts';
import { confirm, openPier, passUntil, piece, zone } from './support/section9.ts';
import { actions, button, card, commit, log } from './support/table.ts';

async function choose(page, deed) {
  await button(actions(page), 'More').click();
  await page.getByRole('menuitem', { name: deed }).click();
}

async function addMachine(gm, name, where, crew) {
  await button(actions(gm), 'Add').click();
  await card(gm).getByRole('combobox', { name: /^In/ }).selectOption({ label: where });
  await card(gm).getByLabel('Run by').selectOption({ label: crew });
  await commit(gm, button(card(gm), name));
  await button(card(gm), 'Cancel').click();
}

test('an agent trips a mine, sets down a turret and fires a rocket', async ({ server, newPerson }) => {
  const [gm, duarte] = [await newPerson(), await newPerson()];
  await openPier(gm, server.url, [duarte, 'Priya', 'Rui Duarte']);
  await piece(gm, 'Duarte').click();
  await button(gm, 'Edit Duarte').click();
  await gm.getByRole('dialog').getByText('Weapons and gear').click();
  for (const label of ['Auto-Turret', 'Rocket-Propelled Grenade']) {
    await gm.getByLabel('Add a weapon').selectOption({ label });
    await expect(button(gm.getByRole('dialog'), label)).toBeVisible();
  }
  await gm.keyboard.press('Escape');
  await addMachine(gm, 'Trip Mine', 'Loading bay', 'A hostile AI');
  await expect(piece(gm, 'Trip Mine')).toBeVisible();
  await expect(piece(duarte, 'Trip Mine')).toBeHidden();

  await server.loadDice(2);
  await button(zone(duarte, 'Loading bay'), /^\d Loading bay/).click();
  await confirm(duarte);
  await expect(card(duarte)).toContainText('Something underfoot');
  await confirm(duarte);
  await expect(log(duarte)).toContainText('Trip Mine explodes');
  await expect(log(duarte)).toContainText('Duarte takes a Direct Hit');

  await choose(duarte, 'Place the Auto-Turret');
  await confirm(duarte);
  await commit(gm, button(card(gm), 'Start an action scene'));
  await passUntil([gm, duarte], duarte, 'Duarte’s turn');
  await expect(log(duarte)).toContainText('Auto-Turret attacks Lookout');

  await server.loadDice(5);
  await piece(duarte, 'Enforcer').click();
  await button(card(duarte), 'Rocket-Propelled Grenade').click();
  await expect(card(duarte)).toContainText('Range 4 · D20 · AP 4 · 2 left');
  await confirm(duarte);
  await passUntil([gm, duarte], duarte, 'Duarte’s turn');
  await expect(log(duarte)).toContainText('Enforcer takes a Direct Hit');
  await button(actions(duarte), 'More').click();
  await expect(duarte.getByRole('menuitem', { name: 'Reload the Rocket' })).toContainText('1 left');
});

test('an agent boards a Fuchikoma and fights a crewed Battle Suit', async ({ server, newPerson }) => {
  const [gm, baek] = [await newPerson(), await newPerson()];
  await openPier(gm, server.url, [baek, 'Priya', 'Joon Baek']);
  await addMachine(gm, 'Fuchikoma', 'Quay', 'Nobody: it is parked');
  await addMachine(gm, 'Battle Suit', 'Loading bay', 'An NPC pilot');
  await expect(piece(gm, 'Pilot')).toBeVisible();
  await expect(piece(baek, 'Pilot')).toBeHidden();
  await choose(baek, 'Board Fuchikoma');
  await confirm(baek);
  await commit(gm, button(card(gm), 'Start an action scene'));
  await passUntil([gm, baek], baek, 'Fuchikoma’s turn');

  await server.loadDice(12);
  await piece(baek, 'Battle Suit').click();
  await expect(card(baek)).toContainText('Range 5 · D10 · ROF 3 · AP 2');
  await confirm(baek);
  await passUntil([gm, baek], baek, 'Fuchikoma’s turn');
  await expect(log(baek)).toContainText('Battle Suit is hit in the torso: Damaged');
  await expect(log(baek)).toContainText('Internal Damage 12: the engine stops');
  await expect(baek.getByRole('img', { name: 'hull: 0 of 16 strokes' })).toBeVisible();
  await baek.setViewportSize({ width: 390, height: 844 });
});

test('the GM puts an NPC on the agents’ side', async ({ server, newPerson }) => {
  const [gm, duarte] = [await newPerson(), await newPerson()];
  await openPier(gm, server.url, [duarte, 'Priya', 'Rui Duarte']);
  await piece(gm, 'Lookout').click();
  await choose(gm, 'Side with the agents');
  await confirm(gm);
  await expect(log(duarte)).toContainText('Lookout sides with the agents');
});
