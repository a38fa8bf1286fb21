import { audit, PHONE, TABLET } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  card,
  cardTitle,
  commit,
  createTable,
  join,
  log,
  offsetFrom,
  pick,
  token,
} from './support/table.ts';

const dialog = (page) => page.getByRole('dialog');
const figure = (page, name) => page.getByRole('article', { name });

async function rollUntilSettled(page) {
  while (await button(card(page), /^Roll \d+D/).isVisible())
    await commit(page, button(card(page), /^Roll \d+D/));
}

test('a GM runs an NPC without a board, and then on one', async ({ server, newPerson }) => {
  const [gm, player] = [await newPerson(TABLET), await newPerson(PHONE)];
  await join(player, await createTable(gm, server.url, 'Sam'), 'Priya');
  await button(gm, 'Pen and paper').click();
  await button(gm, 'Take the GM’s seat').click();
  await pick(player, 'Ines Calloway');
  await button(gm, 'Add to the cast').click();
  await button(dialog(gm), 'Major suspect').click();
  await button(gm.getByRole('group', { name: 'Cast' }), /^Edit/).click();
  await dialog(gm).getByLabel('Name').fill('Rook');
  await dialog(gm).getByLabel('In truth').selectOption('Fabricant');
  await button(dialog(gm), 'Save').click();
  await button(gm, 'Begin the story').click();
  await expect(figure(player, 'Calloway').getByRole('img', { name: 'Vitality 6 of 6' })).toBeVisible();
  await expect(player.getByText('Rook')).toHaveCount(0);

  await server.loadDice(4);
  await commit(gm, button(gm, 'Bring on Rook'));
  await commit(gm, button(card(gm), 'Call for Notice'));
  await expect(card(player)).toContainText('to succeed');
  await commit(player, button(card(player), 'Roll 5D'));
  await expect(log(gm)).toContainText('5 goals: passed');

  // Every die is one goal, so the bigger pool wins.
  await commit(gm, button(gm, 'Start a fight'));
  await expect(cardTitle(player)).toHaveText('Waiting for the GM');
  await card(gm).getByLabel('Range to Calloway').selectOption('Short');
  await card(gm).getByLabel('Calloway’s cover').selectOption('Soft cover');
  await expect(card(gm)).toContainText('Soft cover+1D');
  await commit(gm, button(card(gm), /^Fire/));
  await expect(cardTitle(player)).toHaveText('Rook fires at Calloway');
  await rollUntilSettled(player);
  await commit(gm, button(card(gm), 'End the NPC phase'));
  await figure(gm, 'Rook').getByLabel('Cover').selectOption('Hard cover');
  await expect(card(player)).toContainText('Hard cover+2D');
  await audit(gm, 'a fight without a board, for the GM');
  await audit(player, 'a fight without a board');
  await commit(player, button(card(player), /^Fire/));
  await expect(log(gm)).toContainText('Calloway shoots at Rook');
  await expect(log(gm).getByText('hit', { exact: true })).toHaveCount(1);

  await button(gm, 'Award IAP').click();
  for (let points = 1; points < 5; points += 1) await button(gm, 'Points: more').click();
  await button(gm, 'Add 5 IAP').click();
  await expect(player.getByRole('region', { name: 'Internal Affairs' })).toContainText('A week’s suspension');
  await button(gm, 'End the scene').click();
  await button(gm, 'End it').click();

  await button(gm, 'Lay out a board').click();
  await button(gm, 'City streets').click();
  await commit(player, button(card(player), 'Ready'));
  await button(gm, 'Place Rook').click();
  await gm.mouse.click(...(await offsetFrom(gm, 'Calloway', 0, 16)));
  await expect(token(player, 'Rook')).toBeAttached();
  await gm.mouse.click(...(await offsetFrom(gm, 'Rook', 0, -5)));
  await commit(gm, button(card(gm), /^Move$/).last());
  await expect(log(player)).toContainText('Rook moves.');
  await expect(card(gm)).toContainText('to hit');
  await commit(gm, button(card(gm), /^Fire/));
  await expect(cardTitle(player)).toHaveText('Rook fires at Calloway');
  await rollUntilSettled(player);
  await commit(gm, button(card(gm), 'End the NPC phase'));
  await expect(button(player, 'End turn')).toBeEnabled();
  await audit(gm, 'a board, for the GM');
  await audit(player, 'a turn on a board');
  await expect(player.getByText(/secretly|fabricant$/i)).toHaveCount(0);
});
