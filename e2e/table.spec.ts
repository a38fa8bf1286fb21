import { expect, test } from './support/fixtures.ts';
import {
  actions,
  button,
  card,
  cardTitle,
  centreOf,
  commit,
  createTable,
  decide,
  join,
  pick,
  playUntil,
  say,
  tableMenu,
} from './support/table.ts';

const seat = (page, name) =>
  page.getByRole('list', { name: 'At the table' }).getByRole('listitem').filter({ hasText: name });
const chat = (page) => page.getByRole('log', { name: 'Chat' });

test('guests sit, watch or take the GM’s seat, and their text stays text', async ({ server, newPerson }) => {
  const [host, gm, watcher] = [await newPerson(), await newPerson(), await newPerson()];
  const invite = await createTable(host, server.url, 'Сэм', 'A friend is GM');
  await expect(host.getByText('This link works only on this machine')).toBeVisible();
  await join(gm, invite, '草薙', 'Be the GM');
  await expect(chat(host)).toContainText('草薙 took the GM’s seat, and sees every secret.');

  await watcher.goto(invite);
  await watcher.getByLabel('Your name').fill('сэм');
  await expect(button(watcher, 'Be the GM')).toBeHidden();
  await button(watcher, 'Watch').click();
  await expect(watcher.getByRole('alert')).toContainText('is already at the table');
  await join(watcher, invite, '<b>Kit</b>', 'Watch');
  await expect(seat(host, '<b>Kit</b>')).toContainText('Watching');
  await expect(button(watcher, 'Ines Calloway')).toBeDisabled();

  await watcher.getByLabel('Message').fill('にほん');
  await watcher.getByLabel('Message').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await say(watcher, '<img src=x onerror=alert(1)> 日本');
  await expect(chat(host)).toContainText('<img src=x onerror=alert(1)> 日本');
  await expect(chat(host)).not.toContainText('にほん');

  await gm.close();
  await expect(seat(host, '草薙')).toContainText('Away');
  await button(host, 'Change <b>Kit</b>’s seat').click();
  await host.getByRole('menuitem', { name: 'Remove' }).click();
  await host.getByRole('menuitem', { name: 'Yes, remove' }).click();
  await expect(watcher.getByText('The host has removed you')).toBeVisible();
});

test('a seat comes back from the home page, moves to another device, and outlasts the network', async ({
  server,
  newPerson,
}) => {
  const [laptop, phone] = [
    await newPerson(),
    await newPerson({ viewport: { width: 390, height: 844 }, hasTouch: true }),
  ];
  await createTable(laptop, server.url, 'Sam');
  await pick(laptop, 'Marco Reyes', 'Dele Okafor');
  await button(laptop, 'Start the mission').click();
  await expect(cardTitle(laptop)).toHaveText('Take your place');
  await laptop.goto(server.url);
  await laptop.getByRole('link', { name: 'Resume' }).click();
  await tableMenu(laptop, 'You');
  await phone.goto(await laptop.getByLabel('Your personal link').inputValue());
  await button(laptop, 'Close').click();
  await expect(cardTitle(phone)).toHaveText('Take your place');
  expect(phone.url()).not.toContain('seat');

  await laptop.context().setOffline(true);
  await expect(laptop.getByText('Offline. Reconnecting')).toBeVisible();
  await button(card(phone), 'Ready').tap();
  await expect(cardTitle(phone)).toHaveText(/’s turn$/);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await laptop.context().setOffline(false);
  await expect(cardTitle(laptop)).toHaveText(await cardTitle(phone).textContent());
});

test('the host stands in for a player who has gone', async ({ server, newPerson }) => {
  const [host, guest] = [await newPerson(), await newPerson()];
  await join(guest, await createTable(host, server.url, 'Sam'), 'Jonas');
  await pick(host, 'Ruth Amadi');
  await pick(guest, 'Teo Brandt');
  await button(host, 'Start the mission').click();
  await decide(host);
  await decide(guest);
  await playUntil([host], async () => (await cardTitle(guest).textContent()) === 'Brandt’s turn');
  await expect(cardTitle(host)).toHaveText('Waiting for Jonas (Brandt)');
  await expect(button(card(host), 'Play this turn')).toBeHidden();
  await expect(button(actions(host), 'End turn')).toBeDisabled();

  await guest.close();
  await button(card(host), 'Play this turn for Brandt').click();
  await expect(cardTitle(host)).toHaveText('Brandt’s turn');
  await button(actions(host), 'End turn').click();
  await expect(cardTitle(host)).not.toHaveText('Brandt’s turn');
});

test('a double click ends one turn, and Enter confirms after a click elsewhere', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  await createTable(page, server.url, 'Sam');
  await pick(page, 'Marco Reyes', 'Dele Okafor', 'Mina Sato');
  await commit(page, button(page, 'Start the mission'));
  await page.getByRole('tab', { name: 'Log' }).click();
  await page.keyboard.press('Enter');
  await expect(cardTitle(page)).toHaveText(/’s turn$/);

  const endTurn = button(actions(page), 'End turn');
  const { x, y } = await centreOf(endTurn);
  await commit(page, endTurn);
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await say(page, 'done');
  await expect(chat(page)).toContainText('done');
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByText('holds position.')).toHaveCount(1);
});

test('with --public-url, invites use that address and only the printed link creates tables', async ({
  server,
  newPerson,
}) => {
  const publicUrl = server.url.replace('127.0.0.1', 'localhost');
  await server.kill();
  await server.start('--public-url', publicUrl);
  const [operator, stranger] = [await newPerson(), await newPerson()];

  await stranger.goto(publicUrl);
  await stranger.getByLabel('Your name').fill('Kit');
  await button(stranger, 'Create the table').click();
  await expect(stranger.getByRole('alert')).toContainText('takes the server’s key');

  const invite = await createTable(operator, server.link, 'Sam');
  expect(invite).toContain(`${publicUrl}#/join/`);
  await join(stranger, invite, 'Kit');
  await expect(seat(operator, 'Kit')).toContainText('Choosing an officer');
});

test('the invite says how far its address reaches', async ({ server, newPerson }) => {
  const host = await newPerson();
  // These are only shown. The page stays on loopback, at the port that the printed link names.
  const { port } = new URL(server.url);
  for (const [publicUrl, hint] of [
    [`http://localhost:${port}/`, 'works only on this machine'],
    [`http://192.168.1.20:${port}/`, 'only from the server’s own network'],
    [`https://games.example.org:${port}/`, /Anyone with the link can take a seat\./],
  ] as const) {
    await host.goto('about:blank');
    await server.kill();
    await server.start('--public-url', publicUrl);
    expect(await createTable(host, server.url + new URL(server.link).hash, 'Sam')).toContain(publicUrl);
    await expect(host.getByText(hint)).toBeVisible();
  }
});
