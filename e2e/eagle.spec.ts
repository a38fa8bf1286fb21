import { expect, test } from './support/fixtures.ts';
import {
  actions,
  button,
  card,
  cardTitle,
  centreOf,
  commit,
  createTable,
  debrief,
  decide,
  join,
  log,
  pick,
  playUntil,
} from './support/table.ts';

const gauge = (page, name) => page.getByRole('group', { name, exact: true });
const marker = (page, name) => page.locator(`[data-marker="${name}"]`);
/** The level as the board holds it, John's search, and the GM's line about the secret die. */
const SECRETS = [/"spook":/, /foundOn/, /The Spook Level falls/];

test('the Spook Level reaches the GM alone, until the debrief declassifies it', async ({
  server,
  newPerson,
}) => {
  const [gm, priya] = [await newPerson(), await newPerson()];
  const [gmFrames, frames] = [gm, priya].map((page) => {
    const received = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => received.push(payload.toString('latin1'))),
    );
    return () => received.join('');
  });
  await join(priya, await createTable(gm, server.url, 'Sam', 'I am the GM'), 'Priya');
  await button(gm, 'Defend the Eagle').click();
  await pick(priya, 'Ines Calloway', 'Ruth Amadi');
  // Every die is a 5: each check passes, John is in the last search, and a spooked shot kills.
  await server.loadDice(5);
  await button(gm, 'Start the mission').click();
  await expect(gauge(gm, 'John is found on')).toContainText('Search 8 of 8');

  await test.step('a check raises the level in the open', async () => {
    await playUntil([priya], async () => /\+2 Spook\./.test(await log(priya).textContent()));
    await expect(gauge(gm, 'True Spook Level')).toContainText('2 of 8');
    await expect(priya.getByText('7 places left to check')).toBeVisible();
  });

  await test.step('its fall is seen by the GM, and a player gets only a range', async () => {
    while (!/Round 2 · NPC/.test(await log(priya).textContent()))
      await commit(priya, button(actions(priya), 'End turn'));
    await expect(log(gm)).toContainText('The Spook Level falls from 2 to 0.');
    await expect(gauge(gm, 'True Spook Level')).toContainText('0 of 8');
    await expect(gauge(priya, 'Spook Level')).toContainText('0 to 1');
    for (const secret of SECRETS) {
      expect(gmFrames()).toMatch(secret);
      expect(frames()).not.toMatch(secret);
    }
  });

  await test.step('John gets his shot, and the debrief tells all', async () => {
    let beforeTheEnd = '';
    while ((await cardTitle(priya).textContent()) !== 'Mission failed') {
      beforeTheEnd = frames();
      const isTurn = (await cardTitle(priya).textContent()).endsWith('’s turn');
      await (isTurn ? commit(priya, button(actions(priya), 'End turn')) : decide(priya));
    }
    for (const secret of SECRETS) expect(beforeTheEnd).not.toMatch(secret);
    await expect(log(priya)).toContainText('The official is killed.');
    await expect(debrief(priya)).toContainText(/True Spook Level\s*0 of 8/);
    await expect(debrief(priya)).toContainText('Search 8 of 8');
  });
});

test('an officer walks onto tokens in Dragnet, and learns at the end which was Rmb-0', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  await createTable(page, server.url, 'Sam');
  await button(page, 'Dragnet').click();
  await pick(page, 'Ruth Amadi');
  await server.loadDice(2);
  await button(page, 'Start the mission').click();
  // On a 2 every token makes for the officer, so none escapes.
  await decide(page);
  await expect(gauge(page, 'Tokens left')).toContainText('10');
  await expect(page.getByText('RMB-0', { exact: true })).toBeHidden();

  // On a 4 a token is all clear.
  await server.loadDice(4);
  const { x, y } = await centreOf(marker(page, 'token 1'));
  await page.mouse.click(x, y);
  await expect(card(page)).toContainText(/Stops to approach token \d+/);
  await playUntil([page], async () => /All clear/.test(await log(page).textContent()));
  await expect(gauge(page, 'Tokens left')).toContainText('9');

  await server.loadDice(0);
  await playUntil([page], () => debrief(page).isVisible());
  await expect(debrief(page)).toContainText(/Rmb-0 (was|would have been)\s*token \d+/);
});
